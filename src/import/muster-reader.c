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

gboolean
muster_reader_has_line (const MusterReading *reading, MusterPattern *pattern)
{
  const GPtrArray *lines = reading->text.lines;

  for (guint i = 0; i < lines->len; i++)
    if (!muster_text_line_is_long (lines->pdata[i]) &&
        muster_pattern_find (pattern, lines->pdata[i], NULL))
      return TRUE;

  return FALSE;
}

int
muster_reader_take_label (const char **text, MusterLineLabel *labels, guint n_labels)
{
  MusterCaptures match;

  for (guint i = 0; i < n_labels; i++)
    if (muster_pattern_find (&labels[i].pattern, *text, &match) && (*text)[match.end[0]] != '\0')
      {
        *text += match.end[0];
        return labels[i].kind;
      }

  return -1;
}

void
muster_reader_ask_checker (MusterReading *reading, guint line, const char *id, const char *words)
{
  muster_reading_doubt (reading, line, MUSTER_DOUBT_WARNING, id,
                        _ ("Muster has taken no account of “%s”."), words)
      ->needs_checker = TRUE;
}

void
muster_reader_offer (
    const MusterReading *reading, MusterDoubt *doubt, const char *label, const char *id, int value)
{
  doubt->offer = label;
  doubt->answer = (MusterAnswer){ reading->parts->len, id, value };
}

void
muster_reader_add_condition (JsonObject *json, const char *option, gboolean is_taken)
{
  JsonObject *clause = json_object_new ();

  json_object_set_string_member (clause, is_taken ? "option" : "not", option);
  json_array_add_object_element (muster_json_ensure_array (json, "when"), clause);
}

const char *
muster_reader_get_row_id (MusterReading *reading, const MusterPart *part, guint row)
{
  return row < part->n_core_rows
             ? muster_reading_printf (reading, "c%u", row + 1)
             : muster_reading_printf (reading, "b%u", row - part->n_core_rows + 1);
}

static MusterList *
make_own_list (JsonObject *json, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), json);
  g_autofree char *canonical = NULL;
  g_autofree char *uuid = NULL;
  g_autofree char *id = NULL;

  json_object_set_string_member (json, "id", "");
  canonical = muster_json_to_canonical (node, (const char *const[]){ NULL }, NULL);
  uuid = muster_file_derive_uuid (canonical, strlen (canonical));
  id = g_strconcat (MUSTER_OWN_LIST_PREFIX, uuid, NULL);
  json_object_set_string_member (json, "id", id);

  return muster_list_from_json (json, error);
}

gboolean
muster_reader_make_list (MusterPart *part, JsonObject *json, GError **error)
{
  guint n_slots;

  part->list = make_own_list (json, error);
  if (part->list == NULL)
    return FALSE;

  n_slots = part->list->slots->len;
  part->purchases = g_new0 (int, n_slots);
  part->points = g_new (int, n_slots);
  part->total = MUSTER_UNKNOWN;
  for (guint i = 0; i < n_slots; i++)
    part->points[i] = MUSTER_UNKNOWN;

  return TRUE;
}

void
muster_reader_link_rows (MusterReading *reading, const MusterPart *part, guint first_item)
{
  for (guint i = first_item; i < reading->items->len; i++)
    {
      MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      if (item->role == MUSTER_ITEM_ROW)
        item->slot =
            muster_list_find_slot (part->list, muster_reader_get_row_id (reading, part, item->row));
    }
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

const char *
muster_reading_keep_prose (MusterReading *reading, const char *text)
{
  return muster_reading_keep (reading, muster_text_lines_to_prose (&reading->text, text, -1));
}
