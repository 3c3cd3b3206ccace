#include "storage/muster-army-file.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-list-reader.h"
#include "storage/muster-postings-json.h"
#include "storage/muster-purchases-json.h"
#include "storage/muster-rules-json.h"

#include <glib/gi18n.h>

#define MAX_CACHED_BYTES (2 * 1024 * 1024)

/* Most of an army's file is its list, and most armies share theirs with others, so each distinct
 * copy is parsed once. */
G_LOCK_DEFINE_STATIC (cache);
static GHashTable *cache; /* a list's text → MusterList */
static gsize cached_bytes;

static MusterList *
recall_list (GBytes *text)
{
  MusterList *list;

  G_LOCK (cache);
  list = cache != NULL ? g_hash_table_lookup (cache, text) : NULL;
  if (list != NULL)
    muster_list_ref (list);
  G_UNLOCK (cache);

  return list;
}

static void
remember_list (GBytes *text, MusterList *list)
{
  gsize size = g_bytes_get_size (text);

  G_LOCK (cache);
  if (cache == NULL)
    cache = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) muster_list_unref);
  if (cached_bytes + size > MAX_CACHED_BYTES)
    {
      g_hash_table_remove_all (cache);
      cached_bytes = 0;
    }
  g_hash_table_insert (cache, g_bytes_new (g_bytes_get_data (text, NULL), size),
                       muster_list_ref (list));
  cached_bytes += size;
  G_UNLOCK (cache);
}

static MusterList *
read_list (JsonNode *node, const char *name, GError **error)
{
  MusterList *list = muster_list_read (node, name, error);

  if (list != NULL)
    muster_catalogue_set_origin (list);

  return list;
}

static MusterList *
parse_list (GBytes *file_text, MusterSpan span, GError **error)
{
  g_autoptr (GBytes) text = g_bytes_new_from_bytes (file_text, span.start, span.length);
  g_autoptr (JsonNode) node = NULL;
  MusterList *list = recall_list (text);

  if (list != NULL)
    return list;

  node = muster_json_parse_checked (g_bytes_get_data (text, NULL), span.length, error);
  list = node != NULL ? read_list (node, "list", error) : NULL;
  if (list != NULL)
    remember_list (text, list);

  return list;
}

/* Parses the file with an empty object in the list's place. */
static JsonNode *
parse_around (GBytes *text, MusterSpan span, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  g_autoptr (GString) rest = g_string_new_len (data, (gssize) span.start);

  if (span.length > 0)
    g_string_append (rest, "{}");
  g_string_append (rest, data + span.start + span.length);

  return muster_json_parse_checked (rest->str, rest->len, error);
}

static void
read_name (char **field, const MusterJson *root, const char *key)
{
  MusterJson place = muster_json_member (root, key);

  if (place.node != NULL)
    muster_text_assign (field, muster_json_to_text (&place, MUSTER_MAX_NAME_LENGTH));
}

static void
read_submitted (MusterArmyData *army, const MusterJson *root)
{
  MusterJson place = muster_json_member (root, "submitted");
  g_autofree char *date = NULL;

  if (place.node == NULL)
    return;

  muster_text_assign (&army->submitted, muster_json_to_string (&place));
  date = muster_army_data_format_submitted (army);
  if (date == NULL)
    muster_json_fail (&place, _ ("this should be a date, as in 2026-03-14"));
}

static void
read_event (MusterArmyData *army, const MusterJson *root)
{
  MusterJson place = muster_json_member (root, "event");
  g_autoptr (MusterEvent) event = place.node != NULL ? muster_event_terms_read (&place) : NULL;

  muster_army_data_set_event (army, event);
}

static MusterArmyData *
read_army (const MusterJson *root, MusterList *list)
{
  MusterArmyData *army = muster_army_data_new_blank (list, muster_catalogue_get_rules (list->game));

  read_name (&army->name, root, "name");
  read_name (&army->player, root, "player");
  read_name (&army->club, root, "club");
  muster_text_assign (&army->notes, muster_json_get_string_or (root, "notes", ""));
  read_submitted (army, root);
  if (muster_game_has_points (army->list->game))
    army->budget = muster_json_get_int (root, "budget", 0, MUSTER_MAX_BUDGET);
  else if (muster_json_get_int_or (root, "budget", 0, MUSTER_MAX_BUDGET, 0) > 0)
    muster_json_fail (root, _ ("%s has no points, so an army has no “budget”"),
                      army->list->game->name);
  muster_rule_values_read (army->rules, root);
  muster_purchases_read (army, root);
  muster_postings_read (army, root);
  read_event (army, root);

  return army;
}

MusterList *
muster_list_file_parse (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse (contents, error);
  g_autoptr (MusterArmyData) army = NULL;

  if (node == NULL)
    return NULL;
  if (!json_object_has_member (json_node_get_object (node), "list"))
    return read_list (node, NULL, error);

  army = muster_army_file_parse (contents, error);
  return army != NULL ? muster_list_ref (army->list) : NULL;
}

MusterArmyData *
muster_army_file_parse (GBytes *contents, GError **error)
{
  g_autoptr (GBytes) text = muster_json_decode (contents, error);
  g_autoptr (JsonNode) node = NULL;
  g_autoptr (MusterList) list = NULL;
  g_autoptr (MusterArmyData) army = NULL;
  MusterSpan span = { 0 };
  MusterJsonReader reader;
  MusterJson root;
  MusterJson place;

  if (text == NULL || !muster_json_check (text, "list", &span, error))
    return NULL;
  node = parse_around (text, span, error);
  if (node == NULL)
    return NULL;

  root = muster_json_reader_begin (&reader, node, NULL);
  muster_json_expect_format (&root, MUSTER_ARMY_FORMAT, MUSTER_ARMY_VERSION);
  place = muster_json_member (&root, "list");
  if (span.length == 0)
    muster_json_fail (&place, _ ("this is missing"));
  if (!muster_json_failed (&root))
    list = parse_list (text, span, &reader.error);
  if (list != NULL)
    army = read_army (&root, list);

  return muster_json_reader_end (&root, error) ? g_steal_pointer (&army) : NULL;
}

GBytes *
muster_army_file_format (const MusterArmyData *army, GError **error)
{
  g_autoptr (JsonObject) object = muster_json_new_root (MUSTER_ARMY_FORMAT, MUSTER_ARMY_VERSION);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!muster_json_check_name (army->name, error) ||
      !muster_json_check_name (army->player, error) ||
      !muster_json_check_name (army->club, error) || !muster_json_check_text (army->notes, error))
    return NULL;

  json_object_set_string_member (object, "name", army->name);
  muster_json_set_text (object, "player", army->player);
  muster_json_set_text (object, "club", army->club);
  muster_json_set_text (object, "submitted", army->submitted);
  muster_json_set_text (object, "notes", army->notes);
  if (muster_game_has_points (army->list->game))
    json_object_set_int_member (object, "budget", army->budget);
  muster_purchases_write (army, object);
  muster_postings_write (army, object);
  muster_rule_values_write (army->rules, object);
  if (army->event != NULL)
    json_object_set_object_member (object, "event", muster_event_terms_write (army->event));

  muster_json_append (text, node, 0, 2);
  g_string_truncate (text, text->len - strlen ("\n}"));
  g_string_append_printf (text, ",\n  \"list\": %s\n}\n", army->list->json);
  if (text->len <= MUSTER_MAX_FILE_SIZE)
    return g_string_free_to_bytes (g_steal_pointer (&text));

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
               _ ("The army’s file would be larger than %d MB"),
               MUSTER_MAX_FILE_SIZE / (1024 * 1024));
  return NULL;
}

GBytes *
muster_army_file_export (const MusterArmyData *army, GError **error)
{
  g_autoptr (MusterArmyData) copy = muster_army_data_copy (army);

  muster_army_data_set_postings (copy, NULL);

  return muster_army_file_format (copy, error);
}

MusterArmyData *
muster_army_file_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = muster_file_read (path, error);
  MusterArmyData *army = contents != NULL ? muster_army_file_parse (contents, error) : NULL;

  if (army == NULL)
    muster_file_prefix_error (error, path);

  return army;
}

gboolean
muster_army_file_save (const MusterArmyData *army, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = muster_army_file_format (army, error);

  if (contents != NULL && muster_file_write (path, contents, error))
    return TRUE;

  muster_file_prefix_error (error, path);
  return FALSE;
}

MusterList *
muster_list_file_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = muster_file_read (path, error);
  MusterList *list = contents != NULL ? muster_list_file_parse (contents, error) : NULL;

  if (list == NULL)
    muster_file_prefix_error (error, path);

  return list;
}
