#include "storage/muster-list-surgery.h"

/* The arrays whose items refer to groups and options, and the keys that name one group. */
static const char *const sections[] = { "restrictions", "effects", "divisions" };
static const char *const group_keys[] = { "group", "of", "needs" };

static const char *
get_word (JsonObject *object, const char *key, guint index)
{
  return json_array_get_string_element (json_object_get_array_member (object, key), index);
}

static const char *
get_text (JsonObject *object, const char *key)
{
  return json_object_get_string_member_with_default (object, key, "");
}

static gboolean
is_part_of (const char *member, const char *id)
{
  return g_str_has_prefix (member, id) && strchr ("/", member[strlen (id)]) != NULL;
}

static void
remove_member (JsonObject *json, const char *id)
{
  for (guint i = muster_json_count_items (json, "groups"); i-- > 0;)
    {
      JsonObject *group = muster_json_get_item (json, "groups", i);

      for (guint j = muster_json_count_items (group, "members"); j-- > 0;)
        if (is_part_of (get_word (group, "members", j), id))
          muster_json_remove_at (group, "members", j);

      if (muster_json_count_items (group, "members") == 0)
        muster_json_remove_at (json, "groups", i);
    }
}

static gboolean
names_lost_group (JsonObject *json, JsonObject *object, const char *key)
{
  return json_object_has_member (object, key) &&
         muster_json_find_item (json, "groups", get_text (object, key), NULL) == NULL;
}

static gboolean
names_option (JsonObject *json, JsonObject *clause, const char *key, const char *id)
{
  JsonObject *option = muster_json_find_item (json, "options", id, NULL);
  const char *named = get_text (clause, key);

  return g_str_equal (named, id) ||
         (option != NULL && muster_json_find_item (option, "choices", named, NULL) != NULL);
}

/* Drops the clauses that are now always true. Returns FALSE if one is never true. */
static gboolean
mend_condition (JsonObject *json, JsonObject *item, const char *id)
{
  for (guint i = muster_json_count_items (item, "when"); i-- > 0;)
    {
      JsonObject *clause = muster_json_get_item (item, "when", i);
      gboolean counts_nothing = names_lost_group (json, clause, "group");

      if (names_option (json, clause, "option", id) ||
          (counts_nothing && json_object_get_int_member_with_default (clause, "at_least", 0) > 0))
        return FALSE;
      if (counts_nothing || names_option (json, clause, "not", id))
        muster_json_remove_at (item, "when", i);
    }

  return TRUE;
}

/* Drops the alternatives that have gone. Returns FALSE if too few are left to mean anything. */
static gboolean
mend_alternatives (JsonObject *json, JsonObject *item)
{
  guint before = muster_json_count_items (item, "groups");

  for (guint i = before; i-- > 0;)
    if (muster_json_find_item (json, "groups", get_word (item, "groups", i), NULL) == NULL)
      muster_json_remove_at (item, "groups", i);

  return muster_json_count_items (item, "groups") >= MIN (before, 2);
}

static gboolean
mend_item (JsonObject *json, JsonObject *item, const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (group_keys); i++)
    if (names_lost_group (json, item, group_keys[i]))
      return FALSE;

  return mend_condition (json, item, id) && mend_alternatives (json, item);
}

static void
collect_groups (JsonObject *item, GHashTable *used)
{
  for (guint i = 0; i < G_N_ELEMENTS (group_keys); i++)
    g_hash_table_add (used, (gpointer) get_text (item, group_keys[i]));
  for (guint i = 0; i < muster_json_count_items (item, "groups"); i++)
    g_hash_table_add (used, (gpointer) get_word (item, "groups", i));
  for (guint i = 0; i < muster_json_count_items (item, "when"); i++)
    g_hash_table_add (used, (gpointer) get_text (muster_json_get_item (item, "when", i), "group"));

  if (g_str_equal (get_text (item, "kind"), "by-hand"))
    g_hash_table_add (used, (gpointer) get_text (item, "id"));
}

static void
forget_in_rules (JsonObject *json, const char *id, GPtrArray *lost)
{
  remove_member (json, id);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    for (guint j = 0; j < muster_json_count_items (json, sections[i]);)
      {
        JsonObject *item = muster_json_get_item (json, sections[i], j);

        if (mend_item (json, item, id))
          j++;
        else
          {
            g_ptr_array_add (lost, g_strdup (get_text (item, "text")));
            muster_json_remove_at (json, sections[i], j);
          }
      }
}

/* Returns FALSE if the row was all that went out, or all that came in. */
static gboolean
mend_swap (JsonObject *item, const char *row_id)
{
  JsonObject *swap =
      json_object_has_member (item, "swap") ? json_object_get_object_member (item, "swap") : NULL;
  gint64 change = swap != NULL ? json_object_get_int_member_with_default (swap, row_id, 0) : 0;
  g_autoptr (GList) others = NULL;

  if (swap == NULL)
    return TRUE;

  json_object_remove_member (swap, row_id);
  others = json_object_get_values (swap);
  for (const GList *other = others; other != NULL; other = other->next)
    if (json_node_get_int (other->data) * change > 0)
      return TRUE;

  return change == 0;
}

static void
drop_option (JsonObject *json, JsonObject *holder, const char *key, guint index, GPtrArray *lost)
{
  JsonObject *item = muster_json_get_item (holder, key, index);

  g_ptr_array_add (lost, g_strdup (get_text (item, "name")));
  forget_in_rules (json, get_text (item, "id"), lost);
  if (g_str_equal (get_text (holder, "default"), get_text (item, "id")))
    json_object_remove_member (holder, "default");
  muster_json_remove_at (holder, key, index);
}

/* Returns FALSE if too few are left to choose from. */
static gboolean
mend_choices (JsonObject *json, JsonObject *option, const char *row_id, GPtrArray *lost)
{
  guint before = muster_json_count_items (option, "choices");

  for (guint i = before; i-- > 0;)
    if (!mend_swap (muster_json_get_item (option, "choices", i), row_id))
      drop_option (json, option, "choices", i, lost);

  return muster_json_count_items (option, "choices") >= MIN (before, 2);
}

GPtrArray *
muster_list_json_forget (JsonObject *json, const char *member_id)
{
  GPtrArray *lost = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *id = g_strdup (member_id); /* It may belong to what is removed. */

  forget_in_rules (json, id, lost);
  for (guint i = muster_json_count_items (json, "options"); i-- > 0;)
    {
      JsonObject *option = muster_json_get_item (json, "options", i);

      if (!mend_swap (option, id) || !mend_choices (json, option, id, lost))
        drop_option (json, json, "options", i, lost);
    }

  if (lost->len > 0)
    muster_list_json_drop_unused_groups (json);

  return lost;
}

void
muster_list_json_remember_marks (JsonObject *json, const char *note_id, const char *text)
{
  JsonObject *marked = muster_json_find_item (json, "groups", note_id, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autofree char *id = g_strdup_printf (MUSTER_SETTLED_MARKS "%.8s", digest);
  JsonObject *group;

  if (marked == NULL)
    return;

  muster_json_remove_item (json, "groups", id);
  group = muster_json_add_item (json, "groups", id);
  json_object_set_string_member (group, "name", text);
  for (guint i = 0; i < muster_json_count_items (marked, "members"); i++)
    json_array_add_string_element (muster_json_ensure_array (group, "members"),
                                   get_word (marked, "members", i));
}

void
muster_list_json_drop_unused_groups (JsonObject *json)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    for (guint j = 0; j < muster_json_count_items (json, sections[i]); j++)
      collect_groups (muster_json_get_item (json, sections[i], j), used);

  for (guint i = muster_json_count_items (json, "groups"); i-- > 0;)
    {
      const char *id = get_text (muster_json_get_item (json, "groups", i), "id");

      if (!g_hash_table_contains (used, id) && !g_str_has_prefix (id, MUSTER_SETTLED_MARKS))
        muster_json_remove_at (json, "groups", i);
    }
}
