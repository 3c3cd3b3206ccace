#include "games/acies/text/muster-acies-text-private.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "import/muster-heading.h"

#include <glib/gi18n.h>

/* Rows of words and figures could be any game's, so a header outweighs them all. */
#define WEIGHT_OF_HEADER 10000

static MusterPattern title = { "^\\W*acies(?: cards)?(?:\\s*:\\s*(.*))?$" };
static MusterPattern printout = { "^\\W*acies [\\d.]+ · " };

typedef struct
{
  MusterReading *reading;
  MusterHeading heading;
  MusterColumns columns;
  JsonObject *body; /* the list's “bonus” and “notes” */
  guint n_cards;
  gboolean has_guessed;
} Reader;

static gboolean
is_our_header (GStrv cells)
{
  static MusterPattern ours = { "\\b(?:coh|cohesion|abilities|kind|cards?|encircl\\w+)\\b" };
  static MusterPattern theirs = { "\\b(?:fv|vbu|prot|protection|weapons?)\\b" };
  g_autofree char *line = g_strjoinv (" ", cells);
  MusterColumns columns;

  return muster_pattern_find (&ours, line, NULL) && !muster_pattern_find (&theirs, line, NULL) &&
         muster_acies_read_header (&columns, cells);
}

guint
muster_acies_weigh_line (const char *line)
{
  static MusterPattern kind = { "\\b(?:inf|foot|cav|horse|art|tac|acies|name|card|unit|title)",
                                .is_hot = TRUE };
  /* The other games' rows have more figures, or begin with a count. */
  static MusterPattern few_figures = {
    "^(?:\\d+ ?x )?[^\\d[]*\\d+(?:[.,]00?)?(?:[\\s,;|]+\\d+)?(?:[\\s,;|:]+[^\\d\\s,;|[+-].*)?$"
  };
  g_autoptr (GStringChunk) strings = NULL;
  g_auto (GStrv) cells = NULL;
  MusterColumns columns;
  MusterPatch card;

  if (!muster_pattern_find (&kind, line, NULL))
    return 0;

  cells = muster_acies_split_cells (line);
  if (muster_pattern_find (&title, line, NULL) || muster_pattern_find (&printout, line, NULL) ||
      is_our_header (cells))
    return WEIGHT_OF_HEADER;
  if (muster_acies_read_header (&columns, cells) && columns.len == 3)
    return MUSTER_WEIGHT_SURE;

  strings = g_string_chunk_new (MUSTER_MAX_LINE_LENGTH);
  if (muster_acies_guess_columns (&columns, cells))
    return !g_ascii_isdigit (*line) && strchr (line, '[') == NULL &&
                   muster_acies_read_cells (&columns, cells, strings, &card, NULL)
               ? MUSTER_WEIGHT_SURE
               : 0;

  return muster_pattern_find (&few_figures, line, NULL) &&
                 muster_acies_read_typed (line, strings, &card, NULL)
             ? MUSTER_WEIGHT_LIKELY
             : 0;
}

static MusterItemRole
take_header (Reader *self, GStrv cells, guint line)
{
  if (!muster_acies_has_column (&self->columns, COLUMN_KIND) ||
      !muster_acies_has_column (&self->columns, COLUMN_COST))
    muster_reading_doubt (self->reading, line, MUSTER_DOUBT_FATAL, "columns",
                          _ ("The cards need the columns Name, Kind and Cost."));
  for (guint i = 0; i < self->columns.len; i++)
    if (self->columns.places[i] == COLUMN_OTHER && *cells[i] != '\0')
      muster_reading_doubt (self->reading, line, MUSTER_DOUBT_WARNING, "column",
                            _ ("The column “%s” is left out. Call it Text to keep it."), cells[i]);

  return MUSTER_ITEM_IGNORED;
}

static MusterItemRole
add_card (Reader *self, guint line, const MusterPatch *card)
{
  g_autofree char *id = g_strdup_printf ("card-%u", ++self->n_cards);

  if (*card->values.name == '\0')
    muster_reading_doubt (self->reading, line, MUSTER_DOUBT_WARNING, "card-name",
                          _ ("This card has no name."));
  muster_list_json_set_row (muster_json_add_item (self->body, "bonus", id), &muster_acies, card);

  return MUSTER_ITEM_ROW;
}

/* A card that was left out would be missed only at the table, so a fault in one stops the import.
 */
static MusterItemRole
refuse_card (Reader *self, guint line, const GError *error)
{
  muster_reading_doubt (self->reading, line, MUSTER_DOUBT_FATAL, "card", "%s", error->message);

  return MUSTER_ITEM_UNREAD;
}

/* Returns FALSE, with no error, for a line that is no card. */
static gboolean
read_card (Reader *self, GStrv cells, guint line, MusterPatch *card, GError **error)
{
  static MusterPattern sum = { "^\\W*(?:totals?|sum)\\b[\\W\\d]*$" };
  MusterReading *reading = self->reading;
  const char *text = reading->text.lines->pdata[line];
  g_autoptr (GError) cause = NULL;
  MusterColumns guessed;

  if (muster_pattern_find (&sum, text, NULL))
    return FALSE;
  if (self->columns.len > 0 && g_strv_length (cells) > 1)
    return muster_acies_read_cells (&self->columns, cells, reading->strings, card, error);
  if (muster_acies_guess_columns (&guessed, cells))
    {
      if (!self->has_guessed)
        muster_reading_doubt (
            reading, line, MUSTER_DOUBT_GUESS, "columns-guess",
            _ ("No line names the columns, so they are taken as name, kind, cost, "
               "cohesion, abilities, text and copies."));
      self->has_guessed = TRUE;
      return muster_acies_read_cells (&guessed, cells, reading->strings, card, error);
    }

  if (muster_acies_read_typed (muster_reader_get_line (reading, line), reading->strings, card,
                               &cause))
    return TRUE;
  if (cause->code != MUSTER_ERROR_NOT_FOUND)
    g_propagate_error (error, g_steal_pointer (&cause));

  return FALSE;
}

static MusterItemRole
read_line (Reader *self, GStrv cells, guint line)
{
  static MusterPattern packaging = { "^(?:sep=|```|#|[-=|:\\s]+$)" };
  static MusterPattern fact = { "^(?:(note)|source):\\s*(.+)$" };
  MusterReading *reading = self->reading;
  const char *text = muster_reader_get_line (reading, line);
  g_autoptr (GError) error = NULL;
  MusterCaptures match;
  MusterPatch card;

  /* A card's name may begin as any other line does. */
  if (self->columns.len > 0 &&
      muster_acies_read_cells (&self->columns, cells, reading->strings, &card, NULL))
    return add_card (self, line, &card);

  if (muster_pattern_find (&title, text, &match))
    {
      if (muster_captures_has (&match, 1))
        self->heading.name = muster_captures_keep (&match, 1, reading->strings);
      return MUSTER_ITEM_HEADER;
    }
  if (muster_pattern_find (&fact, text, &match))
    {
      const char *words = muster_captures_keep (&match, 2, reading->strings);

      if (muster_captures_has (&match, 1))
        muster_reader_add_sentence (reading, self->body, "notes", words, line);
      else
        muster_heading_read_source (&self->heading, words, reading->strings);
      return muster_captures_has (&match, 1) ? MUSTER_ITEM_REMARK : MUSTER_ITEM_HEADER;
    }

  if (muster_acies_read_header (&self->columns, cells))
    return take_header (self, cells, line);
  if (read_card (self, cells, line, &card, &error))
    return add_card (self, line, &card);
  if (error != NULL)
    return refuse_card (self, line, error);

  if (muster_pattern_find (&packaging, text, NULL))
    return MUSTER_ITEM_IGNORED;
  if (self->heading.name == NULL && self->columns.len == 0 && self->n_cards == 0)
    {
      self->heading.name = text;
      return MUSTER_ITEM_HEADER;
    }

  muster_reading_doubt (reading, line, MUSTER_DOUBT_WARNING, "unread",
                        _ ("This line is left out, since it gives no kind of card with a cost."));
  return MUSTER_ITEM_UNREAD;
}

static gboolean
add_part (Reader *self, GError **error)
{
  MusterReading *reading = self->reading;
  g_autoptr (JsonObject) json = NULL;
  MusterPart part = { MUSTER_PART_LIST, .n_rows = self->n_cards };

  if (self->heading.name == NULL)
    self->heading.name = "My Cards"; /* untranslated, as the list’s id comes from it */
  json = muster_heading_to_json (&self->heading, reading, 0);
  json_object_set_array_member (json, "bonus",
                                json_array_ref (muster_json_ensure_array (self->body, "bonus")));
  if (json_object_has_member (self->body, "notes"))
    json_object_set_member (json, "notes", json_object_dup_member (self->body, "notes"));
  if (!muster_reader_make_list (&part, json, error))
    return FALSE;

  for (guint i = 0; i < reading->items->len; i++)
    {
      MusterItem *item = &g_array_index (reading->items, MusterItem, i);

      if (item->role == MUSTER_ITEM_ROW)
        item->slot = muster_list_get_slot (part.list, item->row);
    }
  g_array_append_val (reading->parts, part);

  return TRUE;
}

gboolean
muster_acies_read_text (MusterReading *reading, GError **error)
{
  g_autoptr (JsonObject) body = json_object_new ();
  Reader reader = { reading, .body = body };

  /* It lacks the cards that were not bought, and its rows would be misread. */
  if (muster_reader_has_line (reading, &printout))
    {
      g_set_error_literal (
          error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
          _ ("A printed deck list opens only unchanged, with the code at its foot"));
      return FALSE;
    }

  for (guint line = 0; line < reading->text.lines->len; line++)
    {
      MusterItem item = { .first_line = line, .row = reader.n_cards };
      g_auto (GStrv) cells = NULL;

      if (muster_text_is_empty (reading->text.lines->pdata[line]))
        continue;

      cells = muster_acies_take_cells (&reading->text, &line);
      item.last_line = line;
      item.role = read_line (&reader, cells, item.first_line);
      g_array_append_val (reading->items, item);
      if (!muster_reader_check_rows (reader.n_cards, error))
        return FALSE;
    }

  if (reader.n_cards > 0 || muster_reading_find_fatal (reading) != NULL)
    return add_part (&reader, error);

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                       _ ("The text holds no cards: no line gives a name, a kind and a cost"));
  return FALSE;
}
