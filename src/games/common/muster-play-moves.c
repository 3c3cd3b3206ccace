#include "games/common/muster-play-moves.h"

#include "core/muster-error.h"
#include "core/muster-unit-label.h"

#include <glib/gi18n.h>

const MusterParam muster_unit_params[] = { UNIT_PARAM, { NULL } };
const MusterParam muster_side_params[] = { SIDE_PARAM, { NULL } };

const MusterParam muster_hit_params[] = {
  UNIT_PARAM,
  { "count", N_ ("Hits"), MUSTER_PARAM_NUMBER, 0, MUSTER_MAX_COUNT, .initial = 1 },
  { NULL },
};

int
muster_state_get_now (const MusterState *self)
{
  int n_phases = 0;

  while (self->game->play->phases[n_phases].id != NULL)
    n_phases++;

  return 1 + muster_state_get (self, MUSTER_THE_BATTLE, MUSTER_BATTLE_TURN) * n_phases +
         muster_state_get_phase (self);
}

int
muster_state_read_argument (const MusterState *self,
                            const MusterCommand *command,
                            const MusterParam *param,
                            int otherwise)
{
  const char *text = muster_command_get (command, param->id);
  int value;

  return text != NULL && muster_param_parse (param, self->game, text, &value, NULL) ? value
                                                                                    : otherwise;
}

void
muster_state_clear_fields (MusterState *self, MusterSubject subject, guint first, guint end)
{
  for (guint field = first; field < end; field++)
    self->fields[subject][field] = 0;
}

void
muster_move_refuse_about (MusterMove *move,
                          const char *source,
                          const char *reason,
                          MusterSubject subject)
{
  g_autoptr (GString) text = g_string_new (reason);

  if (subject != MUSTER_NOBODY)
    g_string_replace (text, "{name}", muster_state_get_name (move->state, subject), 1);
  muster_move_refuse (move, source, "%s", text->str);
}

void
muster_move_refuse_by_value (MusterMove *move,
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

  muster_move_refuse_about (move, source, reason, subject);
}

void
muster_move_refuse_by_list (MusterMove *move, const char *reason, MusterSubject unit)
{
  const MusterVerdict *army = move->state->armies[muster_side_index (unit)];

  muster_move_refuse_about (move, army != NULL ? army->roster.list->name : _ ("The unit’s figures"),
                            reason, unit);
}

gboolean
muster_move_require_enemies (MusterMove *move, MusterSubject unit, MusterSubject other)
{
  if (muster_side_of (unit) != muster_side_of (other))
    return TRUE;

  muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s and %s are on the same side."),
                    muster_state_get_name (move->state, unit),
                    muster_state_get_name (move->state, other));
  return FALSE;
}

gboolean
muster_move_require_friends (MusterMove *move, MusterSubject unit, MusterSubject other)
{
  if (muster_side_of (unit) == muster_side_of (other))
    return TRUE;

  muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s and %s are on different sides."),
                    muster_state_get_name (move->state, unit),
                    muster_state_get_name (move->state, other));
  return FALSE;
}

void
muster_move_fail_unchanged (MusterMove *move)
{
  muster_move_fail (move, MUSTER_ERROR_NO_CHANGE, _ ("That changes nothing."));
}

void
muster_move_fail_without (MusterMove *move, const char *key, const char *other_key)
{
  if (other_key == NULL)
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("“%s” needs “%s”"), move->command->name, key);
  else
    muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("“%s” needs “%s” or “%s”"),
                      move->command->name, key, other_key);
}

int
muster_move_tell_hits (MusterMove *move, MusterSubject unit)
{
  int count = muster_move_get (move, "count");

  if (count == 0)
    muster_move_fail_unchanged (move);
  muster_move_tell (move, "hit unit=%s count=%d", ID (unit), count);

  return MIN (count,
              muster_fields_get (move->state->game, MUSTER_SUBJECT_UNIT, MUSTER_UNIT_HITS)->max);
}

MusterSubject
muster_move_claim_unit (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  int index =
      MAX (move->state->n_units[muster_side_index (side)], muster_move_get (move, "number") - 1);

  if (index >= MUSTER_MAX_UNITS)
    {
      muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                        ngettext ("A side can have no more than %d unit.",
                                  "A side can have no more than %d units.", MUSTER_MAX_UNITS),
                        MUSTER_MAX_UNITS);
      return MUSTER_NOBODY;
    }

  /* A correction then makes the same unit, whatever has been struck out since. */
  muster_command_set_number (move->command, "number", index + 1);
  muster_move_tell (move, "add-unit unit=%s", ID (muster_unit_of (side, index)));

  return muster_unit_of (side, index);
}

static int
find_free_number (const MusterState *state, MusterSubject side, const char *prefix)
{
  MusterUnits units = muster_state_list_units (state, side);
  int highest = 0;

  for (guint i = 0; i < units.len; i++)
    {
      const char *label = muster_state_get_text (state, units.at[i], MUSTER_UNIT_LABEL);

      highest = MAX (highest, muster_unit_label_get_number (label, prefix));
    }

  return highest + 1;
}

void
muster_move_label_unit (MusterMove *move, MusterSubject unit, const char *prefix, int number)
{
  g_autofree char *label = muster_unit_label_new (
      prefix, number > 0 ? number : find_free_number (move->state, muster_side_of (unit), prefix));

  muster_move_set_text (move, unit, MUSTER_UNIT_LABEL, label);
}

void
muster_command_set_units (MusterCommand *self, const char *key, const MusterUnits *units)
{
  g_autofree char *ids = muster_units_to_ids (units);

  muster_command_set (self, key, units->len > 0 ? ids : NULL);
}

gboolean
muster_move_heal (MusterMove *move, MusterSubject unit, guint routed)
{
  const int *fields = move->state->fields[unit];

  if (fields[routed])
    {
      muster_move_tell (move, "unbreak unit=%s", ID (unit));
      muster_move_set (move, unit, routed, FALSE);
    }
  else if (fields[MUSTER_UNIT_HITS] > 0)
    {
      muster_move_tell (move, "heal unit=%s", ID (unit));
      muster_move_add (move, unit, MUSTER_UNIT_HITS, -1);
    }
  else
    {
      muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s has no hits."),
                        muster_state_get_name (move->state, unit));
      return FALSE;
    }

  return TRUE;
}

void
muster_move_field_units (MusterMove *move, MusterSubject side, MusterFieldUnitFunc func)
{
  const MusterRoster *roster = &move->state->armies[muster_side_index (side)]->roster;
  int n_units = 0;

  for (guint i = 0; i < roster->list->slots->len; i++)
    if (muster_slot_is_unit (muster_list_get_slot (roster->list, i)))
      for (int nth = 0; nth < roster->lines[i].count; nth++)
        func (move, muster_unit_of (side, n_units++), roster, i, nth);
}

int
muster_state_get_nth_alike (const MusterState *self, MusterSubject unit, guint field)
{
  int nth = 1;

  for (MusterSubject other = muster_unit_of (muster_side_of (unit), 0); other < unit; other++)
    nth += self->fields[other][field] == self->fields[unit][field];

  return nth;
}

char *
muster_format_figure (int figure, gboolean is_signed)
{
  if (figure == MUSTER_UNKNOWN)
    return g_strdup ("?");

  return g_strdup_printf ("%s%d", figure < 0 ? "−" : is_signed ? "+" : "", ABS (figure));
}
