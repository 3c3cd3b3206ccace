#include "gui/editor/rows/muster-row-changes.h"

#include "core/muster-error.h"
#include "gui/editor/rows/muster-row-values.h"
#include "storage/muster-list-surgery.h"
#include "storage/muster-typed-row.h"

#include <glib/gi18n.h>

#define MAX_VARIANTS 32

static gboolean
commit (MusterListDraft *draft, JsonObject *json, char *step, GError **error)
{
  gboolean done = muster_list_draft_commit (draft, json, step, error);

  g_free (step);

  return done;
}

/* Takes @row. JsonArray has no way to insert. */
static void
insert (JsonArray *rows, guint index, JsonObject *row)
{
  guint n_after = json_array_get_length (rows) - MIN (index, json_array_get_length (rows));

  json_array_add_object_element (rows, row);
  for (guint i = 0; i < n_after; i++)
    {
      json_array_add_element (rows, json_array_dup_element (rows, index));
      json_array_remove_element (rows, index);
    }
}

static JsonObject *
take_out (JsonObject *json, const MusterSlot *row)
{
  JsonObject *object = json_object_ref (muster_row_get_json (json, row));

  json_array_remove_element (muster_row_get_section (json, row->kind), row->number - 1);

  return object;
}

static gboolean
check_room (JsonObject *json, GError **error)
{
  return muster_json_count_items (json, "core") + muster_json_count_items (json, "bonus") <
             MUSTER_MAX_ROWS ||
         muster_fail (error,
                      ngettext ("A list has room for %d row.", "A list has room for %d rows.",
                                MUSTER_MAX_ROWS),
                      MUSTER_MAX_ROWS);
}

gboolean
muster_row_add (MusterListDraft *draft,
                MusterSlotKind kind,
                guint index,
                const char *text,
                const char *under,
                GError **error)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (strlen (text) + 1);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autofree char *id = muster_list_json_make_id ("row");
  g_autofree char *label = NULL;
  g_autoptr (JsonObject) row = json_object_new ();
  MusterPatch patch = { 0 };

  json_object_set_string_member (row, "id", id);
  if (list->game->read_row == NULL)
    return muster_fail (error, _ ("Muster cannot read typed rows of this game."));
  if (!check_room (json, error) || !muster_typed_row_read (list, text, strings, &patch, row, error))
    return FALSE;
  if (kind == MUSTER_SLOT_BONUS && !(patch.parts & MUSTER_PATCH_COST))
    return muster_fail (error, _ ("A bonus row needs its cost at the end."));

  muster_json_set_text (row, "under", under);
  insert (muster_row_get_section (json, kind), index, g_steal_pointer (&row));
  label = muster_slot_dup_label (&(MusterSlot){ .kind = kind, .profile = patch.values });

  return commit (draft, json, g_strdup_printf (_ ("Add %s"), label), error);
}

static void
share_groups (JsonObject *json, const char *id, const char *copy_id)
{
  JsonArray *groups =
      json_object_has_member (json, "groups") ? muster_json_ensure_array (json, "groups") : NULL;

  for (guint i = 0; groups != NULL && i < json_array_get_length (groups); i++)
    {
      JsonArray *members =
          muster_json_ensure_array (json_array_get_object_element (groups, i), "members");

      for (guint j = json_array_get_length (members); j-- > 0;)
        {
          const char *member = json_array_get_string_element (members, j);
          const char *variant = member + strcspn (member, "/");
          g_autofree char *row = g_strndup (member, variant - member);
          g_autofree char *copy = g_strconcat (copy_id, variant, NULL);

          if (g_str_equal (row, id))
            json_array_add_string_element (members, copy);
        }
    }
}

gboolean
muster_row_duplicate (MusterListDraft *draft, const MusterSlot *row, GError **error)
{
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autoptr (JsonObject) spare = muster_list_draft_begin (draft);
  g_autofree char *id = muster_list_json_make_id ("row");
  g_autofree char *label = muster_slot_dup_label (row);
  JsonObject *copy;

  if (!check_room (json, error))
    return FALSE;

  copy = take_out (spare, row);
  json_object_set_string_member (copy, "id", id);
  insert (muster_row_get_section (json, row->kind), row->number, copy);
  share_groups (json, row->id, id);

  return commit (draft, json, g_strdup_printf (_ ("Duplicate %s"), label), error);
}

GPtrArray *
muster_row_delete (MusterListDraft *draft, const MusterSlot *slot, GError **error)
{
  const MusterSlot *row = muster_list_get_slot (muster_list_draft_get_list (draft), slot->row);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autoptr (GPtrArray) lost = muster_list_json_forget (json, slot->id);
  g_autofree char *label = muster_slot_dup_label (slot);

  if (slot == row)
    json_object_unref (take_out (json, row));
  else
    muster_json_remove_item (muster_row_get_json (json, row), "variants",
                             strchr (slot->id, '/') + 1);

  return commit (draft, json, g_strdup_printf (_ ("Delete %s"), label), error)
             ? g_steal_pointer (&lost)
             : NULL;
}

gboolean
muster_row_move (MusterListDraft *draft, const MusterSlot *row, int step, GError **error)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  const MusterSlot *next = muster_list_find_row (list, row->kind, row->number + step);
  g_autofree char *label = muster_slot_dup_label (row);
  g_autoptr (JsonObject) json = NULL;

  if (next == NULL)
    return (row->kind == MUSTER_SLOT_CORE) != (step > 0) ||
           !muster_row_has_two_sections (list->game) ||
           muster_row_change_section (draft, row, error);

  json = muster_list_draft_begin (draft);
  if (g_strcmp0 (row->under, next->under) != 0)
    muster_json_set_text (muster_row_get_json (json, row), "under", next->under);
  else
    insert (muster_row_get_section (json, row->kind), next->number - 1, take_out (json, row));

  return commit (draft, json,
                 g_strdup_printf (step < 0 ? _ ("Move %s Up") : _ ("Move %s Down"), label), error);
}

/* A variant's cost is a surcharge in the core, and the whole price among the bonus rows. */
static void
reprice_variants (JsonObject *json, const MusterList *list, const MusterSlot *row)
{
  int change = row->kind == MUSTER_SLOT_CORE ? row->profile.cost : -row->profile.cost;

  for (guint i = 1; i <= row->n_variants; i++)
    {
      const MusterSlot *variant = muster_list_get_slot (list, row->index + i);
      JsonObject *object = muster_row_get_json (json, variant);

      if (json_object_has_member (object, "cost"))
        json_object_set_int_member (object, "cost",
                                    CLAMP (variant->profile.cost + change, 0, MUSTER_MAX_COUNT));
    }
}

gboolean
muster_row_change_section (MusterListDraft *draft, const MusterSlot *row, GError **error)
{
  g_autoptr (JsonObject) json = NULL;
  g_autofree char *label = muster_slot_dup_label (row);
  gboolean to_bonus = row->kind == MUSTER_SLOT_CORE;
  JsonObject *object;

  if (to_bonus && row->profile.cost == 0)
    return muster_fail (error, _ ("Give the row a cost before it joins the bonus rows."));

  json = muster_list_draft_begin (draft);
  reprice_variants (json, muster_list_draft_get_list (draft), row);
  object = take_out (json, row);
  insert (muster_row_get_section (json, to_bonus ? MUSTER_SLOT_BONUS : MUSTER_SLOT_CORE),
          to_bonus ? 0 : G_MAXUINT, object);

  return commit (draft, json,
                 g_strdup_printf (
                     to_bonus ? _ ("Move %s to the Bonus Rows") : _ ("Move %s to the Core"), label),
                 error);
}

gboolean
muster_row_add_variant (MusterListDraft *draft, const MusterSlot *row, GError **error)
{
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autofree char *id = muster_list_json_make_id ("variant");
  g_autofree char *text = g_strdup_printf (_ ("Variant %u"), row->n_variants + 1);
  g_autofree char *label = muster_slot_dup_label (row);

  if (row->n_variants >= MAX_VARIANTS)
    return muster_fail (error,
                        ngettext ("A row has room for %d variant.",
                                  "A row has room for %d variants.", MAX_VARIANTS),
                        MAX_VARIANTS);

  json_object_set_string_member (
      muster_json_add_item (muster_row_get_json (json, row), "variants", id), "text", text);

  return commit (draft, json, g_strdup_printf (_ ("Add a Variant of %s"), label), error);
}

gboolean
muster_row_take_suggested_cost (MusterListDraft *draft, const MusterSlot *row, GError **error)
{
  const MusterList *list = muster_list_draft_get_list (draft);
  g_autoptr (JsonObject) json = muster_list_draft_begin (draft);
  g_autofree char *label = muster_slot_dup_label (row);
  int cost = list->game->suggest_cost != NULL ? list->game->suggest_cost (list, &row->profile)
                                              : MUSTER_UNKNOWN;

  if (cost == MUSTER_UNKNOWN)
    return muster_fail (error, _ ("The design formula does not cover this row."));

  json_object_set_int_member (muster_row_get_json (json, row), "cost", cost);

  return commit (draft, json, g_strdup_printf (_ ("Take the Formula’s Cost for %s"), label), error);
}
