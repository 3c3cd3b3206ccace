#include "gui/editor/muster-terrain-values.h"

#include <glib/gi18n.h>

/* A type that is not listed cannot be bought, so it is added with a maximum of none. */
static JsonObject *
ensure_piece (JsonObject *json, const char *type)
{
  JsonArray *pieces =
      muster_json_ensure_array (muster_json_ensure_object (json, "terrain"), "bonus");
  JsonObject *piece;

  for (guint i = 0; i < json_array_get_length (pieces); i++)
    {
      piece = json_array_get_object_element (pieces, i);
      if (g_str_equal (json_object_get_string_member (piece, "type"), type))
        return piece;
    }

  piece = json_object_new ();
  json_object_set_string_member (piece, "type", type);
  json_object_set_int_member (piece, "max", 0);
  json_array_add_object_element (pieces, piece);

  return piece;
}

static char *
get_core (G_GNUC_UNUSED const MusterListValue *self, const MusterList *list)
{
  return list->core_terrain != NULL ? g_strdup (list->core_terrain->id) : NULL;
}

static gboolean
set_core (G_GNUC_UNUSED const MusterListValue *self,
          G_GNUC_UNUSED const MusterList *list,
          JsonObject *json,
          const char *text,
          G_GNUC_UNUSED GError **error)
{
  muster_json_set_text (muster_json_ensure_object (json, "terrain"), "core", text);

  return TRUE;
}

static char *
get_max (const MusterListValue *self, const MusterList *list)
{
  return muster_value_format_number (
      self->slot_id != NULL ? muster_list_find_slot (list, self->slot_id)->profile.count
                            : list->max_terrain);
}

static gboolean
set_max (const MusterListValue *self,
         G_GNUC_UNUSED const MusterList *list,
         JsonObject *json,
         const char *text,
         GError **error)
{
  return muster_value_put_count (self->slot_id != NULL
                                     ? ensure_piece (json, self->slot_id)
                                     : muster_json_ensure_object (json, "terrain"),
                                 "max", text, error);
}

static char *
get_region (const MusterListValue *self, const MusterList *list)
{
  return g_strdup (muster_list_find_slot (list, self->slot_id)->text);
}

static gboolean
set_region (const MusterListValue *self,
            G_GNUC_UNUSED const MusterList *list,
            JsonObject *json,
            const char *text,
            GError **error)
{
  return muster_value_put_words (ensure_piece (json, self->slot_id), "region", text,
                                 MUSTER_MAX_LIST_TEXT_LENGTH, error);
}

MusterListValue
muster_terrain_value_for_core (const MusterGame *game)
{
  return (MusterListValue){ _ ("Core piece"),
                            .absent = C_ ("terrain", "None"),
                            .kind = MUSTER_VALUE_CHOICE,
                            .types = game->terrain_types,
                            .get = get_core,
                            .set = set_core };
}

MusterListValue
muster_terrain_value_for_max (const MusterType *type)
{
  return (MusterListValue){
    .name = type != NULL ? _ ("Most pieces") : _ ("Most bonus pieces in all"),
    .absent = _ ("Not known"),
    .kind = MUSTER_VALUE_FIGURES,
    .get = get_max,
    .set = set_max,
    .slot_id = type != NULL ? type->id : NULL,
  };
}

MusterListValue
muster_terrain_value_for_region (const MusterType *type)
{
  return (MusterListValue){ _ ("Region"), .absent = _ ("Any region"), .get = get_region,
                            .set = set_region, .slot_id = type->id };
}
