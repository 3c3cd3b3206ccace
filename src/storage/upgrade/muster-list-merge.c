#include "storage/upgrade/muster-list-merge.h"

#include "core/muster-text.h"
#include "storage/muster-list-json.h"
#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-merge-private.h"

static void
take_member (JsonObject *to, JsonObject *from, const char *key)
{
  if (json_object_has_member (from, key))
    json_object_set_member (to, key, json_object_dup_member (from, key));
}

static void
merge_heading (Merge *self)
{
  static const char *const keys[] = { "edition", "years", "ratings", "sides" };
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
  for (guint i = 0; i < muster_json_count_items (from, key); i++)
    if (muster_json_find_item (to, key, get_id (muster_json_get_item (from, key, i)), NULL) == NULL)
      append_item (to, key, muster_json_get_item (from, key, i));
}

static gboolean
is_set (const MusterField *field, const MusterProfile *profile)
{
  for (guint i = 0; i < MAX (field->length, 1); i++)
    if (profile->stats[field->stat + i] != 0)
      return TRUE;

  return FALSE;
}

/* “One FP goes to VBU 5” makes a row that only an option brings, under the name of the row that it
 * was copied from. */
static gboolean
has_borrowed_name (const MusterList *list, const MusterSlot *row)
{
  for (guint i = 0; row->profile.count == 0 && i < list->slots->len; i++)
    {
      const MusterSlot *other = muster_list_get_slot (list, i);

      if (muster_slot_is_fixed (other) && other->profile.count > 0 &&
          other->profile.type == row->profile.type &&
          g_str_equal (other->profile.name, row->profile.name))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_gap (const MusterList *fresh, const MusterSlot *row, const char *key)
{
  g_autofree char *id = g_strconcat (MUSTER_READERS_GAP, key, NULL);
  const MusterGroup *group = find_group (fresh, id);

  return group != NULL && muster_group_has (group, row->index);
}

/* Where a text is silent, the row stays as it was. */
static void
update_row (const MusterMatch *match, JsonObject *row, const MusterSlot *old, const MusterSlot *new)
{
  const MusterGame *game = match->before->game;
  MusterPatch patch = muster_patch_between (&old->profile, &new->profile);

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if ((field->section != NULL && !is_set (field, &new->profile)) ||
        (field->required && is_gap (match->after, new, field->id)))
      patch.parts &= ~muster_field_get_parts (field);
  if (*new->profile.name == '\0' ||
      (has_borrowed_name (match->after, new) && !has_borrowed_name (match->before, old)))
    patch.parts &= ~(guint) MUSTER_PATCH_NAME;
  if ((new->profile.cost == 0 && new->kind == MUSTER_SLOT_CORE) ||
      is_gap (match->after, new, "cost"))
    patch.parts &= ~(guint) MUSTER_PATCH_COST;
  if (is_gap (match->after, new, "count"))
    patch.parts &= ~(guint) MUSTER_PATCH_COUNT;

  muster_list_json_set_row (row, game, &patch);
  if (new->under != NULL)
    json_object_set_string_member (row, "under", new->under);
}

/* Takes what the text says of the variant itself. The rest follows the row, or stays. */
static void
update_variant (const MusterMatch *match,
                JsonObject *item,
                JsonObject *fresh_item,
                const MusterSlot *old,
                const MusterSlot *new)
{
  const MusterGame *game = match->before->game;
  MusterPatch patch = muster_patch_between (&old->profile, &new->profile);
  guint given = 0;

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    given |= json_object_has_member (fresh_item, field->id) ? muster_field_get_parts (field) : 0;
  given |= json_object_has_member (fresh_item, "type") ? MUSTER_PATCH_TYPE : 0;
  given |= json_object_has_member (fresh_item, "cost") ? MUSTER_PATCH_COST : 0;
  given |= json_object_has_member (fresh_item, "count") ? MUSTER_PATCH_COUNT : 0;

  patch.parts &= given;
  muster_list_json_set_patch (item, game, &patch);
}

static void
merge_variants (Merge *self, JsonObject *row, JsonObject *fresh_row, const MusterSlot *new)
{
  for (guint i = 0; i < new->n_variants; i++)
    {
      const MusterSlot *variant = muster_list_get_slot (self->match->after, new->index + 1 + i);
      const MusterSlot *old = muster_match_find_source (self->match, variant);
      JsonObject *item = muster_json_get_item (fresh_row, "variants", i);
      g_autofree char *spare_id = muster_list_json_make_id ("variant");

      if (old == NULL && muster_json_find_item (row, "variants", get_id (item), NULL) != NULL)
        json_object_set_string_member (item, "id", spare_id);
      if (old == NULL)
        append_item (row, "variants", item);
      else
        update_variant (self->match,
                        muster_json_get_item (row, "variants", old->index - old->row - 1), item,
                        old, variant);
      g_hash_table_insert (self->rows, (gpointer) variant->id,
                           old != NULL ? g_strdup (old->id)
                                       : g_strjoin ("/", get_id (row), get_id (item), NULL));
    }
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
      update_row (self->match, row, old, new);
      merge_variants (self, row, fresh_row, new);
    }

  return row;
}

/* Rows that are kept, though the text lacks them, go to the end. The ids of the others are added
 * to @gone. */
static void
merge_rows (Merge *self, const char *key, GPtrArray *kept, GPtrArray *gone)
{
  g_autoptr (JsonArray) rows = json_array_new ();

  for (guint i = 0; i < muster_json_count_items (self->fresh, key); i++)
    json_array_add_object_element (
        rows, json_object_ref (merge_row (self, key, muster_json_get_item (self->fresh, key, i))));

  for (guint i = 0; i < muster_json_count_items (self->json, key); i++)
    {
      JsonObject *row = muster_json_get_item (self->json, key, i);
      const MusterSlot *slot = muster_list_find_slot (self->match->before, get_id (row));

      if (self->match->targets[slot->index] != NULL)
        continue;

      if (muster_match_is_left_over (self->match, slot) ||
          (kept != NULL && g_ptr_array_find (kept, slot, NULL)))
        json_array_add_object_element (rows, json_object_ref (row));
      else
        g_ptr_array_add (gone, (gpointer) slot->id);
    }

  if (json_object_has_member (self->json, key) || json_array_get_length (rows) > 0)
    json_object_set_array_member (self->json, key, g_steal_pointer (&rows));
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
  g_autoptr (GHashTable) options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();
  Merge self = { match, json, fresh, rows, options, groups, said };

  merge_heading (&self);
  muster_merge_terrain (&self);
  add_missing (json, fresh, "types");
  merge_rows (&self, "core", kept, gone);
  merge_rows (&self, "bonus", kept, gone);
  muster_merge_options (&self);

  /* After the options, whose swaps may no longer name these rows. */
  for (guint i = 0; i < gone->len; i++)
    g_ptr_array_extend_and_steal (lost, muster_list_json_forget (json, gone->pdata[i]));

  /* After the rows, so that a note whose restriction has gone with them is to be checked again. */
  muster_merge_sentences (&self);

  if (orphans != NULL)
    *orphans = g_steal_pointer (&lost);

  return read_merged (&self, error);
}

MusterList *
muster_list_copy_as_own (const MusterList *list, const char *name)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);
  g_autofree char *short_name =
      name != NULL ? muster_text_cut (name, MUSTER_MAX_NAME_LENGTH) : NULL;

  muster_list_json_make_own (json);
  if (short_name != NULL)
    json_object_set_string_member (json, "name", short_name);

  return muster_list_from_json (json, NULL);
}
