#include "gui/import/muster-outcome.h"

#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-list-json.h"

static void
set_source (JsonObject *json, const char *key, const char *text)
{
  if (text != NULL)
    muster_json_set_text (muster_json_ensure_object (json, "source"), key, text);
}

static void
apply_details (MusterPartOutcome *self, const MusterPartChoices *choices)
{
  g_autoptr (JsonObject) json = NULL;
  g_autoptr (GError) error = NULL;
  MusterList *list;

  if (choices->name == NULL && choices->book == NULL && choices->page == NULL &&
      choices->status == NULL)
    return;

  json = muster_list_to_json (self->list);
  if (!muster_text_is_empty (choices->name))
    muster_json_set_text (json, "name", choices->name);
  if (choices->status != NULL)
    muster_json_set_text (json, "status", choices->status->id);
  set_source (json, "name", choices->book);
  set_source (json, "page", choices->page);

  list = muster_list_from_json (json, &error);
  if (list == NULL)
    {
      self->problem = g_strdup (error->message);
      return;
    }

  muster_list_unref (self->list);
  self->list = list;
}

static void
amend (MusterPartOutcome *self, const MusterPartChoices *choices)
{
  g_autoptr (MusterList) unamended = NULL;

  self->amendment = muster_amendments_find (self->list, &self->changes);
  if (self->amendment == NULL || choices->declines_amendment)
    return;

  unamended = self->list;
  self->list = muster_amendments_apply (unamended);
}

static void
claim (MusterPartOutcome *self, const MusterPartChoices *choices, MusterLibrary *library)
{
  g_autoptr (GPtrArray) lists = muster_library_collect_lists (library, self->list->game);
  MusterList *claimed =
      choices->claimed_id != NULL
          ? muster_own_lists_find_latest (muster_library_get_lists (library), choices->claimed_id)
          : NULL;
  gboolean is_sure = FALSE;
  g_autoptr (GPtrArray) ranked = muster_claim_rank_lists (self->part, lists, &is_sure);

  self->nearest = ranked->len > 0 ? muster_list_ref (ranked->pdata[0]) : NULL;
  if (claimed == NULL && is_sure)
    claimed = self->nearest;
  self->claimed = claimed != NULL ? muster_list_ref (claimed) : NULL;
}

void
muster_part_choices_clear (MusterPartChoices *self)
{
  g_free (self->name);
  g_free (self->book);
  g_free (self->page);
  g_free (self->claimed_id);
}

void
muster_part_outcome_init (MusterPartOutcome *self,
                          const MusterReading *reading,
                          guint part,
                          const MusterPartChoices *choices,
                          MusterLibrary *library)
{
  const MusterRuleValues *rules =
      muster_player_get_rules (muster_library_get_player (library), reading->game);
  MusterList *army_list;

  *self = (MusterPartOutcome){ muster_reading_get_part (reading, part) };
  self->list = muster_list_ref (self->part->list);
  apply_details (self, choices);
  if (self->part->kind == MUSTER_PART_LIST)
    amend (self, choices);
  else if (self->part->kind == MUSTER_PART_ENTRY)
    claim (self, choices, library);

  army_list = self->part->kind == MUSTER_PART_FORCE ? self->list : self->claimed;
  if (army_list == NULL)
    return;

  self->army = muster_claim_make_army (reading, part, army_list, rules, &self->mismatches);
  if (!muster_text_is_empty (choices->name))
    muster_text_assign (&self->army->name, choices->name);
}

void
muster_part_outcome_clear (MusterPartOutcome *self)
{
  g_clear_pointer (&self->list, muster_list_unref);
  g_clear_pointer (&self->problem, g_free);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
  g_clear_pointer (&self->nearest, muster_list_unref);
  g_clear_pointer (&self->claimed, muster_list_unref);
  g_clear_pointer (&self->army, muster_army_data_unref);
  g_clear_pointer (&self->mismatches, g_ptr_array_unref);
}

GPtrArray *
muster_library_collect_lists (MusterLibrary *library, const MusterGame *game)
{
  g_autoptr (GPtrArray) own = muster_own_lists_get_all (muster_library_get_lists (library));
  g_autoptr (GPtrArray) built_in = muster_catalogue_get_lists (game);
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);

  for (guint i = 0; i < own->len; i++)
    if (((const MusterList *) own->pdata[i])->game == game)
      g_ptr_array_add (lists, muster_list_ref (own->pdata[i]));
  for (guint i = 0; i < built_in->len; i++)
    g_ptr_array_add (lists, muster_list_ref (built_in->pdata[i]));

  return lists;
}
