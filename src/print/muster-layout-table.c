#include "print/muster-layout.h"

#define LEAST_GAP 7
#define MOST_GAP 20
#define LEAST_PROSE_WIDTH 40
#define CELL_PADDING 1
#define LEAST_MATRIX_WIDTH 50
#define MATRIX_INDENT 3.5
#define MATRIX_PICTURE_SIZE 19

typedef struct
{
  MusterCanvas *canvas;
  const MusterDensity *density;
  const MusterTable *table;
  guint matrix; /* its first column */
  double starts[MUSTER_TABLE_MAX_COLUMNS];
  double widths[MUSTER_TABLE_MAX_COLUMNS];
} Grid;

static const MusterTableColumn *
get_column (const Grid *grid, guint column)
{
  return &g_array_index (grid->table->columns, MusterTableColumn, column);
}

static PangoAlignment
get_alignment (const Grid *grid, guint column)
{
  MusterColumnKind kind = get_column (grid, column)->kind;

  if (kind == MUSTER_COLUMN_NUMBER)
    return PANGO_ALIGN_RIGHT;
  return kind == MUSTER_COLUMN_CENTRED ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT;
}

static double
get_picture_size (const Grid *grid)
{
  return MIN (grid->density->row_height - 2 * CELL_PADDING, 16);
}

static double
measure_column (const Grid *grid, guint column)
{
  const MusterTable *table = grid->table;
  double width = muster_canvas_measure_width (
      grid->canvas, (MusterPhrase){ get_column (grid, column)->title }, MUSTER_STYLE_CAPITALS);

  if (get_column (grid, column)->kind == MUSTER_COLUMN_PICTURE)
    return get_picture_size (grid);

  for (guint i = 0; i < table->sections->len; i++)
    {
      const GArray *rows = g_array_index (table->sections, MusterSection, i).items;

      for (guint j = 0; j < rows->len; j++)
        {
          const MusterTableRow *row = &g_array_index (rows, MusterTableRow, j);
          double cell =
              muster_canvas_measure_width (grid->canvas, row->cells[column], MUSTER_STYLE_BODY);

          if (muster_table_get_span (table, row, column) == 1)
            width = MAX (width, cell);
        }
    }

  /* Only prose can be squeezed, so nothing else may crowd it out. */
  return get_column (grid, column)->kind == MUSTER_COLUMN_PROSE
             ? width
             : MIN (width, grid->canvas->width / 6);
}

/* Spare width goes between the titled columns, up to a point, and the rest to the prose. */
static void
plan_grid (Grid *grid)
{
  guint n_columns = grid->table->columns->len;
  double spare = grid->canvas->width - 2 * MUSTER_BAR_PADDING - (n_columns - 1) * LEAST_GAP;
  double x = MUSTER_BAR_PADDING;
  guint n_titled = 0;
  guint n_prose = 0;
  double lead;

  for (guint i = 0; i < n_columns; i++)
    grid->widths[i] = measure_column (grid, i);
  muster_table_squeeze (grid->table, grid->widths, spare, LEAST_PROSE_WIDTH);

  for (guint i = 0; i < n_columns; i++)
    {
      spare -= grid->widths[i];
      n_titled += get_column (grid, i)->title != NULL;
      n_prose += get_column (grid, i)->kind == MUSTER_COLUMN_PROSE;
    }
  lead = MIN (spare / MAX (n_titled, 1), MOST_GAP - LEAST_GAP);
  spare -= lead * n_titled;

  for (guint i = 0; i < n_columns; i++)
    {
      if (get_column (grid, i)->kind == MUSTER_COLUMN_PROSE)
        grid->widths[i] += spare / n_prose;
      grid->starts[i] = x + (get_column (grid, i)->title != NULL ? lead : 0);
      x = grid->starts[i] + grid->widths[i] + LEAST_GAP;
    }
}

/* A matrix shares out all that the columns before it leave, and they give way if that is little. */
static void
plan_matrix (Grid *grid)
{
  guint n_columns = grid->table->columns->len;
  guint n_equal = n_columns - grid->matrix;
  double x = MUSTER_BAR_PADDING;

  for (guint i = 0; i < grid->matrix; i++)
    grid->widths[i] = measure_column (grid, i);
  muster_table_squeeze (grid->table, grid->widths,
                        grid->canvas->width - x - grid->matrix * LEAST_GAP -
                            n_equal * LEAST_MATRIX_WIDTH,
                        LEAST_PROSE_WIDTH);

  for (guint i = 0; i < n_columns; i++)
    {
      grid->starts[i] = x;
      if (i >= grid->matrix)
        grid->widths[i] = (grid->canvas->width - grid->starts[grid->matrix]) / n_equal;
      x += grid->widths[i] + (i < grid->matrix ? LEAST_GAP : 0);
    }
}

static MusterBox
get_cell (const Grid *grid, MusterBox row, guint column, guint span)
{
  guint last = column + span - 1;

  row.x = grid->starts[column];
  row.width = grid->starts[last] + grid->widths[last] - row.x;

  /* In a wide column of a matrix, cells start level and still stand under their title. */
  if (column >= grid->matrix)
    muster_box_cut_left (&row,
                         MAX (MATRIX_INDENT, (row.width - LEAST_MATRIX_WIDTH) / 2 + MATRIX_INDENT));

  return row;
}

static double
measure_row (const Grid *grid, const MusterTableRow *row)
{
  double height = grid->density->row_height;

  for (guint i = 0; i < grid->table->columns->len; i++)
    {
      MusterBox cell =
          get_cell (grid, (MusterBox){ 0 }, i, muster_table_get_span (grid->table, row, i));
      double text =
          muster_canvas_measure_height (grid->canvas, row->cells[i], MUSTER_STYLE_BODY, cell.width);

      height = MAX (height, text + 2 * CELL_PADDING);
    }

  return height;
}

static MusterBox
get_matrix_title (const Grid *grid, MusterBox row, guint column)
{
  return (MusterBox){ grid->starts[column] + CELL_PADDING, row.y,
                      grid->widths[column] - 2 * CELL_PADDING, row.height };
}

/* The titles of a matrix are pictures and whole names, so they have a row below the bar. */
static double
measure_matrix_head (const Grid *grid)
{
  double height = 0;

  for (guint i = grid->matrix; i < grid->table->columns->len; i++)
    height = MAX (height,
                  MATRIX_PICTURE_SIZE + 3 * CELL_PADDING +
                      muster_canvas_measure_height (
                          grid->canvas, muster_phrase_strong (get_column (grid, i)->title),
                          MUSTER_STYLE_TINY, get_matrix_title (grid, (MusterBox){ 0 }, i).width));

  return height;
}

static void
draw_matrix_rules (const Grid *grid, MusterBox row)
{
  for (guint i = grid->matrix; i < grid->table->columns->len; i++)
    muster_canvas_fill (grid->canvas, MUSTER_INK_GREY,
                        (MusterBox){ grid->starts[i], row.y, MUSTER_HAIRLINE * 2 / 3, row.height });
}

static void
draw_matrix_head (const Grid *grid)
{
  MusterBox row = muster_canvas_advance (grid->canvas, measure_matrix_head (grid));

  draw_matrix_rules (grid, row);
  muster_layout_row_rule (grid->canvas, TRUE, row);
  row = muster_box_inset (row, 0, CELL_PADDING);
  for (guint i = 0; i < grid->matrix; i++)
    muster_canvas_write (grid->canvas, (MusterPhrase){ get_column (grid, i)->title },
                         (MusterPen){ MUSTER_STYLE_CAPITALS, get_alignment (grid, i) },
                         get_cell (grid, row, i, 1));

  for (guint i = grid->matrix; i < grid->table->columns->len; i++)
    {
      MusterBox cell = get_matrix_title (grid, row, i);

      muster_canvas_glyph (
          grid->canvas, get_column (grid, i)->glyph, MUSTER_INK_BLACK,
          muster_box_inset (muster_box_cut_top (&cell, MATRIX_PICTURE_SIZE), 0, CELL_PADDING));
      muster_canvas_write (grid->canvas, muster_phrase_strong (get_column (grid, i)->title),
                           (MusterPen){ MUSTER_STYLE_TINY, PANGO_ALIGN_CENTER }, cell);
    }
}

/* Where the titles of a section's columns begin. */
static double
find_titles (const Grid *grid, const MusterSection *section)
{
  for (guint i = 1; i < grid->table->columns->len; i++)
    if (muster_table_get_title (grid->table, section, i) != NULL)
      return grid->starts[i];

  return grid->canvas->width - MUSTER_BAR_PADDING;
}

static void
draw_head (const Grid *grid, const MusterSection *section)
{
  MusterBox box =
      muster_canvas_advance (grid->canvas, muster_density_get_head_height (grid->density));

  if (grid->matrix < grid->table->columns->len)
    {
      muster_layout_bar (grid->canvas, section, box);
      draw_matrix_head (grid);
      return;
    }

  muster_layout_shared_bar (grid->canvas, section, box, find_titles (grid, section));
  for (guint i = 0; i < grid->table->columns->len; i++)
    muster_canvas_write (
        grid->canvas, (MusterPhrase){ muster_table_get_title (grid->table, section, i) },
        (MusterPen){ MUSTER_STYLE_CAPITALS, get_alignment (grid, i), MUSTER_INK_WHITE },
        get_cell (grid, box, i, 1));
}

static void
draw_row (const Grid *grid, const MusterTableRow *row, MusterBox box)
{
  draw_matrix_rules (grid, box);
  for (guint i = 0; i < grid->table->columns->len; i++)
    {
      MusterBox cell = get_cell (grid, box, i, muster_table_get_span (grid->table, row, i));

      if (get_column (grid, i)->kind == MUSTER_COLUMN_PICTURE)
        muster_canvas_glyph (grid->canvas, row->cells[i].glyph, MUSTER_INK_BLACK,
                             muster_box_inset (cell, row->runs_on ? cell.width / 8 : 0, 0));
      else
        muster_canvas_write (grid->canvas, row->cells[i],
                             (MusterPen){ MUSTER_STYLE_BODY, get_alignment (grid, i) }, cell);
    }
}

static void
draw_section (const Grid *grid, const MusterSection *section)
{
  for (guint i = 0; i < section->items->len; i++)
    {
      const MusterTableRow *row = &g_array_index (section->items, MusterTableRow, i);
      double head =
          i == 0 ? muster_density_get_head_height (grid->density) + measure_matrix_head (grid) : 0;
      double height = measure_row (grid, row);
      MusterBox box;

      if (muster_canvas_make_room (grid->canvas, head + height) || i == 0)
        draw_head (grid, section);
      box = muster_canvas_advance (grid->canvas, height);
      draw_row (grid, row, box);
      muster_layout_row_rule (grid->canvas, i + 1 == section->items->len, box);
    }
}

void
muster_layout_table (MusterCanvas *canvas, const MusterDensity *density, const MusterTable *table)
{
  Grid grid = { canvas, density, table, muster_table_find_matrix (table) };

  if (grid.matrix < table->columns->len)
    plan_matrix (&grid);
  else
    plan_grid (&grid);
  for (guint i = 0; i < table->sections->len; i++)
    {
      canvas->y += i > 0 ? density->gap : 0;
      draw_section (&grid, &g_array_index (table->sections, MusterSection, i));
    }
}
