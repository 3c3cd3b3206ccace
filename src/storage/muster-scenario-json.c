#include "storage/muster-scenario-json.h"

#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

static const char *const side_ids[MUSTER_N_SIDES] = { "a", "b" };

static JsonObject *
get_side (JsonObject *json, int side)
{
  return muster_json_get_item (json, "sides", side);
}

static void
set_flag (JsonObject *json, int side, const char *id, gboolean is_set)
{
  JsonObject *ratings = muster_json_ensure_object (get_side (json, side), "ratings");

  if (is_set)
    json_object_set_boolean_member (ratings, id, TRUE);
  else
    json_object_remove_member (ratings, id);
}

static JsonObject *
new_json (const MusterGame *game, const MusterTerm *edition, const char *name, gboolean is_bare)
{
  JsonObject *json = muster_list_json_new (game, name);

  json_object_remove_member (json, "ratings");
  json_object_remove_member (json, "bonus");
  json_object_set_string_member (json, "edition", edition->id);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      json_array_add_object_element (muster_json_ensure_array (json, "sides"), json_object_new ());
      muster_scenario_json_set_side_name (json, side, side == 0 ? _ ("Side A") : _ ("Side B"));
    }

  for (const MusterRating *rating = game->ratings; rating->id != NULL; rating++)
    for (int side = 0; side < MUSTER_N_SIDES; side++)
      if (rating->kind == MUSTER_RATING_LISTED)
        muster_scenario_json_set_rating (json, side, rating, is_bare ? 0 : rating->usual);
      else if (rating->is_exclusive)
        muster_scenario_json_set_rating (json, side, rating, side == 0);

  return json;
}

static gboolean
is_row_of (JsonObject *row, int side, const MusterType *type)
{
  return g_str_equal (json_object_get_string_member (row, "side"), side_ids[side]) &&
         g_str_equal (json_object_get_string_member (row, "type"), type->id);
}

MusterList *
muster_scenario_new (const MusterGame *game, const MusterTerm *edition)
{
  g_autoptr (JsonObject) json = new_json (game, edition, _ ("New Scenario"), FALSE);

  return muster_list_from_json (json, NULL);
}

MusterList *
muster_scenario_new_bare (const MusterGame *game, const MusterTerm *edition)
{
  g_autoptr (JsonObject) json = new_json (game, edition, _ ("Combat Resolver"), TRUE);

  json_object_set_string_member (json, "id", MUSTER_BARE_SCENARIO_ID);

  return muster_list_from_json (json, NULL);
}

MusterList *
muster_scenario_new_version (const MusterList *original)
{
  g_autoptr (JsonObject) json = muster_list_to_json (original);
  g_autofree char *id = g_strconcat (MUSTER_OWN_LIST_PREFIX, original->id, NULL);

  json_object_set_string_member (json, "id", id);
  /* They speak of Muster's copy. What the player's still lacks shows in its figures. */
  json_object_remove_member (json, "gaps");

  return muster_list_from_json (json, NULL);
}

MusterList *
muster_scenario_get_original (const MusterList *list)
{
  MusterList *original = muster_list_is_scenario (list) && muster_list_is_own (list)
                             ? muster_catalogue_lookup (list->id + strlen (MUSTER_OWN_LIST_PREFIX))
                             : NULL;

  return original != NULL && original->game == list->game ? original : NULL;
}

MusterList *
muster_scenario_get_current (MusterOwnLists *lists, MusterList *list)
{
  g_autofree char *id = g_strconcat (MUSTER_OWN_LIST_PREFIX, list->id, NULL);
  MusterList *version = muster_list_is_scenario (list) ? muster_own_lists_lookup (lists, id) : NULL;

  return version != NULL && muster_scenario_get_original (version) != NULL ? version : list;
}

void
muster_scenario_json_set_side_name (JsonObject *json, int side, const char *name)
{
  json_object_set_string_member (get_side (json, side), "name", name);
}

void
muster_scenario_json_set_rating (JsonObject *json, int side, const MusterRating *rating, int value)
{
  if (rating->kind == MUSTER_RATING_FLAG)
    set_flag (json, side, rating->id, value);
  else if (value == MUSTER_UNKNOWN)
    json_object_remove_member (muster_json_ensure_object (get_side (json, side), "ratings"),
                               rating->id);
  else
    json_object_set_int_member (muster_json_ensure_object (get_side (json, side), "ratings"),
                                rating->id, value);

  if (rating->is_exclusive)
    set_flag (json, 1 - side, rating->id, !value);
}

void
muster_scenario_json_set_count (JsonObject *json, int side, const MusterType *type, int count)
{
  JsonArray *rows = muster_json_ensure_array (json, "core");
  JsonObject *kept = NULL;

  for (guint i = 0; i < json_array_get_length (rows);)
    {
      JsonObject *row = json_array_get_object_element (rows, i);

      if (kept == NULL && count > 0 && is_row_of (row, side, type))
        kept = row;
      if (row != kept && is_row_of (row, side, type))
        json_array_remove_element (rows, i);
      else
        i++;
    }

  if (count > 0 && kept == NULL)
    {
      g_autofree char *id = muster_list_json_make_id ("c");

      kept = muster_json_add_item (json, "core", id);
      json_object_set_string_member (kept, "side", side_ids[side]);
      json_object_set_string_member (kept, "type", type->id);
    }
  if (kept != NULL)
    json_object_set_int_member (kept, "count", count);
}

void
muster_scenario_json_set_edition (JsonObject *json, const MusterGame *game, guint edition)
{
  json_object_set_string_member (json, "edition", game->editions[edition].id);
  for (const MusterRating *rating = game->ratings; rating->id != NULL; rating++)
    if (rating->kind == MUSTER_RATING_FLAG && rating->editions != 0 &&
        !(rating->editions & (1U << edition)))
      for (int side = 0; side < MUSTER_N_SIDES; side++)
        set_flag (json, side, rating->id, FALSE);
}

void
muster_scenario_json_set_year (JsonObject *json, int year)
{
  json_object_remove_member (json, "years");
  for (int i = 0; year != MUSTER_UNKNOWN && i < 2; i++)
    json_array_add_int_element (muster_json_ensure_array (json, "years"), year);
}

void
muster_scenario_json_set_notes (JsonObject *json, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  json_object_remove_member (json, "notes");
  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0')
      json_array_add_string_element (muster_json_ensure_array (json, "notes"), lines[i]);
}
