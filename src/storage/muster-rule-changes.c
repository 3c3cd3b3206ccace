#include "storage/muster-rule-changes.h"

#include <glib/gi18n.h>

static gboolean
follows_player (MusterEntry *entry)
{
  const MusterArmyData *data = muster_entry_get_data (entry);

  return data != NULL && !muster_army_data_is_locked (data) && !muster_entry_is_outside (entry);
}

static gboolean
keeps_other_value (const MusterArmyData *data,
                   const MusterRuleValues *rules,
                   const MusterRule *rule)
{
  return muster_rule_values_get_state (data->rules, rule) != MUSTER_RULE_UNSET &&
         muster_rule_values_get (data->rules, rule) != muster_rule_values_get (rules, rule);
}

/* Returns a copy of @data with the values of @rules, or only with those that differ from @before.
 * They are kept, not confirmed: the player's own confirmation shows through, until it is reset. */
static MusterArmyData *
copy_with_rules (const MusterArmyData *data,
                 const MusterRuleValues *rules,
                 const MusterRuleValues *before)
{
  const MusterRuleBook *book = muster_rule_values_get_book (rules);
  MusterArmyData *copy = muster_army_data_copy (data);

  for (const MusterRule *rule = book->rules; rule < book->rules + book->n_rules; rule++)
    {
      int value = muster_rule_values_get (rules, rule);
      gboolean was_reset = before != NULL &&
                           muster_rule_values_get_state (before, rule) != MUSTER_RULE_UNSET &&
                           muster_rule_values_get_state (rules, rule) == MUSTER_RULE_UNSET &&
                           muster_rule_values_get_state (data->rules, rule) != MUSTER_RULE_UNSET;
      gboolean is_new = before == NULL || value != muster_rule_values_get (before, rule);

      if (was_reset || (is_new && keeps_other_value (data, rules, rule)))
        muster_army_data_set_rule (copy, rule, value, MUSTER_RULE_KEPT);
    }

  return copy;
}

static const MusterRuleValues *
get_player_rules (MusterPlayer *player, MusterEntry *entry)
{
  return muster_player_get_rules (player, muster_entry_get_data (entry)->list->game);
}

static gboolean
is_behind (MusterPlayer *player, MusterEntry *entry)
{
  const MusterRuleValues *rules = get_player_rules (player, entry);
  const MusterRuleBook *book = muster_rule_values_get_book (rules);

  for (guint i = 0; i < book->n_rules; i++)
    if (keeps_other_value (muster_entry_get_data (entry), rules, &book->rules[i]))
      return TRUE;

  return FALSE;
}

gboolean
muster_rule_changes_apply (MusterPlayer *player,
                           const MusterGame *game,
                           MusterRuleValues *rules,
                           MusterEntry *open,
                           GError **error)
{
  if (open != NULL && follows_player (open) && muster_entry_get_data (open)->list->game == game)
    {
      g_autoptr (MusterArmyData) data = copy_with_rules (muster_entry_get_data (open), rules,
                                                         muster_player_get_rules (player, game));

      muster_army_edit (muster_entry_get_army (open), data, _ ("Change Rule Values"));
    }

  muster_player_set_rules (player, game, rules);

  return muster_player_save (player, error);
}

gboolean
muster_rule_changes_confirm (MusterPlayer *player,
                             MusterEntry *entry,
                             const MusterRule *rule,
                             GError **error)
{
  MusterArmy *army = muster_entry_get_army (entry);
  int value = muster_rule_values_get (muster_army_get_verdict (army)->rules, rule);
  g_autoptr (MusterRuleValues) rules = muster_rule_values_copy (get_player_rules (player, entry));
  g_autoptr (MusterArmyData) data = muster_army_data_copy (muster_army_get_data (army));

  if (muster_rule_values_get (rules, rule) == value)
    {
      muster_rule_values_set (rules, rule, value, MUSTER_RULE_CONFIRMED);
      return muster_rule_changes_apply (player, data->list->game, rules, NULL, error);
    }

  muster_army_data_set_rule (data, rule, value, MUSTER_RULE_CONFIRMED);
  muster_army_edit (army, data, _ ("Confirm Rule Value"));

  return TRUE;
}

GPtrArray *
muster_rule_changes_find_behind (MusterLibrary *library)
{
  GListModel *entries = muster_library_get_entries (library);
  GPtrArray *behind = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);

      if (follows_player (entry) && is_behind (muster_library_get_player (library), entry))
        g_ptr_array_add (behind, g_steal_pointer (&entry));
    }

  return behind;
}

MusterVerdict *
muster_rule_changes_preview (MusterPlayer *player, MusterEntry *entry)
{
  const MusterRuleValues *rules = get_player_rules (player, entry);
  g_autoptr (MusterArmyData) data = copy_with_rules (muster_entry_get_data (entry), rules, NULL);

  return muster_verdict_new (data, rules);
}

void
muster_rule_changes_catch_up (MusterPlayer *player, MusterEntry *entry)
{
  g_autoptr (MusterVerdict) verdict = muster_rule_changes_preview (player, entry);

  muster_army_edit (muster_entry_get_army (entry), verdict->army, _ ("Change Rule Values"));
}
