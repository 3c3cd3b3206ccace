/* A grid as it is typed, pasted and copied. */

#include "core/muster-rule-grid.h"

#include "core/muster-error.h"
#include "core/muster-game.h"
#include "core/muster-text.h"

#include <glib/gi18n.h>

#define MAX_LINE 400
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  MusterRuleValues *values;
  const MusterRule *corner;
  const char *const *rows;
  guint row;          /* the first that the next line may go to */
  guint column;       /* of a line's first value */
  guint named_column; /* the same, for a line that names its row */
  guint indent;       /* the number of fields before the headings */
} Block;

static gboolean
is_blank (const char *field)
{
  static const char *const blanks[] = { "", "-", "−", "–", "—", "?", NULL };

  return g_strv_contains (blanks, field);
}

static gboolean
is_named (const char *words, const char *name, gboolean may_be_short)
{
  g_autofree char *whole = muster_text_to_words (name);

  return may_be_short ? g_str_has_prefix (whole, words) : g_str_equal (whole, words);
}

/* Returns the index of the one term that @text names, or -1. */
static int
find_term (const MusterTerm *terms, const char *text, gboolean may_be_short)
{
  g_autofree char *words = muster_text_to_words (text);
  int found = -1;

  for (int i = 0; *words != '\0' && terms[i].id != NULL; i++)
    if (is_named (words, _ (terms[i].name), may_be_short) || is_named (words, terms[i].id, FALSE))
      {
        if (found >= 0)
          return -1;
        found = i;
      }

  return found;
}

static gboolean
read_cell (MusterRuleValues *values, const MusterRule *cell, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int value = cell->choices != NULL ? find_term (cell->choices, text, TRUE) : -1;

  if (value < 0 && !muster_rule_parse (cell, text, &value, &cause))
    return muster_fail (error, _ ("%s: %s"), _ (cell->title), cause->message);

  muster_rule_values_set (values, cell, value, MUSTER_RULE_CONFIRMED);

  return TRUE;
}

static gboolean
read_cells (Block *block, guint row, guint column, char **fields, GError **error)
{
  const MusterRuleBook *book = muster_rule_values_get_book (block->values);
  const MusterRuleGrid *grid = block->corner->grid;

  for (; *fields != NULL; fields++, column++)
    {
      const MusterRule *cell = muster_rule_book_get_cell (book, grid, row, column);

      if (is_blank (*fields))
        continue;

      if (row >= grid->n_rows)
        return muster_fail (error, _ ("“%s” would go below the last row"), *fields);
      if (column >= grid->n_columns)
        return muster_fail (error, _ ("%s: “%s” would go beyond the last column"),
                            _ (grid->rows[row].name), *fields);
      if (cell == NULL)
        return muster_fail (error, _ ("%s: “%s” has no place under “%s”"), _ (grid->rows[row].name),
                            *fields, _ (grid->columns[column].name));
      if (!read_cell (block->values, cell, *fields, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
names_column (const MusterRuleGrid *grid, const char *field, guint column)
{
  return column < grid->n_columns && (find_term (grid->columns, field, FALSE) == (int) column ||
                                      g_str_equal (field, _ (grid->headings[column].label)));
}

/* Returns the first column from @start on that @field names, or else any, or else -1. */
static int
find_column (const MusterRuleGrid *grid, const char *field, guint start)
{
  for (guint i = 0; !is_blank (field) && i < grid->n_columns; i++)
    if (names_column (grid, field, (start + i) % grid->n_columns))
      return (int) ((start + i) % grid->n_columns);

  return -1;
}

/* Returns the index of the first field that is a heading, or -1. */
static int
find_heading (const MusterRuleGrid *grid, char **fields)
{
  for (int i = 0; fields[i] != NULL; i++)
    if (find_column (grid, fields[i], 0) >= 0)
      return i;

  return -1;
}

/* Headings say where the values begin, and have to be in the grid's own order. */
static gboolean
read_headings (Block *block, char **fields, guint indent, GError **error)
{
  const MusterRuleGrid *grid = block->corner->grid;
  guint first = (guint) find_column (grid, fields[indent], block->corner->column);

  for (guint i = indent; fields[i] != NULL; i++)
    if (!is_blank (fields[i]) && !names_column (grid, fields[i], first + i - indent))
      return muster_fail (error, _ ("The heading “%s” is not the next one in this table"),
                          fields[i]);

  block->indent = indent;
  block->column = block->named_column = first;
  return TRUE;
}

static GStrv
split_line (const char *line, const char *separator)
{
  GStrv fields = g_strsplit (line, separator, -1);

  for (guint i = 0; fields[i] != NULL; i++)
    g_strstrip (g_strdelimit (fields[i], "\"", ' '));

  return fields;
}

static gboolean
read_line (Block *block, char **fields, GError **error)
{
  const MusterRuleGrid *grid = block->corner->grid;
  int heading = find_heading (grid, fields);
  guint indent = MIN (block->indent, g_strv_length (fields));

  if (heading >= 0)
    return read_headings (block, fields, (guint) heading, error);

  for (guint i = 0; fields[i] != NULL && i < MAX (indent, 1); i++)
    {
      int named = find_term (grid->rows, fields[i], FALSE);

      if (named >= 0)
        return read_cells (block, (guint) named, block->named_column, fields + MAX (indent, 1),
                           error);
      if (i < indent && !is_blank (fields[i]))
        return muster_fail (error, _ ("“%s” is not the name of a row of this table"), fields[i]);
    }

  while (block->row < grid->n_rows && !muster_rule_grid_has_row (grid, block->rows, block->row))
    block->row++;

  return read_cells (block, block->row++, block->column, fields + indent, error);
}

/* A table that is copied from a PDF has only spaces. */
static const char *
find_separator (const char *text)
{
  static const char *const separators[] = { "\t", ";", "," };

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    if (strstr (text, separators[i]) != NULL)
      return separators[i];

  return NULL;
}

/* Returns a new line with tabs for its spaces, but for those in the name of a row. */
static char *
tabulate (const MusterRuleGrid *grid, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  GString *fields = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *longer = g_strjoin (" ", fields->str, words[i], NULL);

      if (!is_blank (words[i]) && find_term (grid->rows, longer, FALSE) >= 0)
        g_string_assign (fields, g_strdelimit (longer, "\t", ' '));
      else
        muster_text_join (fields, "\t", words[i]);
    }

  return g_string_free (fields, FALSE);
}

static gboolean
read_block (Block *block, const char *text, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) whole = g_string_new (plain);
  const char *separator = find_separator (plain);
  g_auto (GStrv) lines = NULL;

  g_string_replace (whole, BYTE_ORDER_MARK, "", 0);
  g_string_replace (whole, "\r\n", "\n", 0);
  g_string_replace (whole, "+ ", "+", 0);
  g_string_replace (whole, "− ", "−", 0);
  lines = g_strsplit_set (whole->str + strspn (whole->str, "\r\n"), "\r\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = NULL;
      g_auto (GStrv) fields = NULL;

      if (strlen (lines[i]) > MAX_LINE)
        return muster_fail (error, _ ("Line %u is too long to be a row of this table"), i + 1);

      line = separator == NULL ? tabulate (block->corner->grid, lines[i]) : g_strdup (lines[i]);
      fields = split_line (line, separator != NULL ? separator : "\t");
      if (!read_line (block, fields, error))
        return FALSE;
    }

  return TRUE;
}

MusterRuleValues *
muster_rule_grid_read_cell (const MusterRuleValues *values,
                            const MusterRule *cell,
                            const char *text,
                            GError **error)
{
  g_autoptr (MusterRuleValues) read = muster_rule_values_copy (values);
  g_autofree char *field = g_strstrip (g_strdup (text));

  return is_blank (field) || read_cell (read, cell, field, error) ? g_steal_pointer (&read) : NULL;
}

MusterRuleValues *
muster_rule_grid_read (const MusterRuleValues *values,
                       const MusterRule *corner,
                       const char *const *rows,
                       const char *text,
                       GError **error)
{
  g_autoptr (MusterRuleValues) read = muster_rule_values_copy (values);
  Block block = { read, corner, rows, corner->row, corner->column };

  if (strlen (text) > MUSTER_MAX_GRID_TEXT || !g_utf8_validate (text, -1, NULL))
    muster_fail (error, _ ("This is too long to be the table, or is not text"));
  else if (read_block (&block, text, error))
    return g_steal_pointer (&read);

  return NULL;
}

char *
muster_rule_grid_write (const MusterRuleGrid *grid,
                        const MusterRuleValues *values,
                        const char *const *rows)
{
  const MusterRuleBook *book = muster_rule_values_get_book (values);
  GString *text = g_string_new (NULL);

  for (guint column = 0; column < grid->n_columns; column++)
    g_string_append_printf (text, "\t%s", _ (grid->columns[column].name));
  for (guint row = 0; row < grid->n_rows; row++)
    {
      if (!muster_rule_grid_has_row (grid, rows, row))
        continue;

      g_string_append_printf (text, "\n%s", _ (grid->rows[row].name));
      for (guint column = 0; column < grid->n_columns; column++)
        {
          const MusterRule *cell = muster_rule_book_get_cell (book, grid, row, column);
          int value = cell != NULL ? muster_rule_values_get (values, cell) : MUSTER_UNKNOWN;
          g_autofree char *field =
              value != MUSTER_UNKNOWN ? muster_rule_format (cell, value) : g_strdup ("");

          g_string_append_printf (text, "\t%s", field);
        }
    }

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
