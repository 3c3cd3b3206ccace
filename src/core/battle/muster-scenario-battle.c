#include "core/battle/muster-scenario-battle.h"

#include "core/muster-error.h"
#include "core/muster-scenario.h"

#include <glib/gi18n.h>

static void
copy_field (MusterCommand *set, const MusterState *state, MusterSubject subject, int index)
{
  const MusterParam *field =
      muster_fields_get (state->game, muster_subject_get_kind (subject), index);
  g_autofree char *value =
      muster_param_format (field, state->game, muster_state_get (state, subject, index));

  muster_command_set (set, field->id, value);
}

static void
copy_options (GPtrArray *settings, const MusterState *state)
{
  MusterCommand *set = muster_command_new ("set");
  const MusterParam *field;

  for (int i = 0; (field = muster_fields_get (state->game, MUSTER_SUBJECT_BATTLE, i)) != NULL; i++)
    if (field->flags & MUSTER_PARAM_OPTION)
      copy_field (set, state, MUSTER_THE_BATTLE, i);
  g_ptr_array_add (settings, set);
}

static void
copy_handicaps (MusterCommand *set, const MusterState *opening, MusterSubject side)
{
  for (const MusterRating *rating = opening->game->ratings; rating->id != NULL; rating++)
    {
      int field = muster_fields_find (opening->game, MUSTER_SUBJECT_SIDE, rating->id);

      if (rating->is_handicap && field >= 0)
        copy_field (set, opening, side, field);
    }
}

static MusterRuleValues *
update_rules (const MusterRuleValues *played, const MusterRuleValues *latest)
{
  const MusterRuleBook *book = muster_rule_values_get_book (played);
  MusterRuleValues *rules = muster_rule_values_copy (latest);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    if (!muster_rule_values_is_unconfirmed (played, rule))
      muster_rule_values_set (rules, rule, muster_rule_values_get (played, rule),
                              muster_rule_values_get_state (played, rule));

  return rules;
}

/* Why there is no return game, or NULL. */
static const char *
find_obstacle (const MusterState *state)
{
  g_autoptr (MusterCommand) scratch = muster_command_new ("set");

  if (state->game->play->carry_over == NULL || state->armies[1] == NULL)
    return _ ("This game has no return games.");
  if (!muster_state_is_over (state))
    return _ ("The first game is not over yet.");
  if (!state->game->play->carry_over (state, MUSTER_SIDE_A, scratch))
    return _ ("This is a return game already.");

  return NULL;
}

const MusterList *
muster_state_get_scenario (const MusterState *state)
{
  return state->game->has_scenarios && state->armies[0] != NULL ? state->armies[0]->army->list
                                                                : NULL;
}

gboolean
muster_battle_header_pair (MusterBattleHeader *self, GError **error)
{
  MusterList *scenario = self->armies[0]->list;
  const MusterArmyData *second = self->armies[1];
  int other_side = 1 - muster_scenario_get_side_of (self->armies[0]);

  if (second != NULL && !g_str_equal (second->list->hash, scenario->hash))
    {
      if (second->list->game != scenario->game)
        g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                     _ ("The two armies are for different games"));
      else if (g_str_equal (second->list->name, scenario->name))
        g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                     _ ("The two armies are from different versions of “%s”"), scenario->name);
      else
        g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                     _ ("The two armies are from different scenarios, “%s” and “%s”"),
                     scenario->name, second->list->name);
      return FALSE;
    }

  if (second == NULL || muster_scenario_get_side_of (second) != other_side)
    {
      g_clear_pointer (&self->armies[1], muster_army_data_unref);
      g_clear_pointer (&self->sources[1], g_free);
      self->armies[1] = muster_scenario_new_army (scenario, other_side, self->armies[0]->rules);
    }

  return TRUE;
}

gboolean
muster_battle_has_return_game (const MusterState *state)
{
  return find_obstacle (state) == NULL;
}

gboolean
muster_battle_header_begin_return (MusterBattleHeader *self,
                                   MusterBattle *first,
                                   const MusterRuleValues *rules,
                                   GError **error)
{
  const MusterBattleHeader *old = muster_battle_get_header (first);
  const MusterState *ending = muster_battle_get_state (first);
  const char *obstacle = find_obstacle (ending);
  g_autoptr (MusterState) opening = muster_battle_replay (first, 1, NULL, NULL);
  g_autoptr (MusterRuleValues) values = update_rules (ending->rules, rules);
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);

  if (obstacle != NULL)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, obstacle);
      return FALSE;
    }

  copy_options (settings, ending);
  for (int i = 0; i < MUSTER_N_SIDES; i++)
    {
      MusterCommand *set = muster_battle_add_side_setting (settings, MUSTER_SIDE_A + i);

      self->armies[i] = muster_army_data_ref (old->armies[1 - i]);
      self->sources[i] = g_strdup (old->sources[1 - i]);
      copy_handicaps (set, opening, MUSTER_SIDE_B - i);
      old->game->play->carry_over (ending, MUSTER_SIDE_A + i, set);
    }

  return muster_battle_header_begin (self, values, settings, error);
}

MusterCommand *
muster_battle_add_side_setting (GPtrArray *settings, MusterSubject side)
{
  MusterCommand *set = muster_command_new ("set");

  muster_command_set (set, "side", muster_subject_get_id (side));
  g_ptr_array_add (settings, set);

  return set;
}
