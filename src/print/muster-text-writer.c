#include "print/muster-text-writer.h"

#include "core/muster-text.h"
#include "print/muster-monospace.h"

/* Mail programs leave lines of this length alone. */
#define LINE_WIDTH 78
#define LEAST_PROSE_WIDTH 10
#define BULLET "- "

/* Where a table's columns start. A column that is left out ends where it starts. */
typedef struct
{
  const MusterTable *table;
  int starts[MUSTER_TABLE_MAX_COLUMNS + 1];
  int gap;
} Grid;

static void
end_line (GString *out)
{
  while (out->len > 0 && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, '\n');
}

/* Lines after the first hang below the end of @lead. */
static void
append_paragraph (GString *out, const char *lead, const char *text)
{
  int indent = muster_monospace_measure (lead);
  g_auto (GStrv) lines = muster_monospace_wrap (text, MAX (LINE_WIDTH - indent, LINE_WIDTH / 2));

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_string_append_printf (out, "%*s%s", i == 0 ? 0 : indent, i == 0 ? lead : "", lines[i]);
      end_line (out);
    }
}

static void
append_rule (GString *out, char stroke, int width)
{
  for (int i = 0; i < MIN (width, LINE_WIDTH); i++)
    g_string_append_c (out, stroke);
  end_line (out);
}

static void
append_title (GString *out, const char *title, char stroke)
{
  append_paragraph (out, "", title);
  append_rule (out, stroke, muster_monospace_measure (title));
}

static void
append_heading (GString *out, const MusterSheetHeading *heading)
{
  g_autoptr (GString) badges = g_string_new (NULL);

  for (guint i = 0; i < heading->badges->len; i++)
    {
      const MusterBadge *badge = &g_array_index (heading->badges, MusterBadge, i);

      g_string_append_printf (badges, "%s:%s%s  ", badge->label, badge->is_worded ? " " : "",
                              badge->value);
    }

  append_title (out, heading->title, '=');
  append_paragraph (out, "", heading->subtitle.text);
  append_paragraph (out, "", heading->kicker);
  append_paragraph (out, "", badges->str);
}

/* Leaves out the facts without a value. */
static void
append_facts (GString *out, const GArray *facts)
{
  int width = 0;

  for (guint i = 0; i < facts->len; i++)
    {
      const MusterFact *fact = &g_array_index (facts, MusterFact, i);

      if (!muster_phrase_is_empty (&fact->value))
        width = MAX (width, muster_monospace_measure (fact->label.text));
    }

  for (guint i = 0; i < facts->len; i++)
    {
      const MusterFact *fact = &g_array_index (facts, MusterFact, i);
      const char *label = fact->label.text != NULL ? fact->label.text : "";
      int padding = MAX (MIN (width, LINE_WIDTH / 2) - muster_monospace_measure (label), 0);
      g_autofree char *lead = g_strdup_printf ("%s%*s  ", label, padding, "");
      g_autofree char *value = muster_phrase_dup_text (&fact->value);

      append_paragraph (out, lead, value);
    }
}

static void
append_fact_sections (GString *out, const GArray *sections)
{
  for (guint i = 0; i < sections->len; i++)
    {
      const MusterSection *section = &g_array_index (sections, MusterSection, i);

      g_string_append (out, i > 0 ? "\n" : "");
      append_title (out, section->title, '-');
      append_facts (out, section->items);
    }
}

static int
measure_column (const MusterTable *table, guint column)
{
  int width = 0;

  if (g_array_index (table->columns, MusterTableColumn, column).is_paper_only)
    return 0;

  for (guint i = 0; i < table->sections->len; i++)
    {
      const MusterSection *section = &g_array_index (table->sections, MusterSection, i);
      int title = muster_monospace_measure (muster_table_get_title (table, section, column));

      width = MAX (width, title);
      for (guint j = 0; j < section->items->len; j++)
        {
          const MusterTableRow *row = &g_array_index (section->items, MusterTableRow, j);
          g_autofree char *text = muster_phrase_dup_text (&row->cells[column]);

          if (muster_table_get_span (table, row, column) == 1)
            width = MAX (width, muster_monospace_measure (text));
        }
    }

  return width;
}

static Grid
plan_grid (const MusterTable *table)
{
  double widths[MUSTER_TABLE_MAX_COLUMNS];
  Grid grid = { table };
  int n_gaps = -1;
  double total = 0;

  for (guint i = 0; i < table->columns->len; i++)
    {
      widths[i] = measure_column (table, i);
      total += widths[i];
      n_gaps += widths[i] > 0;
    }

  grid.gap = total + 2 * n_gaps <= LINE_WIDTH ? 2 : 1;
  muster_table_squeeze (table, widths, LINE_WIDTH - grid.gap * n_gaps, LEAST_PROSE_WIDTH);
  for (guint i = 0; i < table->columns->len; i++)
    grid.starts[i + 1] = grid.starts[i] + (widths[i] > 0 ? (int) widths[i] + grid.gap : 0);

  return grid;
}

/* Puts a cell's text into @lines, which hold the cells to its left, adding lines as it wraps. */
static void
place_cell (GPtrArray *lines, const Grid *grid, const MusterTableRow *row, guint column)
{
  MusterColumnKind kind = g_array_index (grid->table->columns, MusterTableColumn, column).kind;
  guint end = column + muster_table_get_span (grid->table, row, column);
  int width = grid->starts[end] - grid->starts[column] - grid->gap;
  g_autofree char *text = muster_phrase_dup_text (&row->cells[column]);
  g_auto (GStrv) parts = muster_monospace_wrap (width > 0 ? text : NULL, width);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      int start = grid->starts[column];
      GString *line;

      if (i == lines->len)
        g_ptr_array_add (lines, g_string_new (NULL));
      line = lines->pdata[i];
      if (kind == MUSTER_COLUMN_NUMBER)
        start += width - muster_monospace_measure (parts[i]);
      g_string_append_printf (line, "%*s%s", start - muster_monospace_measure (line->str), "",
                              parts[i]);
    }
}

static void
append_row (GString *out, const Grid *grid, const MusterTableRow *row)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  for (guint i = 0; i < grid->table->columns->len; i++)
    place_cell (lines, grid, row, i);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (GString) line = lines->pdata[i];

      g_string_append (out, line->str);
      end_line (out);
    }
}

/* Each different cell of a row once, after the titles of the columns that have it. */
static void
append_matrix_cells (GString *out, const MusterTable *table, const MusterTableRow *row)
{
  gboolean is_done[MUSTER_TABLE_MAX_COLUMNS] = { FALSE };

  for (guint i = muster_table_find_matrix (table); i < table->columns->len; i++)
    {
      g_autofree char *text = muster_phrase_dup_text (&row->cells[i]);
      g_autoptr (GString) line = g_string_new (NULL);

      if (is_done[i])
        continue;

      for (guint j = i; j < table->columns->len; j++)
        {
          g_autofree char *other = muster_phrase_dup_text (&row->cells[j]);

          if (g_str_equal (text, other))
            muster_text_join (line, ", ", muster_table_get_name (table, j));
          is_done[j] |= g_str_equal (text, other);
        }
      muster_text_join (line, ": ", text);
      append_paragraph (out, "  " BULLET, line->str);
    }
}

/* A matrix is too wide for lines of text, so each of its rows becomes a list. */
static void
append_matrix (GString *out, const MusterTable *table, const MusterSection *section)
{
  append_title (out, section->title, '-');
  for (guint i = 0; i < section->items->len; i++)
    {
      const MusterTableRow *row = &g_array_index (section->items, MusterTableRow, i);
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint j = 0; j < muster_table_find_matrix (table); j++)
        {
          g_autoptr (GString) part = g_string_new (muster_table_get_title (table, section, j));

          muster_text_join (part, ": ", row->cells[j].text);
          muster_text_join (line, " · ", part->str);
        }
      append_paragraph (out, "", line->str);
      append_matrix_cells (out, table, row);
    }
}

static void
append_table (GString *out, const MusterTable *table)
{
  Grid grid = plan_grid (table);

  for (guint i = 0; i < table->sections->len; i++)
    {
      const MusterSection *section = &g_array_index (table->sections, MusterSection, i);
      g_autoptr (GString) title = g_string_new (section->title);
      MusterTableRow head = { 0 };

      for (guint j = 0; j < table->columns->len; j++)
        head.cells[j].text = muster_table_get_title (table, section, j);
      muster_text_join (title, ": ", section->remark);

      g_string_append (out, i > 0 ? "\n" : "");
      if (muster_table_find_matrix (table) < table->columns->len)
        {
          append_matrix (out, table, section);
          continue;
        }

      append_paragraph (out, "", title->str);
      append_row (out, &grid, &head);
      append_rule (out, '-', grid.starts[table->columns->len] - grid.gap);
      for (guint j = 0; j < section->items->len; j++)
        append_row (out, &grid, &g_array_index (section->items, MusterTableRow, j));
    }
}

static void
append_phrases (GString *out, const char *lead, const GArray *phrases)
{
  for (guint i = 0; i < phrases->len; i++)
    {
      g_autofree char *text = muster_phrase_dup_text (&g_array_index (phrases, MusterPhrase, i));

      append_paragraph (out, lead, text);
    }
}

static void
append_block (GString *out, const MusterBlock *block)
{
  switch (block->kind)
    {
    case MUSTER_BLOCK_FIELDS:
      append_facts (out, block->fields);
      break;
    case MUSTER_BLOCK_TABLE:
      append_table (out, &block->table);
      break;
    case MUSTER_BLOCK_FACTS:
      append_fact_sections (out, block->facts);
      break;
    case MUSTER_BLOCK_NOTES:
    case MUSTER_BLOCK_ALERT:
      if (block->notes.items->len > 0)
        append_title (out, block->notes.title.text, block->kind == MUSTER_BLOCK_ALERT ? '!' : '-');
      append_phrases (out, BULLET, block->notes.items);
      break;
    case MUSTER_BLOCK_MARKERS:
      append_title (out, block->markers.words.title.text, '-');
      append_phrases (out, BULLET, block->markers.words.items);
      break;
    case MUSTER_BLOCK_CUTOUTS:
    case MUSTER_BLOCK_TRACKS:
    case MUSTER_BLOCK_MATCH:
      break;
    }
}

static void
separate (GString *out)
{
  if (!g_str_has_suffix (out->str, "\n\n"))
    g_string_append_c (out, '\n');
}

char *
muster_sheet_to_text (const MusterSheet *sheet)
{
  GString *out = g_string_new (NULL);

  append_heading (out, &sheet->heading);
  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      separate (out);
      append_block (out, &g_array_index (sheet->blocks, MusterBlock, i));
    }
  separate (out);
  append_phrases (out, "", sheet->foot);

  return g_string_free (out, FALSE);
}
