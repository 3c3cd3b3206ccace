#include "storage/battle/muster-header-json.h"

#include "core/muster-error.h"
#include "storage/battle/muster-battle-file.h"
#include "storage/battle/muster-log-entry-json.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-json-writer.h"
#include "storage/muster-rules-json.h"

#include <glib/gi18n.h>

#define MAX_ID_LENGTH 80
#define MAX_SOURCE_LENGTH 255

static const char *const side_keys[MUSTER_N_SIDES] = { "a", "b" };

/* The armies and the start are most of the line, and have readers of their own. Returns the new
 * text of such a member, and leaves a 0 in its place; or NULL if it is missing or null. */
static char *
cut_member (GString *line, const char *key)
{
  g_autoptr (GBytes) text = g_bytes_new_static (line->str, line->len);
  MusterSpan span = { 0 };
  char *value;

  muster_json_check (text, key, &span, NULL);
  if (span.length == 0 || line->str[span.start] == 'n')
    return NULL;

  value = g_strndup (line->str + span.start, span.length);
  g_string_erase (line, (gssize) span.start, (gssize) span.length);
  g_string_insert_c (line, (gssize) span.start, '0');

  return value;
}

static const MusterGame *
read_game (const MusterJson *root)
{
  MusterJson place = muster_json_member (root, "game");
  const char *id = muster_json_to_string (&place);
  const MusterGame *game = muster_games_lookup (id);

  if (game == NULL || game->play == NULL)
    muster_json_fail (&place, _ ("Muster does not know the game “%s”"), id);

  return game;
}

static char *
read_id (const MusterJson *root)
{
  MusterJson place = muster_json_member (root, "id");

  return place.node != NULL ? g_strdup (muster_json_to_text (&place, MAX_ID_LENGTH)) : NULL;
}

static MusterArmyData *
read_army (const MusterJson *place, const char *text, const MusterGame *game)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MusterArmyData *army = NULL;

  if (*text != '{')
    muster_json_fail (place, _ ("this should be an object, in curly brackets"));
  else if ((army = muster_army_file_parse (contents, &error)) == NULL)
    muster_json_fail (place, "%s", error->message);
  else if (army->list->game != game)
    muster_json_fail (place, _ ("this army is for another game"));

  return army;
}

static void
read_side (MusterBattleHeader *header, const MusterJson *root, guint side, const char *army)
{
  MusterJson sources = muster_json_member (root, "sources");
  MusterJson source = muster_json_member (&sources, side_keys[side]);
  MusterJson place = muster_json_member (root, side_keys[side]);

  if (source.node != NULL)
    header->sources[side] = g_strdup (muster_json_to_text (&source, MAX_SOURCE_LENGTH));

  if (army != NULL)
    header->armies[side] = read_army (&place, army, header->game);
  else if ((side == 0 && !header->game->needs_no_army) || place.node == NULL)
    muster_json_fail (&place, _ ("this is missing"));
}

static void
read_start (MusterBattleHeader *header, const MusterJson *root, char *text)
{
  MusterJson place = muster_json_member (root, "start");

  if (text == NULL)
    muster_json_fail (&place, _ ("this is missing"));
  if (muster_json_failed (root))
    return;

  header->start = muster_log_entry_read (text, place.key, header->game, &root->reader->error);
  if (header->start != NULL && header->start->kind != MUSTER_LOG_ACTION)
    muster_json_fail (&place, _ ("this should be an entry of the kind “action”"));
}

static gboolean
write_army (const MusterArmyData *army, GString *text, GError **error)
{
  g_autoptr (GBytes) contents = muster_army_file_format (army, error);
  g_auto (GStrv) lines = NULL;

  if (contents == NULL)
    return FALSE;

  lines = g_strsplit (g_bytes_get_data (contents, NULL), "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (text->str[text->len - 1] == ',')
        g_string_append_c (text, ' ');
      g_string_append (text, g_strchug (lines[i]));
    }

  return TRUE;
}

static void
write_settings (const MusterBattleHeader *header, const char *id, GString *text)
{
  g_autoptr (JsonObject) object =
      muster_json_new_root (MUSTER_BATTLE_FORMAT, MUSTER_BATTLE_VERSION);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  JsonObject *sources = json_object_new ();

  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    if (header->sources[i] != NULL && g_utf8_validate (header->sources[i], -1, NULL))
      json_object_set_string_member (sources, side_keys[i], header->sources[i]);

  json_object_set_string_member (object, "game", header->game->id);
  muster_json_set_text (object, "id", id);
  json_object_set_object_member (object, "sources", sources);
  muster_rule_values_write (header->rules, object);
  muster_json_append (text, node, 0, 0);
}

gboolean
muster_battle_header_read (MusterBattleHeader *header, char **id, GString *line, GError **error)
{
  g_autofree char *army_a = cut_member (line, side_keys[0]);
  g_autofree char *army_b = cut_member (line, side_keys[1]);
  g_autofree char *start = cut_member (line, "start");
  g_autoptr (JsonNode) node = muster_json_parse_checked (line->str, line->len, error);
  MusterJsonReader reader;
  MusterJson root;

  if (node == NULL)
    return FALSE;

  root = muster_json_reader_begin (&reader, node, NULL);
  muster_json_expect_format (&root, MUSTER_BATTLE_FORMAT, MUSTER_BATTLE_VERSION);
  header->game = read_game (&root);
  *id = read_id (&root);
  if (!muster_json_failed (&root))
    {
      header->rules = muster_rule_values_new (muster_catalogue_get_rules (header->game));
      muster_rule_values_read (header->rules, &root);
      read_side (header, &root, 0, army_a);
      read_side (header, &root, 1, army_b);
      read_start (header, &root, start);
    }

  return muster_json_reader_end (&root, error);
}

gboolean
muster_battle_header_write (const MusterBattleHeader *header,
                            const char *id,
                            GString *text,
                            GError **error)
{
  write_settings (header, id, text);
  g_string_truncate (text, text->len - strlen ("}"));

  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      g_string_append_printf (text, ", \"%s\": ", side_keys[i]);
      if (header->armies[i] == NULL)
        g_string_append (text, "null");
      else if (!write_army (header->armies[i], text, error))
        return FALSE;
    }

  g_string_append (text, ", \"start\": ");
  muster_log_entry_write (header->start, header->game, text);
  g_string_append_c (text, '}');

  return TRUE;
}
