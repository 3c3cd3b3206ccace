#include "storage/proviso/muster-proviso-json.h"

#include "storage/muster-list-surgery.h"
#include "storage/proviso/muster-proviso-words.h"

#include <glib/gi18n.h>

static const char *const kind_ids[] = {
  [MUSTER_PROVISO_CAP] = "cap",
  [MUSTER_PROVISO_RATIO] = "ratio",
  [MUSTER_PROVISO_NEEDS] = "needs",
  [MUSTER_PROVISO_EXCLUDES] = "excludes",
  [MUSTER_PROVISO_ONE_OF] = "one-of",
  [MUSTER_PROVISO_ALL_OR_NONE] = "all-or-none",
  [MUSTER_PROVISO_MINIMUM_SPEND] = "minimum-spend",
  [MUSTER_PROVISO_BY_HAND] = "by-hand",
  [MUSTER_PROVISO_PACKAGE] = "needs",
  [MUSTER_PROVISO_APART] = "apart",
  [MUSTER_PROVISO_ALONE] = "alone",
  [MUSTER_PROVISO_TOGETHER] = "together",
  [MUSTER_PROVISO_ATTACHED] = "attached",
};

static const char *
get_section (const MusterProviso *self)
{
  if (muster_proviso_is_restriction (self))
    return "restrictions";
  if (muster_proviso_is_option (self))
    return "options";
  return self->kind == MUSTER_PROVISO_EFFECT ? "effects" : "divisions";
}

/* Returns the proviso's object, which holds only its id. */
static JsonObject *
begin_item (const MusterProviso *self, JsonObject *json)
{
  JsonObject *item = muster_json_find_item (json, get_section (self), self->id, NULL);
  g_autoptr (GList) keys = item != NULL ? json_object_get_members (item) : NULL;

  for (GList *key = keys; key != NULL; key = key->next)
    if (!g_str_equal (key->data, "id"))
      json_object_remove_member (item, key->data);

  return item != NULL ? item : muster_json_add_item (json, get_section (self), self->id);
}

static void
set_troops (JsonObject *json, JsonObject *item, const char *key, const MusterTroops *troops)
{
  g_autofree char *id =
      muster_troops_count (troops) > 0 ? muster_troops_write (troops, json) : NULL;

  muster_json_set_text (item, key, id);
}

static void
set_all_troops (const MusterProviso *self, JsonObject *json, JsonObject *item)
{
  for (guint i = 0; i < self->troops->len; i++)
    {
      g_autofree char *id = muster_troops_write (self->troops->pdata[i], json);

      json_array_add_string_element (muster_json_ensure_array (item, "groups"), id);
    }
}

static void
set_if_known (JsonObject *object, const char *key, int value)
{
  if (value != MUSTER_UNKNOWN)
    json_object_set_int_member (object, key, value);
}

static JsonObject *
add_clause (JsonObject *item)
{
  JsonObject *clause = json_object_new ();

  json_array_add_object_element (muster_json_ensure_array (item, "when"), clause);

  return clause;
}

static void
write_condition (const MusterProviso *self, JsonObject *json, JsonObject *item)
{
  for (guint i = 0; i < self->when->len; i++)
    {
      const MusterProvisoClause *clause = self->when->pdata[i];
      JsonObject *object = add_clause (item);

      if (clause->option != NULL)
        json_object_set_string_member (object, clause->negated ? "not" : "option", clause->option);
      else
        {
          set_troops (json, object, "group", clause->troops);
          set_if_known (object, "at_least", clause->at_least);
          set_if_known (object, "at_most", clause->at_most);
        }
    }
}

static void
write_figures (const MusterProviso *self, JsonObject *json, JsonObject *item)
{
  const MusterTroops *last = muster_proviso_get_troops (self, self->troops->len - 1);

  set_troops (json, item, "group", muster_proviso_get_troops (self, 0));

  if (self->kind == MUSTER_PROVISO_CAP)
    json_object_set_int_member (item, "max", self->amount);
  else if (self->kind == MUSTER_PROVISO_MINIMUM_SPEND)
    json_object_set_int_member (item, "points", self->amount);
  else if (self->kind == MUSTER_PROVISO_RATIO)
    {
      json_object_set_int_member (item, self->at_least ? "at_least" : "at_most", self->amount);
      json_object_set_int_member (item, "per", self->per);
      set_troops (json, item, "of", last);
      if (self->counts != MUSTER_COUNTS_BY_RULE)
        json_object_set_string_member (item, "counts",
                                       self->counts == MUSTER_COUNTS_BONUS ? "bonus" : "all");
    }
  else if (self->kind == MUSTER_PROVISO_NEEDS || self->kind == MUSTER_PROVISO_PACKAGE)
    {
      set_troops (json, item, "needs", last);
      if (self->all)
        json_object_set_boolean_member (item, "all", TRUE);
      else if (self->amount > 1)
        json_object_set_int_member (item, "min", self->amount);
    }
}

static void
write_changes (const MusterProviso *self, JsonObject *json, JsonObject *item)
{
  const MusterGame *game = self->list->game;
  MusterPatch patch = muster_proviso_get_patch (self);

  if (patch.parts != 0)
    {
      set_troops (json, item, "group", muster_proviso_get_troops (self, 0));
      muster_list_json_set_patch (muster_json_ensure_object (item, "set"), game, &patch);
    }

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      if (self->ratings[i] != MUSTER_UNKNOWN)
        json_object_set_int_member (muster_json_ensure_object (item, "ratings"),
                                    game->ratings[i].id, self->ratings[i]);
      if (self->raise[i] > 0)
        json_object_set_int_member (muster_json_ensure_object (item, "raise"), game->ratings[i].id,
                                    self->raise[i]);
    }

  if (self->core_terrain != NULL)
    json_object_set_string_member (item, "core_terrain", self->core_terrain->id);
}

static void
write_choice (const MusterProvisoChoice *choice,
              JsonObject *json,
              JsonObject *option,
              gboolean is_first)
{
  JsonObject *item = muster_json_add_item (option, "choices", choice->id);
  g_autofree char *name = muster_proviso_name_choice (choice);

  json_object_set_string_member (item, "name", name);
  if (choice->first_year != MUSTER_UNKNOWN)
    {
      json_array_add_int_element (muster_json_ensure_array (item, "years"), choice->first_year);
      json_array_add_int_element (muster_json_ensure_array (item, "years"), choice->last_year);
    }
  muster_exchange_write (choice->exchange, json, item);
  if (choice->is_default && !is_first)
    json_object_set_string_member (option, "default", choice->id);
}

static void
write_option (const MusterProviso *self, JsonObject *json, JsonObject *item)
{
  g_autofree char *name = muster_proviso_dup_text (self);

  json_object_set_string_member (item, "name", name);
  if (self->kind == MUSTER_PROVISO_SWITCH && self->amount > 0)
    json_object_set_int_member (item, "cost", self->amount);
  muster_exchange_write (self->exchange, json, item);
  for (guint i = 0; i < self->choices->len; i++)
    write_choice (self->choices->pdata[i], json, item, i == 0);
}

static void
write_rule (const MusterProviso *self, JsonObject *json, JsonObject *item)
{
  g_autofree char *text = muster_proviso_dup_text (self);

  muster_json_set_text (item, "kind", kind_ids[self->kind]);
  if (self->kind == MUSTER_PROVISO_EFFECT)
    write_changes (self, json, item);
  else if (muster_proviso_has_alternatives (self) || muster_proviso_is_on_divisions (self))
    set_all_troops (self, json, item);
  else
    write_figures (self, json, item);

  write_condition (self, json, item);
  if (self->unsure)
    json_object_set_boolean_member (item, "unsure", TRUE);
  json_object_set_string_member (item, "text", text);
}

/* Each spend borrows its ally's troops and condition. */
static void
add_spends (const MusterProviso *allies, JsonObject *json)
{
  for (guint i = 0; allies->amount > 0 && i < allies->troops->len; i++)
    {
      g_autofree char *id = muster_list_json_make_id ("r");
      g_autoptr (GPtrArray) troops = g_ptr_array_new ();
      MusterProviso spend = *allies;

      g_ptr_array_add (troops, allies->troops->pdata[i]);
      spend.kind = MUSTER_PROVISO_MINIMUM_SPEND;
      spend.id = id;
      spend.text = (char *) "";
      spend.troops = troops;
      write_rule (&spend, json, begin_item (&spend, json));
    }
}

/* The option is not in the proviso's list yet, so the condition is worded here. */
static void
add_effect_of_option (const MusterProviso *effect,
                      JsonObject *json,
                      const char *id,
                      const char *name)
{
  JsonObject *item = begin_item (effect, json);
  g_autofree char *changes = muster_proviso_compose (effect);
  /* Translators: sentences on what changes, and the name of an option. */
  g_autofree char *text = g_strdup_printf (_ ("%s This applies only with “%s”."), changes, name);

  if (*changes == '\0')
    {
      muster_json_remove_item (json, "effects", effect->id);
      return;
    }

  write_changes (effect, json, item);
  json_object_set_string_member (add_clause (item), "option", id);
  json_object_set_string_member (item, "text", text);
}

static void
add_raise (const MusterProviso *option, JsonObject *json)
{
  g_autoptr (MusterProviso) effect = muster_proviso_new (option->list, MUSTER_PROVISO_EFFECT);

  memcpy (effect->raise, option->raise, sizeof effect->raise);
  add_effect_of_option (effect, json, option->id, option->text);
}

/* With @taken, the list lacks the rows that belong only to the other choices. */
static void
add_absence (const MusterProviso *option, const MusterProvisoChoice *taken, JsonObject *json)
{
  g_autoptr (MusterProviso) effect = muster_proviso_new (option->list, MUSTER_PROVISO_EFFECT);
  MusterTroops *absent = muster_proviso_get_troops (effect, 0);
  g_autofree char *choice_name = muster_proviso_name_choice (taken);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), option->text, choice_name);

  for (guint i = 0; i < option->choices->len; i++)
    {
      const MusterProvisoChoice *other = option->choices->pdata[i];

      for (guint j = 0; j < option->list->slots->len; j++)
        absent->ticked[j] |= other->troops->ticked[j] && !taken->troops->ticked[j];
    }

  effect->parts = muster_troops_count (absent) > 0 ? MUSTER_PATCH_COUNT : 0;
  add_effect_of_option (effect, json, taken->id, name);
}

static void
add_implied (const MusterProviso *self, JsonObject *json)
{
  if (self->kind == MUSTER_PROVISO_ONE_OF)
    add_spends (self, json);
  if (self->kind == MUSTER_PROVISO_SWITCH)
    add_raise (self, json);
  for (guint i = 0; i < self->choices->len; i++)
    add_absence (self, self->choices->pdata[i], json);
}

static void
forget_lost_choices (const MusterProviso *self,
                     JsonObject *json,
                     JsonObject *option,
                     GPtrArray *lost)
{
  const MusterTerm *choices = muster_list_find_slot (self->list, self->id)->choices;

  for (; choices->id != NULL; choices++)
    if (muster_json_find_item (option, "choices", choices->id, NULL) == NULL)
      g_ptr_array_extend_and_steal (lost, muster_list_json_forget (json, choices->id));
}

static gboolean
shows_text (JsonObject *json, const char *text)
{
  static const char *const sections[] = { "restrictions", "effects", "divisions", "notes" };

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      JsonArray *items = json_object_has_member (json, sections[i])
                             ? json_object_get_array_member (json, sections[i])
                             : NULL;

      for (guint j = 0; items != NULL && j < json_array_get_length (items); j++)
        {
          JsonNode *node = json_array_get_element (items, j);

          if (JSON_NODE_HOLDS_OBJECT (node))
            node = json_object_get_member (json_node_get_object (node), "text");
          if (g_str_equal (json_node_get_string (node), text))
            return TRUE;
        }
    }

  return FALSE;
}

GPtrArray *
muster_proviso_write (const MusterProviso *self, JsonObject *json)
{
  GPtrArray *lost = g_ptr_array_new_with_free_func (g_free);
  JsonObject *item = begin_item (self, json);

  if (muster_proviso_is_option (self))
    write_option (self, json, item);
  else
    write_rule (self, json, item);

  if (self->is_new)
    add_implied (self, json);
  else if (self->kind == MUSTER_PROVISO_CHOICE)
    forget_lost_choices (self, json, item, lost);
  muster_list_json_drop_unused_groups (json);

  return lost;
}

MusterList *
muster_proviso_try (const MusterProviso *self)
{
  g_autoptr (JsonObject) json = muster_list_to_json (self->list);

  g_ptr_array_unref (muster_proviso_write (self, json));

  return muster_list_from_json (json, NULL);
}

static gboolean
comes_only_with (const MusterList *list, const MusterSlot *row, const MusterSlot *option)
{
  gboolean comes = FALSE;

  for (guint i = 0; i < list->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (list->swaps, MusterSwap, i);

      if (swap->row == row->index && swap->option != option->index)
        return FALSE;
      comes |= swap->row == row->index;
    }

  return comes && row->profile.count == 0;
}

/* No army could have these rows without the option. */
static void
remove_rows_brought (const MusterProviso *self, JsonObject *json, GPtrArray *lost)
{
  const MusterSlot *option = muster_list_find_slot (self->list, self->id);

  for (guint i = 0; option != NULL && i < self->list->slots->len; i++)
    {
      const MusterSlot *row = muster_list_get_slot (self->list, i);

      if (!comes_only_with (self->list, row, option))
        continue;

      g_ptr_array_extend_and_steal (lost, muster_list_json_forget (json, row->id));
      muster_json_remove_item (json, "core", row->id);
      muster_json_ensure_array (json, "core");
    }
}

GPtrArray *
muster_proviso_remove (const MusterProviso *self, JsonObject *json)
{
  GPtrArray *lost = muster_proviso_is_option (self) ? muster_list_json_forget (json, self->id)
                                                    : g_ptr_array_new ();

  muster_json_remove_item (json, get_section (self), self->id);
  if (muster_proviso_is_option (self))
    remove_rows_brought (self, json, lost);
  muster_list_json_drop_unused_groups (json);

  return lost;
}

void
muster_proviso_settle_note (const MusterProviso *note, JsonObject *json)
{
  muster_list_json_remember_marks (json, note->id, note->text);
  g_ptr_array_unref (muster_proviso_remove (note, json));
  if (!shows_text (json, note->text))
    json_array_add_string_element (muster_json_ensure_array (json, "notes"), note->text);
}
