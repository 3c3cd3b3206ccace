#include "core/battle/muster-battle.h"

#include "core/muster-error.h"
#include "core/muster-optional-rules.h"
#include "core/muster-scenario.h"

#include <glib/gi18n.h>

static MusterRuleValues *
freeze_rules (const MusterArmyData *army, const MusterRuleValues *rules)
{
  MusterRuleValues *values =
      army != NULL ? muster_army_data_merge_rules (army, rules) : muster_rule_values_copy (rules);
  const MusterRuleBook *book = muster_rule_values_get_book (values);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    muster_rule_values_set (values, rule, muster_rule_values_get (values, rule),
                            MAX (muster_rule_values_get_state (values, rule), MUSTER_RULE_KEPT));

  return values;
}

static gboolean
check_armies (const MusterBattleHeader *self, const MusterState *state, GError **error)
{
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      const MusterVerdict *army = state->armies[i];

      if (army != NULL && army->army->list->game != self->game)
        g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                     _ ("The two armies are for different games"));
      else if (army != NULL && !self->game->has_collections &&
               muster_roster_count_units (&army->roster) > MUSTER_MAX_UNITS)
        g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                     ngettext ("“%s” has more than the %d unit that a side can have",
                               "“%s” has more than the %d units that a side can have",
                               MUSTER_MAX_UNITS),
                     army->army->name, MUSTER_MAX_UNITS);
      else
        continue;

      return FALSE;
    }

  return TRUE;
}

static const char *
get_side_name (const MusterArmyData *army)
{
  return muster_list_is_scenario (army->list) ? muster_scenario_get_name_of (army) : army->name;
}

/* Runs @command after @opening, and makes its events part of that. */
static gboolean
add_setting (MusterMove *opening, const MusterCommand *command, GError **error)
{
  g_auto (MusterMove) move = { 0 };

  muster_move_init (&move, opening->state, command, FALSE, NULL);
  if (!muster_move_run (&move) && move.error->code != MUSTER_ERROR_NO_CHANGE)
    {
      g_propagate_error (error, g_steal_pointer (&move.error));
      return FALSE;
    }

  while (move.entry->events->len > 0)
    {
      opening->event = g_ptr_array_steal_index (move.entry->events, 0);
      g_ptr_array_add (opening->entry->events, opening->event);
      muster_move_settle (opening);
    }

  return TRUE;
}

/* Rule values come first, since the units' figures may rest on them. */
static gboolean
add_settings (MusterMove *opening, const GPtrArray *settings, gboolean rules, GError **error)
{
  for (guint i = 0; settings != NULL && i < settings->len; i++)
    {
      const MusterCommand *command = settings->pdata[i];

      if (g_str_equal (command->name, "rule") == rules && !add_setting (opening, command, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
take_rule_settings (MusterBattleHeader *self, const GPtrArray *settings, GError **error)
{
  g_autoptr (MusterState) blank = muster_battle_header_new_blank_state (self);
  g_autoptr (MusterCommand) command = muster_command_new ("start");
  g_auto (MusterMove) move = { 0 };

  muster_move_init (&move, blank, command, FALSE, NULL);
  if (!check_armies (self, blank, error) || !add_settings (&move, settings, TRUE, error))
    return FALSE;

  muster_rule_values_unref (self->rules);
  self->rules = muster_rule_values_copy (move.state->rules);
  muster_optional_rules_store (self->game, self->rules,
                               muster_optional_rules_in_force (self->game, self->rules));

  return TRUE;
}

void
muster_battle_header_clear (MusterBattleHeader *self)
{
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      g_clear_pointer (&self->armies[i], muster_army_data_unref);
      g_clear_pointer (&self->sources[i], g_free);
    }
  g_clear_pointer (&self->rules, muster_rule_values_unref);
  g_clear_pointer (&self->start, muster_log_entry_free);
}

gboolean
muster_battle_header_begin (MusterBattleHeader *self,
                            const MusterRuleValues *rules,
                            const GPtrArray *settings,
                            GError **error)
{
  g_autoptr (MusterCommand) command = muster_command_new ("start");
  g_autoptr (MusterState) blank = NULL;
  g_auto (MusterMove) move = { 0 };

  g_return_val_if_fail (self->armies[0] != NULL || self->game != NULL, FALSE);

  if (self->armies[0] != NULL)
    self->game = self->armies[0]->list->game;
  self->rules = freeze_rules (self->armies[0], rules);
  if (!take_rule_settings (self, settings, error))
    return FALSE;

  blank = muster_battle_header_new_blank_state (self);
  muster_move_init (&move, blank, command, FALSE, NULL);
  muster_move_tell (&move, "start");
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (self->armies[muster_side_index (side)] != NULL)
      muster_move_set_text (&move, side, MUSTER_SIDE_NAME,
                            get_side_name (self->armies[muster_side_index (side)]));
  self->game->play->start (&move);
  muster_move_settle (&move);
  if (!add_settings (&move, settings, FALSE, error))
    return FALSE;

  self->start = g_steal_pointer (&move.entry);
  return TRUE;
}

MusterState *
muster_battle_header_new_blank_state (const MusterBattleHeader *self)
{
  MusterVerdict *armies[MUSTER_N_SIDES] = { NULL };
  MusterState *state;

  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    if (self->armies[i] != NULL)
      armies[i] = muster_verdict_new (
          self->armies[i], self->armies[i]->list->game == self->game ? self->rules : NULL);

  state = muster_state_new (self->game, armies, self->rules);
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    g_clear_pointer (&armies[i], muster_verdict_unref);

  return state;
}
