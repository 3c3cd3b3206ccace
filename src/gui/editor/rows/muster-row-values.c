#include "gui/editor/rows/muster-row-values.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "gui/editor/rows/muster-field-text.h"
#include "storage/muster-typed-row.h"
#include "storage/proviso/muster-exchange.h"

#include <glib/gi18n.h>

static const MusterSlot *
get_slot (const MusterListValue *self, const MusterList *list)
{
  return muster_list_find_slot (list, self->slot_id);
}

static JsonObject *
get_json (const MusterListValue *self, const MusterList *list, JsonObject *json)
{
  return muster_row_get_json (json, get_slot (self, list));
}

static gboolean
are_equal (const MusterField *field, const MusterProfile *a, const MusterProfile *b)
{
  return memcmp (&a->stats[field->stat], &b->stats[field->stat],
                 MAX (field->length, 1) * sizeof (int)) == 0;
}

static char *
get_field (const MusterListValue *self, const MusterList *list)
{
  const MusterField *field = self->field;
  const MusterProfile *profile = &get_slot (self, list)->profile;
  const int *stats = &profile->stats[field->stat];

  if (!field->required && are_equal (field, profile, &(MusterProfile){ 0 }))
    return NULL;
  if (field->kind == MUSTER_FIELD_FLAG)
    return g_strdup (MUSTER_VALUE_SET);
  if (field->kind == MUSTER_FIELD_CHOICE)
    return g_strdup (field->choices[*stats - 1].id);
  return muster_field_format_numbers (list->game, field, stats);
}

static gboolean
set_field (const MusterListValue *self,
           const MusterList *list,
           JsonObject *json,
           const char *text,
           GError **error)
{
  const MusterField *field = self->field;
  const MusterSlot *slot = get_slot (self, list);
  JsonObject *object = get_json (self, list, json);
  MusterPatch patch = { .parts = muster_field_get_parts (field) };
  gboolean is_as_row =
      muster_slot_is_variant (slot) && *text == '\0' && field->kind != MUSTER_FIELD_FLAG;

  if (!is_as_row && !muster_field_parse (field, text, &patch.values.stats[field->stat], error))
    return FALSE;

  if (!muster_slot_is_variant (slot))
    muster_list_json_set_row (object, list->game, &patch);
  else if (is_as_row ||
           are_equal (field, &patch.values, &muster_list_get_slot (list, slot->row)->profile))
    json_object_remove_member (object, field->id);
  else
    muster_list_json_set_patch (object, list->game, &patch);

  return TRUE;
}

static char *
get_count (const MusterListValue *self, const MusterList *list)
{
  return muster_value_format_number (get_slot (self, list)->profile.count);
}

static char *
get_cost (const MusterListValue *self, const MusterList *list)
{
  const MusterSlot *slot = get_slot (self, list);

  if (muster_slot_is_fixed (slot) && slot->profile.cost == 0)
    return NULL;
  return muster_value_format_number (slot->profile.cost);
}

static gboolean
set_count_or_cost (const MusterListValue *self,
                   const MusterList *list,
                   JsonObject *json,
                   const char *text,
                   GError **error)
{
  const MusterSlot *slot = get_slot (self, list);
  gboolean may_be_empty = muster_slot_is_variant (slot) ||
                          (list->game->has_collections && self->get == get_count) ||
                          (muster_slot_is_fixed (slot) && self->get == get_cost);

  if (*text == '\0' && !may_be_empty)
    return muster_value_parse_number (text, 0, MUSTER_MAX_COUNT, &(int){ 0 }, error);
  return muster_value_put_count (get_json (self, list, json), self->key, text, error);
}

static char *
get_type (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_slot (self, list)->profile.type->id);
}

static gboolean
is_called (const MusterType *type, const char *text)
{
  return g_ascii_strcasecmp (type->id, text) == 0 ||
         (type->alias != NULL && g_ascii_strcasecmp (type->alias, text) == 0);
}

static const MusterType *
find_type (const MusterList *list, const char *text)
{
  for (guint i = 0; i < list->types->len; i++)
    if (is_called (list->types->pdata[i], text))
      return list->types->pdata[i];
  for (const MusterType *type = list->game->troop_types; type->id != NULL; type++)
    if (is_called (type, text))
      return type;

  return NULL;
}

static gboolean
set_type (const MusterListValue *self,
          const MusterList *list,
          JsonObject *json,
          const char *text,
          GError **error)
{
  const MusterType *type = find_type (list, text);
  g_autoptr (GString) ids = g_string_new (NULL);

  if (type != NULL || (*text == '\0' && muster_slot_is_variant (get_slot (self, list))))
    {
      muster_json_set_text (get_json (self, list, json), self->key, type != NULL ? type->id : NULL);
      return TRUE;
    }

  for (type = list->game->troop_types; type->id != NULL; type++)
    muster_text_join (ids, ", ", type->id);
  for (guint i = 0; i < list->types->len; i++)
    muster_text_join (ids, ", ", ((const MusterType *) list->types->pdata[i])->id);

  if (list->game->has_collections)
    return muster_fail (error, _ ("Type one of: %s"), ids->str);

  return muster_fail (error, _ ("The troop types are %s. Add a new one under Details."), ids->str);
}

static char *
get_name (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_slot (self, list)->profile.name);
}

static char *
get_weapon (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_slot (self, list)->profile.weapon);
}

static char *
get_heading (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_slot (self, list)->under);
}

static char *
get_variant_text (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (get_slot (self, list)->text);
}

static gboolean
set_words (const MusterListValue *self,
           const MusterList *list,
           JsonObject *json,
           const char *text,
           GError **error)
{
  if (*text == '\0' && self->get == get_variant_text)
    return muster_fail (error, _ ("A variant needs a few words to tell it from its row."));

  return muster_value_put_words (get_json (self, list, json), self->key, text,
                                 MUSTER_MAX_LIST_TEXT_LENGTH, error);
}

/* A variant's description follows its weapon, until the player writes one. */
static gboolean
set_weapon (const MusterListValue *self,
            const MusterList *list,
            JsonObject *json,
            const char *text,
            GError **error)
{
  const MusterSlot *slot = get_slot (self, list);
  g_autofree char *numbered = g_strdup_printf (_ ("Variant %u"), slot->index - slot->row);
  g_autofree char *before = muster_variant_describe_weapon (slot->profile.weapon);
  g_autofree char *after = muster_variant_describe_weapon (text);

  if (muster_slot_is_variant (slot) && *text != '\0' &&
      (g_str_equal (slot->text, numbered) || g_str_equal (slot->text, before)))
    json_object_set_string_member (get_json (self, list, json), "text", after);

  return set_words (self, list, json, text, error);
}

static void
append_printed_fields (GArray *values, const MusterGame *game, gboolean numbers)
{
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (field->section == NULL && (field->kind == MUSTER_FIELD_NUMBER) == numbers)
      {
        MusterListValue value = muster_row_value_for_field (field, NULL);

        g_array_append_val (values, value);
      }
}

GArray *
muster_row_values_collect_printed (const MusterGame *game)
{
  gboolean has_points = muster_game_has_points (game);
  MusterListValue first[] = {
    { _ ("Units"),
      has_points ? _ ("In the core, the units in the army. Otherwise, the most that may be bought")
                 : _ ("The units in the army as listed; 0 for a row that only an option brings in"),
      .kind = MUSTER_VALUE_FIGURES, .get = get_count, .set = set_count_or_cost, .key = "count" },
    { muster_game_say (game, "type", _ ("Type")), .kind = MUSTER_VALUE_FIGURES, .get = get_type,
      .set = set_type, .key = "type" },
    { _ ("Name"), .get = get_name, .set = set_words, .key = "name" },
  };
  MusterListValue last[] = {
    { _ ("Weapon"), .get = get_weapon, .set = set_weapon, .key = "weapon" },
    { _ ("Cost"), _ ("Points a unit"), .kind = MUSTER_VALUE_FIGURES, .get = get_cost,
      .set = set_count_or_cost, .key = "cost" },
  };
  GArray *values = g_array_new (FALSE, FALSE, sizeof (MusterListValue));

  if (game->has_collections)
    {
      /* Translators: a column with the number of copies of a card that the player owns. */
      first[0].name = C_ ("copies", "Own");
      first[0].description = _ ("The copies that you own. Leave it empty for no limit");
      first[0].absent = "–";
      last[0].name = _ ("Text");
      last[0].key = muster_game_get_weapon_key (game);
    }

  g_array_append_vals (values, first, G_N_ELEMENTS (first));
  append_printed_fields (values, game, FALSE);
  append_printed_fields (values, game, TRUE);

  return g_array_append_vals (values, last, has_points ? G_N_ELEMENTS (last) : 1);
}

MusterListValue
muster_row_value_for_field (const MusterField *field, const char *slot_id)
{
  static const MusterValueKind kinds[] = {
    [MUSTER_FIELD_NUMBER] = MUSTER_VALUE_FIGURES,
    [MUSTER_FIELD_FLAG] = MUSTER_VALUE_FLAG,
    [MUSTER_FIELD_CHOICE] = MUSTER_VALUE_CHOICE,
  };

  return (MusterListValue){
    .name = _ (field->name),
    .description = field->description != NULL ? _ (field->description) : NULL,
    .absent = field->required ? NULL : "–",
    .kind = kinds[field->kind],
    .choices = field->choices,
    .get = get_field,
    .set = set_field,
    .key = field->id,
    .slot_id = g_intern_string (slot_id),
    .field = field,
  };
}

MusterListValue
muster_row_value_for_heading (const char *slot_id)
{
  return (MusterListValue){ _ ("Sub-heading"),  .absent = _ ("None"),
                            .get = get_heading, .set = set_words,
                            .key = "under",     .slot_id = g_intern_string (slot_id) };
}

MusterListValue
muster_row_value_for_variant_text (const char *slot_id)
{
  return (MusterListValue){ _ ("Description"), .get = get_variant_text, .set = set_words,
                            .key = "text", .slot_id = g_intern_string (slot_id) };
}

const MusterColumn *
muster_row_value_find_column (const MusterListValue *value, const MusterGame *game)
{
  return muster_game_find_column (game, value->key);
}

char *
muster_row_describe_rest (const MusterGame *game, const MusterProfile *profile)
{
  GString *text = g_string_new (NULL);

  for (const MusterField *field = game->fields; field->id != NULL; field++)
    {
      const int *stats = &profile->stats[field->stat];
      g_autofree char *said = NULL;

      if (field->section == NULL || are_equal (field, profile, &(MusterProfile){ 0 }))
        continue;

      muster_text_join (text, " · ", _ (field->name));
      if (field->kind == MUSTER_FIELD_NUMBER)
        said = muster_field_format_numbers (game, field, stats);
      else if (field->kind == MUSTER_FIELD_CHOICE)
        said = g_strdup (_ (field->choices[*stats - 1].name));
      muster_text_join (text, ": ", said);
    }

  return g_string_free (text, FALSE);
}

gboolean
muster_row_has_two_sections (const MusterGame *game)
{
  return muster_game_has_points (game) && !game->has_collections;
}

const char *
muster_row_name_section (const MusterGame *game, MusterSlotKind kind)
{
  if (!muster_game_has_points (game))
    return _ ("Army");
  return kind == MUSTER_SLOT_CORE ? _ ("Core") : muster_game_say (game, "rows", _ ("Bonus"));
}

char *
muster_row_describe_arrival (const MusterList *list, const MusterSlot *row)
{
  const MusterSwap *swap = muster_exchange_find_arrival (list, row);

  if (!muster_slot_is_fixed (row) || row->profile.count > 0 ||
      (swap == NULL && muster_game_has_points (list->game)))
    return g_strdup ("");
  if (swap == NULL)
    return g_strdup (_ ("No option brings it in"));
  return g_strdup_printf (_ ("Comes with “%s”"),
                          muster_list_get_slot (list, swap->option)->profile.name);
}

JsonArray *
muster_row_get_section (JsonObject *json, MusterSlotKind kind)
{
  return muster_json_ensure_array (json, kind == MUSTER_SLOT_CORE ? "core" : "bonus");
}

JsonObject *
muster_row_get_json (JsonObject *json, const MusterSlot *slot)
{
  JsonObject *row =
      json_array_get_object_element (muster_row_get_section (json, slot->kind), slot->number - 1);

  if (!muster_slot_is_variant (slot))
    return row;
  return json_array_get_object_element (json_object_get_array_member (row, "variants"),
                                        slot->index - slot->row - 1);
}
