#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

void
muster_impetus_refuse (MusterMove *move, const char *reason, MusterSubject subject)
{
  muster_move_refuse_about (move, _ ("The rules of Basic Impetus"), reason, subject);
}

void
muster_impetus_refuse_by_errata (MusterMove *move,
                                 const char *section,
                                 const char *reason,
                                 MusterSubject subject)
{
  /* Translators: %s is a section, as in “2.5.1”. */
  g_autofree char *source = g_strdup_printf (_ ("The 2006 errata, %s"), section);

  muster_move_refuse_about (move, source, reason, subject);
}

void
muster_impetus_require_standing (MusterMove *move, MusterSubject unit)
{
  if (!muster_state_is_standing (move->state, unit))
    muster_impetus_refuse (move, _ ("{name} has routed, and is off the table."), unit);
}

MusterSubject
muster_impetus_take_unit (MusterMove *move, const char *key)
{
  MusterSubject unit = muster_move_get_subject (move, key);

  muster_impetus_require_standing (move, unit);

  return muster_impetus_get_front (move->state, unit);
}
