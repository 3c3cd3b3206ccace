#include "storage/upgrade/muster-list-merge.h"

#include "core/muster-text.h"
#include "storage/muster-list-json.h"
#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-terrain-merge.h"

typedef struct
{
  const MusterMatch *match;
  JsonObject *json;  /* the earlier list, as it becomes the merged one */
  JsonObject *fresh; /* whose parts are taken over */
  GHashTable *rows;  /* the ids of fresh's rows → their ids in json */
  GHashTable *groups;
  GHashTable *said; /* the words of every sentence that the earlier list has */
} Merge;

static const char *const rule_keys[] = { "restrictions", "effects", "divisions" };

static guint
count (JsonObject *object, const char *key)
{
  return json_object_has_member (object, key)
             ? json_array_get_length (json_object_get_array_member (object, key))
             : 0;
}

static JsonNode *
get_node (JsonObject *object, const char *key, guint index)
{
  return json_array_get_element (json_object_get_array_member (object, key), index);
}

static JsonObject *
get_item (JsonObject *object, const char *key, guint index)
{
  return json_node_get_object (get_node (object, key, index));
}

static const char *
get_id (JsonObject *item)
{
  return json_object_get_string_member (item, "id");
}

static void
append_item (JsonObject *object, const char *key, JsonObject *item)
{
  json_array_add_object_element (muster_json_ensure_array (object, key), json_object_ref (item));
}

static void
take_member (JsonObject *to, JsonObject *from, const char *key)
{
  if (json_object_has_member (from, key))
    json_object_set_member (to, key, json_object_dup_member (from, key));
}

/* Returns a sentence's words and numbers, new, without case or punctuation. */
static char *
dup_words (const char *text)
{
  g_autofree char *folded = muster_text_fold (text);
  GString *words = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)) || strchr ("<>+", *p) != NULL)
      g_string_append_unichar (words, g_utf8_get_char (p));
    else if (words->len > 0 && words->str[words->len - 1] != ' ')
      g_string_append_c (words, ' ');

  return g_strchomp (g_string_free (words, FALSE));
}

static gboolean
was_said (const Merge *self, const char *text)
{
  g_autofree char *words = dup_words (text);

  return g_hash_table_contains (self->said, words);
}

static void
collect_sentences (Merge *self)
{
  static const char *const line_keys[] = { "notes", "gaps" };

  for (guint k = 0; k < G_N_ELEMENTS (rule_keys); k++)
    for (guint i = 0; i < count (self->json, rule_keys[k]); i++)
      g_hash_table_add (self->said, dup_words (json_object_get_string_member (
                                        get_item (self->json, rule_keys[k], i), "text")));

  for (guint k = 0; k < G_N_ELEMENTS (line_keys); k++)
    for (guint i = 0; i < count (self->json, line_keys[k]); i++)
      g_hash_table_add (self->said,
                        dup_words (json_node_get_string (get_node (self->json, line_keys[k], i))));
}

static void
merge_heading (Merge *self)
{
  static const char *const keys[] = { "edition", "years", "ratings" };
  static const char *const source_keys[] = { "name", "page", "url" };
  const MusterList *before = self->match->before;
  const MusterList *after = self->match->after;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    take_member (self->json, self->fresh, keys[i]);
  if (after->status != MUSTER_STATUS_UNSTATED)
    take_member (self->json, self->fresh, "status");

  /* A text gives a list's own period alone. */
  if (after->periods->len > 0 &&
      (before->periods->len == 0 ||
       !g_str_equal (before->periods->pdata[0], after->periods->pdata[0])))
    take_member (self->json, self->fresh, "periods");

  for (guint i = 0;
       json_object_has_member (self->fresh, "source") && i < G_N_ELEMENTS (source_keys); i++)
    take_member (muster_json_ensure_object (self->json, "source"),
                 json_object_get_object_member (self->fresh, "source"), source_keys[i]);
}

static void
add_missing (JsonObject *to, JsonObject *from, const char *key)
{
  for (guint i = 0; i < count (from, key); i++)
    if (muster_json_find_item (to, key, get_id (get_item (from, key, i)), NULL) == NULL)
      append_item (to, key, get_item (from, key, i));
}

static void
merge_options (Merge *self)
{
  add_missing (self->json, self->fresh, "options");
  for (guint i = 0; i < count (self->fresh, "options"); i++)
    {
      JsonObject *option = get_item (self->fresh, "options", i);

      add_missing (muster_json_find_item (self->json, "options", get_id (option), NULL), option,
                   "choices");
    }
}

static gboolean
is_set (const MusterField *field, const MusterProfile *profile)
{
  for (guint i = 0; i < MAX (field->length, 1); i++)
    if (profile->stats[field->stat + i] != 0)
      return TRUE;

  return FALSE;
}

/* Where a text is silent on what not every text gives, the row stays as it was. */
static void
update_row (const MusterGame *game, JsonObject *row, const MusterSlot *old, const MusterSlot *new)
{
  MusterPatch patch = muster_patch_between (&old->profile, &new->profile);

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (field->section != NULL && !is_set (field, &new->profile))
      patch.parts &= ~muster_field_get_parts (field);
  if (*new->profile.name == '\0')
    patch.parts &= ~(guint) MUSTER_PATCH_NAME;
  if (new->kind == MUSTER_SLOT_CORE &&new->profile.cost == 0)
    patch.parts &= ~(guint) MUSTER_PATCH_COST;

  muster_list_json_set_row (row, game, &patch);
  if (new->under != NULL)
    json_object_set_string_member (row, "under", new->under);
}

static JsonObject *
merge_row (Merge *self, const char *key, JsonObject *fresh_row)
{
  const MusterSlot *new = muster_list_find_slot (self->match->after, get_id (fresh_row));
  const MusterSlot *old = muster_match_find_source (self->match, new);
  char *id = old != NULL ? g_strdup (old->id)
                         : muster_list_json_make_id (new->kind == MUSTER_SLOT_CORE ? "c" : "b");
  JsonObject *row = old != NULL ? muster_json_find_item (self->json, key, id, NULL) : fresh_row;

  g_hash_table_insert (self->rows, (gpointer) new->id, id);
  json_object_set_string_member (row, "id", id);
  if (old != NULL)
    {
      update_row (self->match->before->game, row, old, new);
      add_missing (row, fresh_row, "variants");
    }

  return row;
}

/* Rows that are kept, though the text lacks them, go to the end. */
static void
merge_rows (Merge *self, const char *key, GPtrArray *kept, GPtrArray *orphans)
{
  JsonArray *rows = json_array_new ();
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();

  for (guint i = 0; i < count (self->fresh, key); i++)
    json_array_add_object_element (
        rows, json_object_ref (merge_row (self, key, get_item (self->fresh, key, i))));

  for (guint i = 0; i < count (self->json, key); i++)
    {
      JsonObject *row = get_item (self->json, key, i);
      const MusterSlot *slot = muster_list_find_slot (self->match->before, get_id (row));

      if (self->match->targets[slot->index] != NULL)
        continue;

      if (kept != NULL && g_ptr_array_find (kept, slot, NULL))
        json_array_add_object_element (rows, json_object_ref (row));
      else
        g_ptr_array_add (gone, (gpointer) slot->id);
    }

  for (guint i = 0; i < gone->len; i++)
    g_ptr_array_extend_and_steal (orphans, muster_list_json_forget (self->json, gone->pdata[i]));
  json_object_set_array_member (self->json, key, rows);
}

static void
rename_member (const Merge *self, JsonNode *member)
{
  g_auto (GStrv) parts = g_strsplit (json_node_get_string (member), "/", 2);
  const char *row = g_hash_table_lookup (self->rows, parts[0]);
  g_autofree char *id = g_strjoin ("/", row != NULL ? row : parts[0], parts[1], NULL);

  json_node_set_string (member, id);
}

/* Returns the id that a group of the fresh list has in the merged one, or NULL if there is none. */
static const char *
adopt_group (Merge *self, const char *id)
{
  guint index;
  char *new_id = g_hash_table_lookup (self->groups, id);
  JsonObject *group;

  if (new_id != NULL || muster_json_find_item (self->fresh, "groups", id, &index) == NULL)
    return new_id;

  new_id = muster_list_json_make_id ("g");
  g_hash_table_insert (self->groups, g_strdup (id), new_id);

  group = get_item (self->fresh, "groups", index);
  for (guint i = 0; i < count (group, "members"); i++)
    rename_member (self, get_node (group, "members", i));
  json_object_set_string_member (group, "id", new_id);
  append_item (self->json, "groups", group);

  return new_id;
}

static void
adopt_named_group (Merge *self, JsonNode *name)
{
  if (name != NULL)
    json_node_set_string (name, adopt_group (self, json_node_get_string (name)));
}

static void
adopt_rule (Merge *self, const char *key, JsonObject *rule)
{
  static const char *const group_keys[] = { "group", "of", "needs" };

  /* A note shares its id with the group of the rows that bore its mark. */
  const char *marked = adopt_group (self, get_id (rule));
  g_autofree char *id =
      marked != NULL && muster_json_find_item (self->json, key, marked, NULL) == NULL
          ? g_strdup (marked)
          : muster_list_json_make_id ("r");

  json_object_set_string_member (rule, "id", id);
  for (guint i = 0; i < G_N_ELEMENTS (group_keys); i++)
    adopt_named_group (self, json_object_get_member (rule, group_keys[i]));
  for (guint i = 0; i < count (rule, "groups"); i++)
    adopt_named_group (self, get_node (rule, "groups", i));
  for (guint i = 0; i < count (rule, "when"); i++)
    adopt_named_group (self, json_object_get_member (get_item (rule, "when", i), "group"));
  append_item (self->json, key, rule);
}

static void
adopt_new_rules (Merge *self, const char *key)
{
  for (guint i = 0; i < count (self->fresh, key); i++)
    if (!was_said (self, json_object_get_string_member (get_item (self->fresh, key, i), "text")))
      adopt_rule (self, key, get_item (self->fresh, key, i));
}

static void
adopt_new_lines (Merge *self, const char *key)
{
  for (guint i = 0; i < count (self->fresh, key); i++)
    if (!was_said (self, json_node_get_string (get_node (self->fresh, key, i))))
      json_array_add_element (muster_json_ensure_array (self->json, key),
                              json_node_copy (get_node (self->fresh, key, i)));
}

/* A list whose rules have changed is no longer the one that somebody proofread. */
static MusterList *
read_merged (const Merge *self, GError **error)
{
  g_autoptr (MusterList) list = muster_list_from_json (self->json, error);
  JsonObject *source;

  if (list == NULL || g_str_equal (list->hash, self->match->before->hash) ||
      (list->checked_by == NULL && list->checked_on == NULL))
    return g_steal_pointer (&list);

  source = json_object_get_object_member (self->json, "source");
  json_object_remove_member (source, "checked_by");
  json_object_remove_member (source, "checked_on");

  return muster_list_from_json (self->json, error);
}

MusterList *
muster_list_merge (const MusterMatch *match, GPtrArray *kept, GPtrArray **orphans, GError **error)
{
  g_autoptr (JsonObject) json = muster_list_to_json (match->before);
  g_autoptr (JsonObject) fresh = muster_list_to_json (match->after);
  g_autoptr (GHashTable) rows = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);
  Merge self = { match, json, fresh, rows, groups, said };

  merge_heading (&self);
  muster_list_merge_terrain (match, json, fresh);
  add_missing (json, fresh, "types");
  merge_options (&self);
  merge_rows (&self, "core", kept, lost);
  merge_rows (&self, "bonus", kept, lost);

  /* After the rows, so that a note whose restriction has gone with them is to be checked again. */
  collect_sentences (&self);
  for (guint i = 0; i < G_N_ELEMENTS (rule_keys); i++)
    adopt_new_rules (&self, rule_keys[i]);
  adopt_new_lines (&self, "notes");
  adopt_new_lines (&self, "gaps");

  if (orphans != NULL)
    *orphans = g_steal_pointer (&lost);

  return read_merged (&self, error);
}

MusterList *
muster_list_copy_as_own (const MusterList *list, const char *name)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autofree char *short_name = name != NULL ? g_strdup (name) : NULL;

  muster_list_json_make_own (json);
  if (short_name != NULL)
    {
      if (g_utf8_strlen (short_name, -1) > MUSTER_MAX_NAME_LENGTH)
        *g_utf8_offset_to_pointer (short_name, MUSTER_MAX_NAME_LENGTH) = '\0';
      json_object_set_string_member (json, "name", short_name);
    }

  return muster_list_from_json (json, NULL);
}
