#include "storage/muster-event-file.h"

#include "core/muster-error.h"
#include "core/muster-optional-rules.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-list-json.h"
#include "storage/muster-list-reader-private.h"
#include "storage/muster-rules-json.h"

#include <glib/gi18n.h>

#define MAX_ID_LENGTH 64
#define MAX_REVISION 999999
#define MAX_TEXTS 2000
#define LEVELS_OF_LINES 4

static void
read_lines (GPtrArray *lines, const MusterJson *object, const char *key)
{
  MusterJson array = muster_json_member (object, key);

  for (guint i = 0; i < muster_json_count (&array, MAX_TEXTS); i++)
    {
      MusterJson place = muster_json_element (&array, i);
      g_autofree char *line = muster_json_dup_name (&place);

      if (!g_ptr_array_find_with_equal_func (lines, line, g_str_equal, NULL))
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }
}

/* The id names files, so it holds nothing that could lead out of their folder. */
static void
read_identity (MusterEvent *event, const MusterJson *object)
{
  MusterJson id = muster_json_member (object, "id");
  MusterJson name = muster_json_member (object, "name");
  MusterJson date = muster_json_member (object, "date");

  g_free (event->id);
  event->id = g_strdup (muster_json_to_text (&id, MAX_ID_LENGTH));
  if (*event->id == '\0' || event->id[strspn (event->id, G_CSET_a_2_z G_CSET_DIGITS "-")] != '\0')
    muster_json_fail (&id, _ ("this should be small letters, digits and hyphens"));
  event->revision = muster_json_get_int (object, "revision", 1, MAX_REVISION);
  g_free (event->name);
  event->name = muster_json_dup_name (&name);
  if (date.node == NULL)
    return;

  g_free (event->date);
  event->date = g_strdup (muster_json_to_date (&date));
}

static void
read_statuses (MusterEvent *event, const MusterJson *object)
{
  MusterJson array = muster_json_member (object, "statuses");

  if (array.node != NULL)
    event->statuses = 0;
  for (guint i = 0; i < muster_json_count (&array, MAX_TEXTS); i++)
    {
      MusterJson status = muster_json_element (&array, i);

      event->statuses |= 1U << muster_json_to_term (&status, muster_list_statuses);
    }
}

static void
read_terrain (MusterEvent *event, const MusterJson *object)
{
  MusterJson pieces = muster_json_member (object, "free_terrain");
  g_autoptr (GList) ids = muster_json_list_keys (&pieces);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson place = muster_json_member (&pieces, id->data);
      const MusterType *type = muster_types_lookup (event->game->terrain_types, id->data);

      if (!muster_event_may_give_terrain (event) ||
          (type == NULL && !g_str_equal (id->data, MUSTER_EVENT_CORE_PIECE)))
        muster_json_fail (&place, _ ("%s has no such terrain"), event->game->name);
      muster_event_set_free_terrain (event, type,
                                     muster_json_to_int (&place, 0, MUSTER_MAX_FREE_TERRAIN));
    }
}

/* The organiser vouches for every value. */
static void
read_rules (MusterEvent *event, const MusterJson *object)
{
  MusterJson rules = muster_json_member (object, "rules");
  g_autoptr (GList) ids = muster_json_list_keys (&rules);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      MusterJson place = muster_json_member (&rules, id->data);
      const MusterRule *rule =
          muster_rule_book_find (muster_rule_values_get_book (event->rules), &place, id->data);

      if (rule != NULL)
        muster_rule_values_set (event->rules, rule, muster_rule_read_value (rule, &place),
                                MUSTER_RULE_CONFIRMED);
    }
  muster_event_set_optional_rules (event,
                                   muster_optional_rules_in_force (event->game, event->rules));
}

static MusterEvent *
read_shared (const MusterJson *object)
{
  MusterJson place = muster_json_member (object, "game");
  const MusterGame *game = muster_games_lookup (muster_json_to_string (&place));
  MusterEvent *event;

  if (game == NULL)
    {
      muster_json_fail (&place, _ ("Muster has no game “%s”"), muster_json_to_string (&place));
      return NULL;
    }

  event = muster_event_new (game, muster_catalogue_get_rules (game));
  read_identity (event, object);
  event->edition = muster_json_has (object, "edition")
                       ? &game->editions[muster_json_get_term (object, "edition", game->editions)]
                       : NULL;
  event->budget = muster_json_get_int_or (object, "budget", 0, MUSTER_MAX_BUDGET, MUSTER_UNKNOWN);
  if (event->budget != MUSTER_UNKNOWN && !muster_game_has_points (game))
    muster_json_fail (object, _ ("%s has no points, so an event has no “budget”"), game->name);
  read_lines (event->periods, object, "periods");
  event->years = muster_list_read_years (object);
  read_statuses (event, object);
  read_lines (event->allowed, object, "allowed");
  read_lines (event->barred, object, "barred");
  read_terrain (event, object);
  read_rules (event, object);

  return event;
}

static void
read_lists (MusterEvent *event, const MusterJson *root)
{
  MusterJson array = muster_json_member (root, "lists");

  for (guint i = 0; i < muster_json_count (&array, MUSTER_MAX_EVENT_LISTS); i++)
    {
      MusterJson place = muster_json_element (&array, i);
      g_autoptr (MusterList) list = muster_list_from_element (&place);

      if (list == NULL)
        return;

      if (list->game != event->game)
        muster_json_fail (&place, _ ("this list is for %s, and the event is for %s"),
                          list->game->name, event->game->name);
      if (muster_event_lookup_list (event, list->id) != NULL)
        muster_json_fail (&place, _ ("the id “%s” is taken"), list->id);
      g_hash_table_insert (event->list_hashes, g_strdup (list->id), g_strdup (list->hash));
      g_ptr_array_add (event->lists, g_steal_pointer (&list));
    }
}

static void
write_sources (const MusterEvent *event, JsonObject *object)
{
  JsonArray *statuses;

  muster_json_add_strings (object, "periods", event->periods);
  if (event->years.known)
    {
      json_array_add_int_element (muster_json_ensure_array (object, "years"), event->years.first);
      json_array_add_int_element (muster_json_ensure_array (object, "years"), event->years.last);
    }

  statuses = muster_json_ensure_array (object, "statuses");
  for (guint i = 0; muster_list_statuses[i].id != NULL; i++)
    if (event->statuses & 1U << i)
      json_array_add_string_element (statuses, muster_list_statuses[i].id);
  muster_json_add_strings (object, "allowed", event->allowed);
  muster_json_add_strings (object, "barred", event->barred);
}

static void
write_shared (const MusterEvent *event, JsonObject *object)
{
  json_object_set_string_member (object, "id", event->id);
  json_object_set_int_member (object, "revision", event->revision);
  json_object_set_string_member (object, "name", event->name);
  muster_json_set_text (object, "date", event->date);
  json_object_set_string_member (object, "game", event->game->id);
  if (event->edition != NULL)
    json_object_set_string_member (object, "edition", event->edition->id);
  if (event->budget != MUSTER_UNKNOWN)
    json_object_set_int_member (object, "budget", event->budget);
  write_sources (event, object);
  for (guint i = 0; i < event->free_terrain->len; i++)
    {
      const MusterFreeTerrain *piece = &g_array_index (event->free_terrain, MusterFreeTerrain, i);

      json_object_set_int_member (muster_json_ensure_object (object, "free_terrain"),
                                  piece->type != NULL ? piece->type->id : MUSTER_EVENT_CORE_PIECE,
                                  piece->count);
    }
  muster_rule_values_write (event->rules, object);
  json_object_remove_member (object, "confirmed");
}

gboolean
muster_event_file_sniff (GBytes *contents)
{
  return muster_json_sniff (contents, MUSTER_EVENT_FORMAT);
}

MusterEvent *
muster_event_file_parse (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse (contents, error);
  g_autoptr (MusterEvent) event = NULL;
  MusterJsonReader reader;
  MusterJson root;

  if (node == NULL)
    return NULL;

  root = muster_json_reader_begin (&reader, node, NULL);
  muster_json_expect_format (&root, MUSTER_EVENT_FORMAT, MUSTER_EVENT_VERSION);
  event = read_shared (&root);
  if (event != NULL)
    read_lists (event, &root);

  return muster_json_reader_end (&root, error) ? g_steal_pointer (&event) : NULL;
}

GBytes *
muster_event_file_format (const MusterEvent *event, GError **error)
{
  g_autoptr (JsonObject) object = muster_json_new_root (MUSTER_EVENT_FORMAT, MUSTER_EVENT_VERSION);
  g_autoptr (MusterEvent) copy = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (!muster_json_check_name (event->name, error))
    return NULL;

  write_shared (event, object);
  for (guint i = 0; i < event->lists->len; i++)
    json_array_add_object_element (muster_json_ensure_array (object, "lists"),
                                   muster_list_to_json (event->lists->pdata[i]));

  contents = muster_json_format (object, LEVELS_OF_LINES);
  if (g_bytes_get_size (contents) > MUSTER_MAX_FILE_SIZE)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                           _ ("The event would be too large to open. Put fewer lists in it"));
      return NULL;
    }

  copy = muster_event_file_parse (contents, error);

  return copy != NULL ? g_steal_pointer (&contents) : NULL;
}

MusterEvent *
muster_event_file_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = muster_file_read (path, error);
  MusterEvent *event = contents != NULL ? muster_event_file_parse (contents, error) : NULL;

  if (event == NULL)
    muster_file_prefix_error (error, path);

  return event;
}

MusterEvent *
muster_event_terms_read (const MusterJson *object)
{
  g_autoptr (MusterEvent) event = read_shared (object);
  MusterJson hashes = muster_json_member (object, "list_hashes");
  g_autoptr (GList) ids = muster_json_list_keys (&hashes);

  for (const GList *id = ids; event != NULL && id != NULL; id = id->next)
    g_hash_table_insert (event->list_hashes, g_strdup (id->data),
                         g_strdup (muster_json_get_string (&hashes, id->data)));

  return muster_json_failed (object) ? NULL : g_steal_pointer (&event);
}

JsonObject *
muster_event_terms_write (const MusterEvent *event)
{
  JsonObject *object = json_object_new ();
  g_autoptr (GList) ids =
      g_list_sort (g_hash_table_get_keys (event->list_hashes), (GCompareFunc) g_strcmp0);

  write_shared (event, object);
  for (const GList *id = ids; id != NULL; id = id->next)
    json_object_set_string_member (muster_json_ensure_object (object, "list_hashes"), id->data,
                                   g_hash_table_lookup (event->list_hashes, id->data));

  return object;
}
