#include "gui/table/muster-keepsakes.h"

/* Returns the library's army whose file has that name, or NULL. */
static MusterArmy *
find_army (MusterLibrary *library, const char *file_name)
{
  GListModel *entries = muster_library_get_entries (library);

  for (guint i = 0; file_name != NULL && i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);
      g_autofree char *name = muster_keepsakes_dup_source (entry);

      if (g_strcmp0 (name, file_name) == 0)
        return muster_entry_get_army (entry);
    }

  return NULL;
}

char *
muster_keepsakes_dup_source (MusterEntry *entry)
{
  if (entry == NULL || muster_entry_is_outside (entry))
    return NULL;

  return g_path_get_basename (muster_entry_get_path (entry));
}

gboolean
muster_keepsakes_keep_rule (MusterLibrary *library,
                            MusterBattle *battle,
                            const char *rule_id,
                            GError **error)
{
  const MusterState *state = muster_battle_get_state (battle);
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (state->rules), rule_id);
  MusterPlayer *player = muster_library_get_player (library);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_copy (muster_player_get_rules (player, state->game));

  muster_rule_values_set (rules, rule, muster_rule_values_get (state->rules, rule),
                          MUSTER_RULE_CONFIRMED);
  muster_player_set_rules (player, state->game, rules);

  return muster_player_save (player, error);
}

void
muster_keepsakes_keep_lines (MusterLibrary *library, MusterBattle *battle)
{
  const MusterBattleHeader *header = muster_battle_get_header (battle);

  /* An army that fights itself keeps the player's line, so that comes last. */
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      int index = muster_side_index (side);
      MusterArmy *army = find_army (library, header->sources[index]);
      g_autoptr (GArray) postings = NULL;

      /* Postings count the rows of a list, so they mean nothing on another. */
      if (army == NULL || header->game->play->list_postings == NULL ||
          header->armies[index] == NULL ||
          !g_str_equal (muster_army_get_data (army)->list->version,
                        header->armies[index]->list->version))
        continue;

      postings = header->game->play->list_postings (muster_battle_get_state (battle), side);
      muster_army_set_postings (army, postings);
    }
}
