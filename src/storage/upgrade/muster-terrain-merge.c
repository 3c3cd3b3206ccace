#include "storage/muster-list-surgery.h"
#include "storage/upgrade/muster-merge-private.h"

/* The option that a game's reader adds when a text gives no core piece, or a choice of them. */
#define CORE_OPTION "core-terrain"

static gboolean
depends_on (const GArray *when, const MusterSlot *option)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    if (g_array_index (when, MusterClause, i).group == NULL &&
        g_array_index (when, MusterClause, i).slot == option->index)
      return TRUE;

  return FALSE;
}

static void
drop_option (JsonObject *json, const MusterList *list, const MusterSlot *option)
{
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      if (depends_on (restriction->when, option))
        muster_json_remove_item (json, "restrictions", restriction->id);
    }

  g_ptr_array_unref (muster_list_json_forget (json, option->id));
  muster_json_remove_item (json, "options", option->id);
}

static const MusterSlot *
find_core_option (const MusterList *list)
{
  const MusterSlot *slot = muster_list_find_slot (list, CORE_OPTION);

  return slot != NULL && slot->kind == MUSTER_SLOT_CHOICE ? slot : NULL;
}

static gboolean
offer_the_same (const MusterSlot *a, const MusterSlot *b)
{
  g_autofree char *one = muster_terms_join_ids (a->choices);
  g_autofree char *other = b != NULL ? muster_terms_join_ids (b->choices) : NULL;

  return g_strcmp0 (one, other) == 0;
}

static gboolean
gives_bonus_terrain (const MusterList *list)
{
  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_TERRAIN &&
        muster_list_get_slot (list, i)->profile.count != MUSTER_UNKNOWN)
      return TRUE;

  return list->max_terrain != MUSTER_UNKNOWN;
}

static void
take_key (JsonObject *json, JsonObject *fresh, const char *key)
{
  JsonObject *from = muster_json_ensure_object (fresh, "terrain");

  if (json_object_has_member (from, key))
    json_object_set_member (muster_json_ensure_object (json, "terrain"), key,
                            json_object_dup_member (from, key));
  else if (json_object_has_member (json, "terrain"))
    json_object_remove_member (json_object_get_object_member (json, "terrain"), key);
}

void
muster_merge_terrain (Merge *self)
{
  const MusterMatch *match = self->match;
  JsonObject *json = self->json;
  JsonObject *fresh = self->fresh;
  const MusterSlot *old_option = find_core_option (match->before);
  const MusterSlot *new_option = find_core_option (match->after);

  if (match->after->core_terrain == NULL && new_option != NULL)
    drop_option (fresh, match->after, new_option);
  else
    {
      take_key (json, fresh, "core");
      if (old_option != NULL && !offer_the_same (old_option, new_option))
        drop_option (json, match->before, old_option);
    }

  if (gives_bonus_terrain (match->after))
    {
      take_key (json, fresh, "max");
      take_key (json, fresh, "bonus");
    }
}
