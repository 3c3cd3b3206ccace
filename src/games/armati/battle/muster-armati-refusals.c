#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

void
muster_armati_refuse_by_ruling (MusterMove *move,
                                int ruling,
                                const char *reason,
                                MusterSubject subject)
{
  g_autofree char *source = g_strdup_printf (_ ("Official ruling %d"), ruling);

  if (muster_armati_has_rulings (move->state))
    muster_move_refuse_about (move, source, reason, subject);
}

void
muster_armati_refuse_by_rules (MusterMove *move, const char *reason, MusterSubject subject)
{
  muster_move_refuse_about (move, _ ("The rules of Armati"), reason, subject);
}

void
muster_armati_refuse_by_evade_rule (MusterMove *move, const char *reason, MusterSubject subject)
{
  muster_move_refuse_about (move, _ ("The evade rule of March 2001, Advanced Armati 16.0"), reason,
                            subject);
}

void
muster_armati_require_option (MusterMove *move, guint option)
{
  if (!move->state->fields[MUSTER_THE_BATTLE][option])
    muster_move_refuse (move, _ ("The battle’s options"), _ ("This battle is played without “%s”."),
                        _ (muster_armati_battle_fields[option].name));
}

MusterSubject
muster_armati_take_unit (MusterMove *move, const char *key)
{
  MusterSubject unit = muster_move_get_subject (move, key);

  if (unit != MUSTER_NOBODY && !muster_state_is_standing (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is broken, and off the table."), unit);

  return unit;
}
