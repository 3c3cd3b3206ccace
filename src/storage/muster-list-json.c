#include "storage/muster-list-json.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

static gboolean
is_unset (const MusterField *field, const int *stats)
{
  for (guint i = 0; i < MAX (field->length, 1); i++)
    if (stats[i] != 0)
      return FALSE;

  return TRUE;
}

static void
set_numbers (JsonObject *object, const char *key, const int *numbers, guint length)
{
  JsonArray *array = json_array_sized_new (length);

  for (guint i = 0; i < length; i++)
    json_array_add_int_element (array, numbers[i]);
  json_object_set_array_member (object, key, array);
}

static void
set_field (JsonObject *object, const MusterField *field, const int *stats, gboolean is_row)
{
  gboolean can_be_zero = field->kind != MUSTER_FIELD_CHOICE && field->min <= 0;

  if (is_unset (field, stats) && (is_row ? !field->required : !can_be_zero))
    json_object_remove_member (object, field->id);
  else if (field->kind == MUSTER_FIELD_FLAG)
    json_object_set_boolean_member (object, field->id, *stats);
  else if (field->kind == MUSTER_FIELD_CHOICE)
    json_object_set_string_member (object, field->id, field->choices[*stats - 1].id);
  else if (field->length > 0)
    set_numbers (object, field->id, stats, field->length);
  else
    json_object_set_int_member (object, field->id, *stats);
}

static void
set_words (JsonObject *object, const char *key, const char *text, gboolean is_row)
{
  if (is_row)
    muster_json_set_text (object, key, text);
  else
    json_object_set_string_member (object, key, text != NULL ? text : "");
}

static void
set_parts (JsonObject *object, const MusterGame *game, const MusterPatch *patch, gboolean is_row)
{
  const MusterProfile *values = &patch->values;

  if (patch->parts & MUSTER_PATCH_COUNT && values->count == MUSTER_UNKNOWN)
    json_object_remove_member (object, "count");
  else if (patch->parts & MUSTER_PATCH_COUNT)
    json_object_set_int_member (object, "count", values->count);
  if (patch->parts & MUSTER_PATCH_TYPE)
    json_object_set_string_member (object, "type", values->type->id);
  if (patch->parts & MUSTER_PATCH_NAME)
    set_words (object, "name", values->name, is_row);
  for (const MusterField *field = game->fields; field->id != NULL; field++)
    if (patch->parts & muster_field_get_parts (field))
      set_field (object, field, &values->stats[field->stat], is_row);
  if (patch->parts & MUSTER_PATCH_WEAPON)
    set_words (object, muster_game_get_weapon_key (game), values->weapon, is_row);
  if (patch->parts & MUSTER_PATCH_COST)
    json_object_set_int_member (object, "cost", values->cost);
}

JsonObject *
muster_list_to_json (const MusterList *list)
{
  g_autoptr (JsonNode) node = muster_json_parse_checked (list->json, strlen (list->json), NULL);

  return json_node_dup_object (node);
}

MusterList *
muster_list_from_json (JsonObject *json, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), json);
  MusterList *list = muster_list_read (node, NULL, error);

  if (list != NULL)
    muster_catalogue_set_origin (list);

  return list;
}

/* A list has a reader of its own, so what it has read is emptied for the file's. */
MusterList *
muster_list_from_element (const MusterJson *place)
{
  g_autofree char *name = g_strdup_printf ("lists[%u]", place->index);
  MusterList *list = muster_json_failed (place)
                         ? NULL
                         : muster_list_read (place->node, name, &place->reader->error);

  if (list == NULL)
    return NULL;

  muster_catalogue_set_origin (list);
  json_node_take_object (place->node, json_object_new ());

  return list;
}

GBytes *
muster_list_format_file (const MusterList *list, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse_checked (list->json, strlen (list->json), error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (node == NULL)
    return NULL;

  muster_json_append (text, node, 0, 2);
  g_string_append_c (text, '\n');
  if (text->len <= MUSTER_MAX_FILE_SIZE)
    return g_string_free_to_bytes (g_steal_pointer (&text));

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
               _ ("The list’s file would be larger than %d MB"),
               MUSTER_MAX_FILE_SIZE / (1024 * 1024));
  return NULL;
}

JsonObject *
muster_list_json_new (const MusterGame *game, const char *name)
{
  JsonObject *json = json_object_new ();

  json_object_set_string_member (json, "format", MUSTER_LIST_FORMAT);
  json_object_set_int_member (json, "version", MUSTER_LIST_VERSION);
  muster_list_json_make_own (json);
  json_object_set_string_member (json, "game", game->id);
  json_object_set_string_member (json, "edition", game->editions[0].id);
  json_object_set_string_member (json, "name", name);
  json_object_set_string_member (json, "status", muster_list_statuses[MUSTER_STATUS_UNSTATED].id);
  for (const MusterRating *rating = game->ratings; rating->id != NULL; rating++)
    if (rating->kind == MUSTER_RATING_LISTED)
      json_object_set_int_member (muster_json_ensure_object (json, "ratings"), rating->id, 0);
  muster_json_ensure_array (json, "core");
  muster_json_ensure_array (json, "bonus");

  return json;
}

void
muster_list_json_make_own (JsonObject *json)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *id = g_strconcat (MUSTER_OWN_LIST_PREFIX, uuid, NULL);

  json_object_set_string_member (json, "id", id);
}

char *
muster_list_json_make_id (const char *prefix)
{
  return g_strdup_printf ("%s-%08x", prefix, g_random_int ());
}

void
muster_list_json_set_patch (JsonObject *object, const MusterGame *game, const MusterPatch *patch)
{
  set_parts (object, game, patch, FALSE);
}

void
muster_list_json_set_row (JsonObject *row, const MusterGame *game, const MusterPatch *patch)
{
  set_parts (row, game, patch, TRUE);
}
