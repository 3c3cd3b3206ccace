#include "games/armati/text/muster-armati-text-pieces.h"

#include "games/armati/text/muster-armati-text-columns.h"
#include "games/armati/text/muster-armati-text-details.h"
#include "games/armati/text/muster-armati-text-footer.h"
#include "games/armati/text/muster-armati-text-header.h"
#include "import/muster-pattern.h"

#define MAX_CELL_LENGTH 100
#define MAX_CELLS_BEFORE_FV 8
#define MAX_CELLS_AFTER_FV 6

/* One tab could turn back into a comma. */
#define BETWEEN_CELLS "\t\t"

#define COLUMN_NAMES                                                                               \
  "(?:(?:number|num|no|nr|qty|quantity|count|max|of|units?|troops?|type|description|name|key|fv|"  \
  "front|flank|special|prot|protection|weapons?|cost|points|pts|notes?|section|dismount|era|"      \
  "period|army|options|variants)(?![a-z])|[\\s#/().,:;-])"

typedef struct
{
  MusterReading *reading;
  RowStyle *style;
  GArray *pieces;
  guint n_rows;
  MusterColumns columns;
} Scanner;

static Piece *
get_piece (const Scanner *self, guint index)
{
  return &g_array_index (self->pieces, Piece, index);
}

static PieceKind
classify_other (const char *text)
{
  static MusterPattern number = { "^[(+-]? ?\\d{1,4}(?:\\.0+)?\\)?$" };
  static MusterPattern clutter = { "^(?:[\\s=_~:|+-]{3,}|-|o|•|`{3}\\w*|--(?:option|buy) .*)$" };
  static MusterPattern section = {
    "^[\\s=*#_-]*(?:(core)|bonus)(?: (?:army|list|forces?|rows?))?(?: ?\\((?![^()]*max)[^()]*\\))?"
    "(?:[=*_]|" COLUMN_NAMES ")*+$"
  };
  static MusterPattern columns = { "^(?=.*[a-z])" COLUMN_NAMES "++$" };
  FooterKind footer;
  MusterCaptures match;

  if (muster_pattern_find (&number, text, NULL))
    return PIECE_NUMBER;
  if (muster_pattern_find (&clutter, text, NULL))
    return PIECE_CLUTTER;
  if (muster_pattern_find (&section, text, &match))
    return muster_captures_has (&match, 1) ? PIECE_CORE : PIECE_BONUS;
  if (muster_pattern_find (&columns, text, NULL))
    return PIECE_COLUMNS;
  if (muster_armati_header_is_cell (text) || muster_armati_header_has_ratings (text))
    return PIECE_RATINGS;
  if (muster_armati_header_is_fact (text))
    return PIECE_FACT;

  footer = muster_armati_footer_classify (text);
  if (footer == FOOTER_NOT)
    return PIECE_PROSE;
  return footer == FOOTER_TOTALS ? PIECE_TOTALS : PIECE_TERRAIN;
}

static gboolean
is_cell (const Piece *piece)
{
  return (piece->kind == PIECE_PROSE || piece->kind == PIECE_NUMBER ||
          piece->kind == PIECE_COLUMNS || piece->kind == PIECE_CLUTTER) &&
         strlen (piece->text) <= MAX_CELL_LENGTH;
}

/* A page that is copied a cell a line can have the columns' names in the middle of its first row.
 */
static gboolean
is_column_name (const Piece *piece)
{
  return piece->kind == PIECE_CLUTTER ||
         (piece->kind == PIECE_COLUMNS && g_ascii_strcasecmp (piece->text, "key") != 0 &&
          g_ascii_strcasecmp (piece->text, "no") != 0);
}

static void
join (Scanner *self, guint owner, guint first, guint last, const char *text)
{
  Piece *piece = get_piece (self, owner);

  piece->first_line = get_piece (self, first)->first_line;
  piece->last_line = get_piece (self, last)->last_line;
  piece->text = g_string_chunk_insert (self->reading->strings, text);
  for (guint i = first; i <= last; i++)
    if (i != owner)
      get_piece (self, i)->kind = PIECE_JOINED;
}

/* A row with a slip in its FV, a heading and “1 veteran unit 1” are no cells of the next row. */
static gboolean
is_whole_line (const char *text)
{
  static MusterPattern figures = {
    "\\s\\d+\\s*[[({]\\s*\\w\\b|\\d[])}]\\s*\\d|\\s\\+\\s?\\d\\s+[a-z]"
  };
  static MusterPattern finished = { "^\\d.*[a-z](?::|.*\\s\\d{1,2})$" };

  return muster_pattern_find (muster_armati_text_begins_row (text) ? &figures : &finished, text,
                              NULL);
}

/* Goes back from a line with an FV to the nearest number with which the cells make a row. */
static gboolean
gather_start_of_row (Scanner *self, guint index)
{
  Piece *piece = get_piece (self, index);
  g_autoptr (GString) text = g_string_new (piece->text);

  for (guint back = 1; back <= MIN (index, MAX_CELLS_BEFORE_FV); back++)
    {
      const Piece *cell = get_piece (self, index - back);

      if (!is_cell (cell) || is_whole_line (cell->text))
        break;
      if (is_column_name (cell))
        continue;

      g_string_prepend (text, BETWEEN_CELLS);
      g_string_prepend (text, cell->text);
      if (g_ascii_isdigit (*cell->text) && muster_armati_text_find_type (cell->text, -1) == NULL &&
          muster_armati_text_parse_row (self->style, text->str, &piece->row))
        {
          join (self, index, index - back, index, text->str);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
read_row (Scanner *self, guint index)
{
  Piece *piece = get_piece (self, index);
  gboolean is_row = muster_armati_text_parse_row (self->style, piece->text, &piece->row);
  gboolean follows_number = index > 0 && get_piece (self, index - 1)->kind == PIECE_NUMBER;

  if (is_row && (piece->row.has_count || !follows_number))
    return TRUE;

  return gather_start_of_row (self, index) ||
         muster_armati_text_parse_row (self->style, piece->text, &piece->row);
}

static gboolean
read_arranged_row (Scanner *self, Piece *piece, guint n_skipped)
{
  g_autofree char *text =
      muster_armati_text_arrange_columns (&self->columns, piece->text, n_skipped);

  if (text == NULL || !muster_armati_text_parse_row (self->style, text, &piece->row))
    return FALSE;

  piece->text = g_string_chunk_insert (self->reading->strings, text);
  return TRUE;
}

static gboolean
is_weapon (const Scanner *self, guint index, const Piece *row)
{
  static MusterPattern weapon = { "\\b" WEAPON_PATTERN "\\b|\\(\\d+\\)$" };
  const char *text = get_piece (self, index)->text;

  if (g_str_has_suffix (text, ":") || muster_armati_text_is_sentence (text) ||
      muster_armati_text_has_fv (text) || muster_armati_text_begins_row (text) ||
      strchr ("*#", *text) != NULL)
    return FALSE;

  return muster_pattern_find (&weapon, text, NULL) ||
         (row->first_line < row->last_line && index + 1 < self->pieces->len &&
          get_piece (self, index + 1)->kind == PIECE_NUMBER);
}

static gboolean
is_missing_cell (const Scanner *self, guint index, const Piece *row)
{
  const Piece *cell = get_piece (self, index);

  if (cell->kind == PIECE_NUMBER)
    return TRUE;
  if (cell->kind != PIECE_PROSE)
    return FALSE;
  if (!row->row.has_prot && *cell->text == '+')
    return TRUE;
  return *row->row.profile.weapon == '\0' && is_weapon (self, index, row);
}

/* Every row has taken its start by now, so a number that is left is a cost and not a count. */
static void
gather_end_of_row (Scanner *self, guint index)
{
  Piece *piece = get_piece (self, index);

  for (guint i = index + 1; i < MIN (self->pieces->len, index + 1 + MAX_CELLS_AFTER_FV); i++)
    {
      const Piece *cell = get_piece (self, i);
      g_autofree char *text = NULL;
      RowText row;

      if (piece->row.profile.cost != MUSTER_UNKNOWN || !is_cell (cell))
        break;
      if (cell->kind == PIECE_COLUMNS)
        continue;

      text = g_strconcat (piece->text, BETWEEN_CELLS, cell->text, NULL);
      if (!is_missing_cell (self, i, piece) ||
          !muster_armati_text_parse_row (self->style, text, &row))
        break;

      piece->row = row;
      join (self, index, index, i, text);
    }
}

static gboolean
awaits_number (const char *text)
{
  return !g_ascii_isdigit (text[strlen (text) - 1]);
}

static gboolean
continues_ratings (const Piece *next, const char *so_far)
{
  static MusterPattern figures = { "^[\\d\\s*]+$" };

  if (next->kind == PIECE_RATINGS)
    return muster_armati_header_is_cell (next->text) &&
           muster_armati_header_count_ratings (so_far) < 4;

  return is_cell (next) && awaits_number (so_far) &&
         muster_pattern_find (&figures, next->text, NULL);
}

static void
gather_ratings (Scanner *self, guint index)
{
  Piece *piece = get_piece (self, index);
  g_autoptr (GString) text = g_string_new (piece->text);
  guint last = index;

  while (last + 1 < self->pieces->len && text->len < MUSTER_MAX_LINE_LENGTH &&
         continues_ratings (get_piece (self, last + 1), text->str))
    g_string_append_printf (text, BETWEEN_CELLS "%s", get_piece (self, ++last)->text);

  if (muster_armati_header_count_ratings (text->str) > 0)
    join (self, index, index, last, text->str);
  else
    piece->kind = PIECE_PROSE;
}

/* “Core:” and then “94”. */
static void
gather_total (Scanner *self, guint index)
{
  g_autofree char *text = NULL;

  if (index + 1 == self->pieces->len || !is_cell (get_piece (self, index + 1)))
    return;

  text = g_strconcat (get_piece (self, index)->text, " ", get_piece (self, index + 1)->text, NULL);
  if (muster_armati_footer_classify (text) == FOOTER_TOTALS)
    {
      join (self, index, index, index + 1, text);
      get_piece (self, index)->kind = PIECE_TOTALS;
    }
}

static gboolean
add_line (Scanner *self, guint line, GError **error)
{
  Piece added = { PIECE_PROSE, line, line, self->reading->text.lines->pdata[line] };
  guint n_skipped = g_array_index (self->reading->text.n_skipped, guint, line);
  guint index = self->pieces->len;
  Piece *piece;

  g_array_append_val (self->pieces, added);
  piece = get_piece (self, index);
  if (muster_text_line_is_long (piece->text))
    return TRUE;

  if (muster_armati_details_are_in (piece->text))
    piece->kind = PIECE_DETAIL;
  else if (read_arranged_row (self, piece, n_skipped) ||
           (muster_armati_text_has_fv (piece->text) && read_row (self, index)))
    piece->kind = PIECE_ROW;
  else if (muster_armati_text_read_columns (&self->columns, piece->text, n_skipped))
    piece->kind = PIECE_COLUMNS;
  else
    piece->kind = classify_other (piece->text);

  self->n_rows += piece->kind == PIECE_ROW;
  return muster_reader_check_rows (self->n_rows, error);
}

/* In “3 Levy spearmen FT” either end could be the type, and the other rows settle it. */
static void
settle_place_of_types (Scanner *self)
{
  guint n_last = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    n_last += get_piece (self, i)->kind == PIECE_ROW && get_piece (self, i)->row.type_is_last;
  self->style->types_are_last = 2 * n_last > self->n_rows;

  for (guint i = 0; self->style->types_are_last && i < self->pieces->len; i++)
    {
      Piece *piece = get_piece (self, i);
      RowText row;

      if (piece->kind == PIECE_ROW && muster_armati_text_parse_row (self->style, piece->text, &row))
        piece->row = row;
    }
}

static void
drop_joined (Scanner *self)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    if (get_piece (self, i)->kind != PIECE_JOINED)
      *get_piece (self, n_kept++) = *get_piece (self, i);
  g_array_set_size (self->pieces, n_kept);
}

GArray *
muster_armati_text_find_pieces (MusterReading *reading, RowStyle *style, GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Scanner self = { reading, style, pieces };

  for (guint i = 0; i < reading->text.lines->len; i++)
    if (*(const char *) reading->text.lines->pdata[i] != '\0' && !add_line (&self, i, error))
      return NULL;
  if (self.n_rows == 0)
    return NULL;

  for (guint i = 0; i < pieces->len; i++)
    {
      PieceKind kind = get_piece (&self, i)->kind;

      if (kind == PIECE_ROW)
        gather_end_of_row (&self, i);
      else if (kind == PIECE_RATINGS)
        gather_ratings (&self, i);
      else if (kind == PIECE_CORE || kind == PIECE_BONUS)
        gather_total (&self, i);
    }
  drop_joined (&self);
  settle_place_of_types (&self);

  return g_steal_pointer (&pieces);
}
