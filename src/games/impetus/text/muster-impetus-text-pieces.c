#include "games/impetus/text/muster-impetus-text-pieces.h"

#include "core/muster-text.h"
#include "import/muster-columns.h"

#define LABEL(words) "^[#\\s*-]*+(?:" words ")[\\s*]*[:\\t][\\s*]*+"
#define N_FIGURES 4

enum
{
  PLACE_COUNT,
  PLACE_TYPE,
  PLACE_GENERAL,
  PLACE_MOVE,
  PLACE_VBU,
  PLACE_BONUS,
  PLACE_VD,
  PLACE_IMPETUOUS,
  PLACE_WORDS,
  PLACE_OTHER,
  PLACE_UNNAMED,
};

typedef struct
{
  MusterReading *reading;
  GArray *pieces;
  MusterColumns columns;
  gboolean has_spaced_columns;
} Scanner;

static Piece *
get_piece (const Scanner *self, guint index)
{
  return &g_array_index (self->pieces, Piece, index);
}

static gboolean
read_label (Piece *piece)
{
  static MusterPattern any = { "^[#\\s*-]*+[a-z]+\\b" };
  static MusterLineLabel labels[] = {
    { PIECE_TITLE, { LABEL ("army(?: name| list)?|list|title") "(?=[^\\t]+$)" } },
    { PIECE_SOURCE, { LABEL ("source|book") } },
    { PIECE_EDITION, { LABEL ("edition|rules|game") } },
    { PIECE_PLAYER, { LABEL ("player") } },
    { PIECE_CLUB, { LABEL ("club|team") } },
    { PIECE_GAP, { LABEL ("gap|oddity") } },
    { PIECE_NOTE, { LABEL ("notes?") } },
    { PIECE_SPECIAL, { LABEL ("special(?: rules?)?") } },
    { PIECE_SUMS, { LABEL ("sums?") } },
    { PIECE_OPTION, { LABEL ("options?(?: \\d+)?") "|^option (?=\")" } },
    { PIECE_BY_HAND, { "^check by hand(?=:| with)" } },
    { PIECE_TYPE, { "^type (?=\\S+: like )" } },
    { PIECE_VARIANT, { "^variant of row " } },
    { PIECE_ID, { "^--option " } },
  };
  int kind = muster_pattern_find (&any, piece->text, NULL)
                 ? muster_reader_take_label (&piece->text, labels, G_N_ELEMENTS (labels))
                 : -1;

  if (kind >= 0)
    piece->kind = (PieceKind) kind;

  return kind >= 0;
}

static char *
spaces_to_tabs (const char *line, guint n_cells)
{
  GString *cells = g_string_new (NULL);

  for (const char *c = line; *c != '\0'; c++)
    if (*c != ' ' || n_cells == 1)
      g_string_append_c (cells, *c);
    else if (c[1] != ' ')
      {
        g_string_append_c (cells, '\t');
        n_cells--;
      }

  return g_string_free (cells, FALSE);
}

static gboolean
read_columns (Scanner *self, const char *line, guint n_skipped)
{
  static MusterPattern names[] = {
    [PLACE_COUNT] = { "^\\s*(?:number|num|no?|nr|qty|quantity|count|#)(?![a-z])" },
    [PLACE_TYPE] = { "^\\s*(?:(?:troop|unit) )?(?:type|tipo)" },
    [PLACE_GENERAL] = { "^\\s*(?:general|\\(?\\*)" },
    [PLACE_MOVE] = { "^\\s*(?:m|mov|move|movement)\\b" },
    [PLACE_VBU] = { "^\\s*vbu\\b" },
    [PLACE_BONUS] = { "^\\s*(?:i|imp|impetus)\\b" },
    [PLACE_VD] = { "^\\s*vd\\b" },
    [PLACE_IMPETUOUS] = { "^\\s*impetuous" },
    [PLACE_WORDS] = { "^\\s*(?:description|name|units?|troops?|weapons?|notes?|special|remarks?)" },
    [PLACE_OTHER] = { "\\S" },
  };
  static MusterPattern usual = { "\\bM +VBU +I +VD\\b" };
  gboolean is_spaced = strchr (line, '\t') == NULL;
  g_autofree char *cells = is_spaced ? spaces_to_tabs (line, 0) : g_strdup (line);

  if (strpbrk (line, G_CSET_DIGITS) != NULL ||
      !muster_columns_read (&self->columns, cells, n_skipped, names, G_N_ELEMENTS (names),
                            1U << PLACE_VBU | 1U << PLACE_VD))
    return FALSE;

  self->has_spaced_columns = is_spaced;
  if (is_spaced && muster_pattern_find (&usual, line, NULL))
    self->columns.len = 0;
  return TRUE;
}

/* Returns the row as a new string in the style that labels its figures. */
static char *
label_cells (const MusterColumns *columns, char **cells, guint n_skipped, GString *left_out)
{
  static const char *const labels[PLACE_UNNAMED + 1] = {
    [PLACE_MOVE] = "M:",
    [PLACE_VBU] = "VBU:",
    [PLACE_BONUS] = "I:",
    [PLACE_VD] = "VD:",
  };
  static MusterPattern yes = { "^(?:y|yes|x|true|1|\\(?\\*\\)?|✓|general|impetuous)$" };
  g_autoptr (GString) tail = g_string_new (NULL);
  GString *row = g_string_new (NULL);

  for (guint place = 0; place <= PLACE_UNNAMED; place++)
    for (guint i = 0; cells[i] != NULL; i++)
      {
        guint column = n_skipped + i;

        if ((column < columns->len ? columns->places[column] : PLACE_UNNAMED) != place ||
            *g_strstrip (cells[i]) == '\0')
          continue;

        if (place == PLACE_OTHER)
          muster_text_join (left_out, " ", cells[i]);
        else if (place >= PLACE_WORDS)
          muster_text_join (tail, "\t", cells[i]);
        else if (place != PLACE_GENERAL && place != PLACE_IMPETUOUS)
          g_string_append_printf (row, "%s%s ", labels[place] != NULL ? labels[place] : "",
                                  cells[i]);
        else if (muster_pattern_find (&yes, cells[i], NULL))
          g_string_append (row, place == PLACE_GENERAL ? "(*) " : "\timpetuous");
      }
  g_string_append_printf (row, "\t%s", tail->str);

  return g_string_free (row, FALSE);
}

static gboolean
read_arranged_row (Scanner *self, Piece *piece, const char *line, guint n_skipped)
{
  g_autoptr (GString) left_out = g_string_new (NULL);
  g_autofree char *tabbed =
      self->has_spaced_columns ? spaces_to_tabs (line, self->columns.len) : g_strdup (line);
  g_auto (GStrv) cells = g_strsplit (tabbed, "\t", -1);
  g_autofree char *text = label_cells (&self->columns, cells, n_skipped, left_out);

  if (!muster_impetus_text_parse_row (text, self->reading->strings, &piece->row))
    {
      if (muster_impetus_text_begins_row (text))
        piece->text = g_string_chunk_insert (self->reading->strings, text);
      return FALSE;
    }

  if (left_out->len > 0)
    piece->row.left_out = g_string_chunk_insert (self->reading->strings, left_out->str);
  return TRUE;
}

static gboolean
read_row (Scanner *self, Piece *piece)
{
  return muster_impetus_text_parse_row (piece->text, self->reading->strings, &piece->row) &&
         (piece->row.has_count || !piece->row.type_is_alien);
}

static PieceKind
classify_other (const char *text)
{
  static MusterPattern figure = { "^(?:\\+?\\d{1,3}(?: ?[xU]|/\\d ?\\(?\\*?\\)?)?|-)$" };
  static MusterPattern clutter = {
    "^(?:[\\s=_~:|+#*-]+|`{3}\\w*|--buy .*|variants:|"
    "(?:(?:number|nr|no|qty|count|type|name|m|vbu|i|vd|notes?|weapons?)\\b[\\s.:]*)++)$"
  };
  static MusterPattern options = { "^[#\\s*]*option(?:s|al(?: units| troops)?)?[\\s*:]*$" };
  static MusterPattern only_vdt = { "^[#\\s(*]*" MUSTER_IMPETUS_VDT_PATTERN };
  static MusterPattern vdt = { MUSTER_IMPETUS_VDT_PATTERN };
  static MusterPattern edition = { "^[#\\s(*]*basic impetus\\b[\\s,v\\d.]*"
                                   "(?:(?:first|second) edition|army lists?|lists?)?[\\s)*:]*$" };

  return muster_pattern_find (&figure, text, NULL)     ? PIECE_FIGURE
         : muster_pattern_find (&clutter, text, NULL)  ? PIECE_CLUTTER
         : muster_impetus_text_begins_row (text)       ? PIECE_BROKEN_ROW
         : muster_pattern_find (&options, text, NULL)  ? PIECE_OPTIONS_HEADING
         : muster_pattern_find (&only_vdt, text, NULL) ? PIECE_VDT
         : muster_pattern_find (&vdt, text, NULL)      ? PIECE_TITLE
         : muster_pattern_find (&edition, text, NULL)  ? PIECE_EDITION
                                                       : PIECE_PROSE;
}

static void
classify (Scanner *self, Piece *piece)
{
  static MusterPattern option = {
    "\\bout\\b.*\\bin\\b|\\b(?:replaced?|swap|exchange|substitute|instead of|upgraded?|"
    "(?:can|may) (?:add|take|have|remove|drop))\\b"
  };
  static MusterPattern counted = { "^\\d+ ?x? ?\\S+[\\s,;]+(?:\\d|M\\b)" };
  const MusterTextLines *text = &self->reading->text;
  const char *line = text->lines->pdata[piece->first_line];
  guint n_skipped = g_array_index (text->n_skipped, guint, piece->first_line);

  piece->text = muster_reader_get_line (self->reading, piece->first_line);
  if (muster_text_line_is_long (line))
    {
      /* A label is at the start, and no other pattern is tried. */
      if (!read_label (piece) || (piece->kind != PIECE_GAP && piece->kind != PIECE_BY_HAND))
        piece->kind = PIECE_NOTE;
    }
  else if (read_columns (self, line, n_skipped))
    piece->kind = PIECE_CLUTTER;
  else if (read_label (piece))
    return;
  else if (muster_pattern_find (&option, piece->text, NULL) &&
           !muster_pattern_find (&counted, piece->text, NULL))
    piece->kind = PIECE_OPTION;
  else if ((self->columns.len > 0 && read_arranged_row (self, piece, line, n_skipped)) ||
           read_row (self, piece))
    piece->kind = PIECE_ROW;
  else
    piece->kind = classify_other (piece->text);
}

static gboolean
is_kind (const Scanner *self, guint index, PieceKind kind)
{
  return index < self->pieces->len && get_piece (self, index)->kind == kind;
}

static void
absorb (Scanner *self, guint owner, guint last)
{
  get_piece (self, owner)->last_line = get_piece (self, last)->last_line;
  for (guint i = owner + 1; i <= last; i++)
    get_piece (self, i)->kind = PIECE_JOINED;
}

/* A web page may be copied a cell a line: a count, a type, four figures and perhaps notes. */
static void
gather_cells (Scanner *self, guint index)
{
  Piece joined = *get_piece (self, index);
  g_autoptr (GString) text = g_string_new (NULL);
  guint last = index + 1 + N_FIGURES;

  if (!is_kind (self, index + 1, PIECE_PROSE))
    return;
  for (guint i = index + 2; i <= last; i++)
    if (!is_kind (self, i, PIECE_FIGURE))
      return;

  /* Prose over the names of columns is the next list's title. */
  if (is_kind (self, last + 1, PIECE_PROSE) && !is_kind (self, last + 2, PIECE_CLUTTER) &&
      (is_kind (self, last + 2, PIECE_FIGURE) ||
       get_piece (self, last + 1)->first_line - get_piece (self, last)->last_line ==
           get_piece (self, last)->first_line - get_piece (self, last - 1)->last_line))
    last++;

  for (guint i = index; i <= last; i++)
    muster_text_join (text, "\t", get_piece (self, i)->text);
  joined.text = g_string_chunk_insert (self->reading->strings, text->str);
  joined.kind = read_row (self, &joined) ? PIECE_ROW : PIECE_BROKEN_ROW;
  *get_piece (self, index) = joined;
  absorb (self, index, last);
}

/* “Replace 2 S with:”, and the row on the next line. */
static void
gather_option (Scanner *self, guint index)
{
  static MusterPattern open = { "(?:\\b(?:with|by|for|in)|:)$" };
  Piece *piece = get_piece (self, index);

  if (!is_kind (self, index + 1, PIECE_ROW) || !muster_pattern_find (&open, piece->text, NULL))
    return;

  piece->text = muster_reading_printf (self->reading, "%s %s", piece->text,
                                       get_piece (self, index + 1)->text);
  absorb (self, index, index + 1);
}

GArray *
muster_impetus_text_find_pieces (MusterReading *reading, GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Scanner self = { reading, pieces };
  guint n_rows = 0;
  guint n_kept = 0;

  for (guint i = 0; i < reading->text.lines->len; i++)
    if (*(const char *) reading->text.lines->pdata[i] != '\0')
      {
        Piece piece = { PIECE_PROSE, i, i };

        classify (&self, &piece);
        g_array_append_val (pieces, piece);
        n_rows += piece.kind == PIECE_ROW;
        if (!muster_reader_check_rows (n_rows, error))
          return NULL;
      }

  for (guint i = 0; i < pieces->len; i++)
    if (is_kind (&self, i, PIECE_FIGURE))
      gather_cells (&self, i);

  n_rows = 0;
  for (guint i = 0; i < pieces->len; i++)
    {
      if (is_kind (&self, i, PIECE_OPTION))
        gather_option (&self, i);
      n_rows += is_kind (&self, i, PIECE_ROW) || is_kind (&self, i, PIECE_BROKEN_ROW);
      if (!is_kind (&self, i, PIECE_JOINED))
        *get_piece (&self, n_kept++) = *get_piece (&self, i);
    }
  g_array_set_size (pieces, n_kept);

  return n_rows > 0 && muster_reader_check_rows (n_rows, error) ? g_steal_pointer (&pieces) : NULL;
}
