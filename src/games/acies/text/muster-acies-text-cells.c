/* A row's cells, and what its columns are. */

#include "games/acies/text/muster-acies-text-private.h"

#define SEPARATORS ";,|"
#define FEWEST_CELLS 3
#define MOST_LINES_IN_A_CELL 20

static MusterPattern column_names[] = {
  [COLUMN_NAME] = { "^\\W*(?:(?:card|unit)s?|(?:card |unit )?(?:name|title))\\W*$" },
  [COLUMN_KIND] = { "^\\W*(?:card |unit )?(?:kind|type|class|category)\\W*$" },
  [COLUMN_COST] = { "^\\W*(?:cost|price|points?|pts)(?:\\W+(?:cost|each|points|pts))?\\W*$" },
  [COLUMN_COHESION] = { "^\\W*coh(?:esion)?(?:\\W+coh)?\\W*$" },
  [COLUMN_SCOUT] = { "^\\W*scout(?:s|ing)?\\W*$" },
  [COLUMN_ENCIRCLE] = { "^\\W*encircl(?:es?|ing|ement)\\W*$" },
  [COLUMN_FLANK] = { "^\\W*flank(?:s|ing)?(?: position)?\\W*$" },
  [COLUMN_FIRE] = { "^\\W*(?:fires?|firing|missiles?)\\W*$" },
  [COLUMN_ABILITIES] = { "^\\W*(?:(?:special )?abilit(?:y|ies)|specials?|skills?)\\W*$" },
  [COLUMN_TEXT] = { "^\\W*(?:(?:card |free )?text|notes?|effects?|description|comments?)\\W*$" },
  [COLUMN_COPIES] = { "^\\W*(?:copies(?: owned)?|owned|count|quantity|qty|max(?:imum)?)\\W*$" },
};

static GStrv
split_at (const char *line, char separator)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean is_quoted = FALSE;

  for (const char *c = line; *c != '\0'; c++)
    if (*c == '"' && is_quoted && c[1] == '"')
      g_string_append_c (cell, *c++);
    else if (*c == '"' && (is_quoted || cell->len == strspn (cell->str, " ")))
      is_quoted = !is_quoted;
    else if (*c != separator || is_quoted)
      g_string_append_c (cell, *c);
    else
      {
        g_strv_builder_add (cells, cell->str);
        g_string_truncate (cell, 0);
      }
  g_strv_builder_add (cells, cell->str);

  return g_strv_builder_end (cells);
}

GStrv
muster_acies_split_cells (const char *line)
{
  GStrv cells = g_strsplit (line, "\t", -1);

  for (const char *c = SEPARATORS; *c != '\0' && g_strv_length (cells) == 1; c++)
    {
      g_auto (GStrv) parted = split_at (line, *c);

      if (g_strv_length (parted) < FEWEST_CELLS)
        continue;

      g_strfreev (cells);
      cells = g_steal_pointer (&parted);
    }
  for (GStrv cell = cells; *cell != NULL; cell++)
    g_strstrip (*cell);

  return cells;
}

static gboolean
has_odd_quotes (const char *text)
{
  gboolean is_odd = FALSE;

  for (const char *c = text; *c != '\0'; c++)
    is_odd = is_odd != (*c == '"');

  return is_odd;
}

/* Where a cell opens a quote that its line does not close, or NULL. */
static const char *
find_open_quote (const char *line)
{
  const char *last = g_strrstr (line, "\t\"");
  const char *quote = last != NULL ? last + 1 : line;

  return *quote == '"' && has_odd_quotes (quote) ? quote : NULL;
}

/* Separators at the edge of a line are part of the text when a quote is open there. */
static void
restore_separators (GString *cell, const GArray *counts, guint line)
{
  for (guint i = 0; i < g_array_index (counts, guint, line); i++)
    g_string_append_c (cell, '\t');
}

/* Makes one cell of the quote that runs from the end of @row to a later line. */
static void
join_broken_cell (GString *row, const MusterTextLines *text, guint *line)
{
  const char *open = find_open_quote (row->str);
  g_autoptr (GString) cell = open != NULL ? g_string_new (open + 1) : NULL;

  for (guint i = *line + 1;
       cell != NULL && i < MIN (text->lines->len, *line + MOST_LINES_IN_A_CELL); i++)
    {
      const char *next = text->lines->pdata[i];
      const char *close = strchr (next, '"');

      while (close != NULL && close[1] == '"')
        close = strchr (close + 2, '"');
      restore_separators (cell, text->n_dropped, i - 1);
      g_string_append_c (cell, ' ');
      restore_separators (cell, text->n_skipped, i);
      g_string_append_len (cell, next, close != NULL ? close - next : -1);
      if (close == NULL)
        continue;
      if (close[1] != '\0' && close[1] != '\t')
        return;

      g_string_replace (cell, "\"\"", "\"", 0);
      g_string_truncate (row, (gsize) (open - row->str));
      g_string_append (
          row, g_strdelimit (cell->str, "\t", text->separator == '\t' ? ' ' : text->separator));
      g_string_append (row, close + 1);
      *line = i;
      return;
    }
}

GStrv
muster_acies_take_cells (const MusterTextLines *text, guint *line)
{
  g_autofree char *skipped = g_strnfill (g_array_index (text->n_skipped, guint, *line), '\t');
  g_autoptr (GString) row = g_string_new (skipped);

  g_string_append (row, text->lines->pdata[*line]);
  join_broken_cell (row, text, line);

  return muster_acies_split_cells (row->str);
}

gboolean
muster_acies_read_header (MusterColumns *columns, GStrv cells)
{
  g_autofree char *line = g_strjoinv ("\t", cells);

  return muster_columns_read (columns, line, 0, column_names, COLUMN_OTHER,
                              1U << COLUMN_NAME | 1U << COLUMN_COST) ||
         muster_columns_read (columns, line, 0, column_names, COLUMN_OTHER,
                              1U << COLUMN_NAME | 1U << COLUMN_KIND);
}

gboolean
muster_acies_has_column (const MusterColumns *columns, Column column)
{
  for (guint i = 0; i < columns->len; i++)
    if (columns->places[i] == column)
      return TRUE;

  return FALSE;
}

gboolean
muster_acies_guess_columns (MusterColumns *columns, GStrv cells)
{
  guint first = 0;
  gboolean has_name_first;

  while (cells[first] != NULL && *cells[first] == '\0')
    first++;
  *columns = (MusterColumns){ MIN (g_strv_length (cells), MUSTER_MAX_COLUMNS) };
  if (columns->len < first + FEWEST_CELLS)
    return FALSE;

  has_name_first = muster_acies_find_kind (cells[first + 1]) != NULL ||
                   muster_acies_find_kind (cells[first]) == NULL;
  for (guint i = 0; i < columns->len; i++)
    if (i < first)
      columns->places[i] = COLUMN_OTHER;
    else if (i < first + 2)
      columns->places[i] = (i == first) == has_name_first ? COLUMN_NAME : COLUMN_KIND;
    else if (i == first + 2)
      columns->places[i] = COLUMN_COST;
    else if (cells[i][strspn (cells[i], G_CSET_DIGITS "-")] == '\0')
      columns->places[i] = i == first + FEWEST_CELLS ? COLUMN_COHESION : COLUMN_COPIES;
    else
      columns->places[i] = i == first + FEWEST_CELLS + 2 ? COLUMN_TEXT : COLUMN_ABILITIES;

  return muster_acies_find_kind (cells[first + has_name_first]) != NULL ||
         g_ascii_isdigit (*cells[first + 2]);
}
