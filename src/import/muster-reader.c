#include "import/muster-reader.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-file.h"
#include "storage/muster-json-writer.h"

#include <glib/gi18n.h>

#define MAX_ID_STEM 40

gboolean
muster_text_line_is_long (const char *line)
{
  return strnlen (line, MUSTER_MAX_LINE_LENGTH + 1) > MUSTER_MAX_LINE_LENGTH;
}

const MusterType *
muster_text_find_own_type (const MusterList *list, const char *id)
{
  for (guint i = 0; i < list->types->len; i++)
    if (g_ascii_strcasecmp (((const MusterType *) list->types->pdata[i])->id, id) == 0)
      return list->types->pdata[i];

  return NULL;
}

gboolean
muster_reader_check_rows (guint n_rows, GError **error)
{
  if (n_rows > MUSTER_MAX_ROWS)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                 ngettext ("The text has more than %d row", "The text has more than %d rows",
                           MUSTER_MAX_ROWS),
                 MUSTER_MAX_ROWS);

  return n_rows <= MUSTER_MAX_ROWS;
}

MusterList *
muster_reader_make_list (JsonObject *json, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), json);
  g_autofree char *canonical = NULL;
  g_autofree char *uuid = NULL;
  g_autofree char *id = NULL;

  json_object_set_string_member (json, "id", "");
  canonical = muster_json_to_canonical (node, (const char *const[]){ NULL });
  uuid = muster_file_derive_uuid (canonical, strlen (canonical));
  id = g_strconcat (MUSTER_OWN_LIST_PREFIX, uuid, NULL);
  json_object_set_string_member (json, "id", id);

  return muster_list_from_json (json, error);
}

const char *
muster_reader_get_line (MusterReading *reading, guint line)
{
  const MusterTextLines *text = &reading->text;

  if (text->separator != ',' && text->separator != ';')
    return text->lines->pdata[line];

  return muster_reading_keep (reading,
                              muster_text_lines_to_prose (text, text->lines->pdata[line], -1));
}

char *
muster_reader_make_id (const char *words)
{
  g_autofree char *folded = muster_text_to_words (words);
  GString *id = g_string_new (NULL);

  for (const char *c = folded; *c != '\0' && id->len < MAX_ID_STEM; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_printf (id, "%s%c", id->len > 0 && c[-1] == ' ' ? "-" : "", *c);
  if (id->len == 0)
    g_string_append (id, "other");

  return g_string_free (id, FALSE);
}

void
muster_reader_add_sentence (
    MusterReading *reading, JsonObject *json, const char *key, const char *text, guint line)
{
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *cut = g_utf8_substring (text, 0, MIN (length, MUSTER_MAX_LIST_TEXT_LENGTH));
  gboolean has_room = muster_json_count_items (json, key) < MUSTER_MAX_ITEMS;

  if (has_room)
    json_array_add_string_element (muster_json_ensure_array (json, key), cut);
  if (!has_room || length > MUSTER_MAX_LIST_TEXT_LENGTH)
    muster_reading_doubt (
        reading, line, MUSTER_DOUBT_WARNING, "long-note",
        ngettext ("A list holds %d note of %d characters, so not all of this is kept.",
                  "A list holds %d notes of %d characters, so not all of this is kept.",
                  MUSTER_MAX_ITEMS),
        MUSTER_MAX_ITEMS, MUSTER_MAX_LIST_TEXT_LENGTH);
}

void
muster_reader_add_part (MusterReading *reading, const MusterPart *part)
{
  MusterPart added = *part;
  guint n_slots = part->list->slots->len;

  added.purchases = g_new0 (int, n_slots);
  added.points = g_new (int, n_slots);
  added.total = MUSTER_UNKNOWN;
  for (guint i = 0; i < n_slots; i++)
    added.points[i] = MUSTER_UNKNOWN;
  g_array_append_val (reading->parts, added);
}

void
muster_reader_restore_lines (MusterReading *reading, const GPtrArray *written)
{
  for (guint i = 0; i < reading->items->len; i++)
    {
      MusterItem *item = &g_array_index (reading->items, MusterItem, i);
      const char *line = written->pdata[item->first_line];

      if (item->role == MUSTER_ITEM_IGNORED && line != reading->text.lines->pdata[item->first_line])
        item->meaning = muster_reading_keep_prose (reading, line);
    }

  memcpy (reading->text.lines->pdata, written->pdata, written->len * sizeof (gpointer));
}

const char *
muster_reading_keep_prose (MusterReading *reading, const char *text)
{
  return muster_reading_keep (reading, muster_text_lines_to_prose (&reading->text, text, -1));
}
