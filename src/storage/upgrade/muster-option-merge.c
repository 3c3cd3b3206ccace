#include "storage/upgrade/muster-merge-private.h"

/* Gives @item the swap of @fresh_item, which may be the same object, with the merged rows' ids. */
static void
take_swap (const Merge *self, JsonObject *item, JsonObject *fresh_item)
{
  g_autoptr (GList) ids = NULL;
  JsonObject *from;
  JsonObject *swap;

  if (!json_object_has_member (fresh_item, "swap"))
    return;

  from = json_object_get_object_member (fresh_item, "swap");
  ids = json_object_get_members (from);
  swap = json_object_new ();
  for (const GList *id = ids; id != NULL; id = id->next)
    json_object_set_int_member (swap, g_hash_table_lookup (self->rows, id->data),
                                json_object_get_int_member (from, id->data));
  json_object_set_object_member (item, "swap", swap);
}

/* A text's id may be that of something else in the list. */
static void
adopt_id (Merge *self, JsonObject *item)
{
  const MusterList *before = self->match->before;
  int value;
  gboolean is_taken = muster_list_find_slot (before, get_id (item)) != NULL ||
                      muster_list_find_option (before, get_id (item), &value) != NULL;
  char *id = is_taken ? muster_list_json_make_id ("o") : g_strdup (get_id (item));

  g_hash_table_insert (self->options, g_strdup (get_id (item)), id);
  json_object_set_string_member (item, "id", id);
  take_swap (self, item, item);
}

static void
adopt_option (Merge *self, JsonObject *option)
{
  adopt_id (self, option);
  for (guint i = 0; i < muster_json_count_items (option, "choices"); i++)
    adopt_id (self, muster_json_get_item (option, "choices", i));
  muster_merge_rename_option (self, json_object_get_member (option, "default"));
  append_item (self->json, "options", option);
}

static void
update (Merge *self, JsonObject *item, JsonObject *fresh_item)
{
  g_hash_table_insert (self->options, g_strdup (get_id (fresh_item)), g_strdup (get_id (item)));
  take_swap (self, item, fresh_item);
}

static void
merge_choices (Merge *self, const MusterSlot *old, JsonObject *option, JsonObject *fresh_option)
{
  const MusterSlot *target = self->match->targets[old->index];

  for (guint i = 0; i < muster_json_count_items (fresh_option, "choices"); i++)
    {
      JsonObject *choice = muster_json_get_item (fresh_option, "choices", i);
      int source = 0;

      while (old->choices[source].id != NULL &&
             muster_match_find_choice (self->match, old, source, target) != (int) i)
        source++;

      if (old->choices[source].id != NULL)
        update (self, muster_json_get_item (option, "choices", (guint) source), choice);
      else
        {
          adopt_id (self, choice);
          append_item (option, "choices", choice);
        }
    }
}

void
muster_merge_options (Merge *self)
{
  for (guint i = 0; i < muster_json_count_items (self->fresh, "options"); i++)
    {
      JsonObject *fresh = muster_json_get_item (self->fresh, "options", i);
      const MusterSlot *old = muster_match_find_source (
          self->match, muster_list_find_slot (self->match->after, get_id (fresh)));
      JsonObject *option =
          old != NULL ? muster_json_find_item (self->json, "options", old->id, NULL) : NULL;

      if (option == NULL)
        adopt_option (self, fresh);
      else
        {
          update (self, option, fresh);
          merge_choices (self, old, option, fresh);
        }
    }
}

void
muster_merge_rename_option (const Merge *self, JsonNode *id)
{
  const char *merged =
      id != NULL ? g_hash_table_lookup (self->options, json_node_get_string (id)) : NULL;

  if (merged != NULL)
    json_node_set_string (id, merged);
}
