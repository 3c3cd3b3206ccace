#include "edit-support.h"

#include "storage/muster-catalogue.h"
#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-list-diff.h"

MusterList *
read_json (JsonObject *json)
{
  g_autoptr (GError) error = NULL;
  MusterList *list = muster_list_from_json (json, &error);

  g_assert_no_error (error);
  return list;
}

char *
remove_row (JsonObject *json, const char *key, const char *id)
{
  g_autoptr (GPtrArray) lost = muster_list_json_forget (json, id);
  guint index = 0;

  g_assert_nonnull (muster_json_find_item (json, key, id, &index));
  json_array_remove_element (json_object_get_array_member (json, key), index);
  g_ptr_array_add (lost, NULL);

  return g_strjoinv ("\n", (char **) lost->pdata);
}

char *
describe (MusterList *before, MusterList *after)
{
  g_autoptr (GPtrArray) differences = muster_list_diff_copies (before, after);

  return muster_differences_dup_lines (differences);
}

MusterList *
load_swaps (const char *before, const char *after)
{
  g_autofree char *text = sample_edit ("list-swaps-v1.json", before, after);
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  return read_json (json_node_get_object (node));
}

MusterArmyData *
new_army_with (MusterList *list, const char *purchases)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  MusterArmyData *army = muster_army_data_new (list, rules);
  g_auto (GStrv) words = g_strsplit_set (purchases, " =", -1);

  for (guint i = 0; words[i] != NULL; i += 2)
    {
      const MusterSlot *slot = muster_list_find_slot (list, words[i]);

      army->purchases[slot->index] =
          slot->kind == MUSTER_SLOT_UNIT_PICK
              ? MUSTER_PICK_FIRST_SLOT + (int) muster_list_find_slot (list, words[i + 1])->index
              : (int) g_ascii_strtoll (words[i + 1], NULL, 10);
    }

  return army;
}
