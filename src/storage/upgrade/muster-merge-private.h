#pragma once

#include "storage/muster-list-json.h"
#include "storage/upgrade/muster-match.h"

typedef struct
{
  const MusterMatch *match;
  JsonObject *json;    /* the earlier list, as it becomes the merged one */
  JsonObject *fresh;   /* whose parts are taken over */
  GHashTable *rows;    /* the ids of fresh's rows → their ids in json */
  GHashTable *options; /* the same for options and choices */
  GHashTable *groups;
  GHashTable *said; /* the words of every sentence that the earlier list has */
} Merge;

/* Takes the text's terrain, where it gave any. Either list may lose the option by which an army
 * names a core piece that its text left open. */
void muster_merge_terrain (Merge *self);

/* Adds the text's options, and gives those that the list has already the text's swaps. The rows
 * come first. */
void muster_merge_options (Merge *self);

/* Makes @id, which may be NULL, name in the merged list the option that it named in the text. */
void muster_merge_rename_option (const Merge *self, JsonNode *id);

/* Adds the text's rules and notes that the list has not got in some form already. */
void muster_merge_sentences (Merge *self);

static inline const MusterGroup *
find_group (const MusterList *list, const char *id)
{
  for (guint i = 0; i < list->groups->len; i++)
    if (g_str_equal (((const MusterGroup *) list->groups->pdata[i])->id, id))
      return list->groups->pdata[i];

  return NULL;
}

static inline JsonNode *
get_node (JsonObject *object, const char *key, guint index)
{
  return json_array_get_element (json_object_get_array_member (object, key), index);
}

static inline const char *
get_id (JsonObject *item)
{
  return json_object_get_string_member (item, "id");
}

static inline void
append_item (JsonObject *object, const char *key, JsonObject *item)
{
  json_array_add_object_element (muster_json_ensure_array (object, key), json_object_ref (item));
}
