#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

/* @reason has “{name}” where the subject's name goes. */
static void
refuse (MusterMove *move, const char *source, const char *reason, MusterSubject subject)
{
  g_autoptr (GString) text = g_string_new (reason);

  if (subject != MUSTER_NOBODY)
    g_string_replace (text, "{name}", muster_state_get_name (move->state, subject), 1);
  muster_move_refuse (move, source, "%s", text->str);
}

void
muster_armati_refuse_by_ruling (MusterMove *move,
                                int ruling,
                                const char *reason,
                                MusterSubject subject)
{
  g_autofree char *source = g_strdup_printf (_ ("Official ruling %d"), ruling);

  if (muster_armati_has_rulings (move->state))
    refuse (move, source, reason, subject);
}

void
muster_armati_refuse_by_value (MusterMove *move,
                               const char *rule_id,
                               const char *reason,
                               MusterSubject subject)
{
  const MusterRuleValues *rules = move->state->rules;
  const MusterRule *rule = muster_rule_book_lookup (muster_rule_values_get_book (rules), rule_id);
  gboolean is_assumed =
      rule->basis == MUSTER_BASIS_ASSUMED && muster_rule_values_is_unconfirmed (rules, rule);
  g_autofree char *value = muster_rule_format (rule, muster_rule_values_get (rules, rule));
  g_autofree char *source = g_strdup_printf (
      is_assumed ? _ ("For “%s”, Muster assumes “%s”; the Rules page can change that")
                 : _ ("The rule value “%s” is “%s”"),
      _ (rule->title), value);

  refuse (move, source, reason, subject);
}

void
muster_armati_refuse_by_list (MusterMove *move, const char *reason, MusterSubject unit)
{
  refuse (move, move->state->armies[muster_side_index (unit)]->roster.list->name, reason, unit);
}

void
muster_armati_refuse_by_rules (MusterMove *move, const char *reason, MusterSubject subject)
{
  refuse (move, _ ("The rules of Armati"), reason, subject);
}

void
muster_armati_refuse_by_evade_rule (MusterMove *move, const char *reason, MusterSubject subject)
{
  refuse (move, _ ("The evade rule of March 2001, Advanced Armati 16.0"), reason, subject);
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

gboolean
muster_armati_require_enemies (MusterMove *move, MusterSubject unit, MusterSubject other)
{
  if (muster_side_of (unit) != muster_side_of (other))
    return TRUE;

  muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s and %s are on the same side."),
                    muster_state_get_name (move->state, unit),
                    muster_state_get_name (move->state, other));
  return FALSE;
}
