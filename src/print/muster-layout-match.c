/* Armies side by side, above a slip. Their rows share out what the page has left, so a match takes
 * one pass to fit. */

#include "print/muster-track-grid.h"

#define CAMP_GAP 11
#define NAME_HEIGHT 10
#define RATINGS_HEIGHT 21
#define REMARK_HEIGHT 12
#define BAR_HEIGHT 14
#define COUNTER_HEIGHT 18
#define HEAD_HEIGHT (NAME_HEIGHT + RATINGS_HEIGHT + REMARK_HEIGHT + BAR_HEIGHT)
#define SLIP_GAP 7
#define SLIP_LINE_HEIGHT 23
#define FIELD_HEIGHT 13
#define FIELDS_PER_LINE 2
#define LABEL_GAP 4

/* The margin that names a section, and brackets its rows. */
#define TAB_WIDTH 14
#define TAB_HEIGHT 11
#define TAB_GAP 1.5

/* On paper, whatever the scale: they leave a box of 3.8 mm. */
#define LEAST_ROW_HEIGHT 14.3
#define LEAST_BOX_WIDTH 10.8

#define MOST_ROW_HEIGHT 27
#define FLOWING_ROW_HEIGHT 18
#define PICTURE_ROW_HEIGHT 16

/* A camp, and how far it has been drawn. */
typedef struct
{
  const MusterCamp *camp;
  MusterTrackGrid grid;
  guint n_left;
  guint section;
  guint track;
} Column;

static MusterBox
get_column (MusterBox box, guint index, guint n_columns)
{
  return muster_box_get_column (box, index, n_columns, CAMP_GAP);
}

static void
draw_field (MusterCanvas *canvas, const MusterFact *field, MusterStyle style, MusterBox box)
{
  double width = muster_canvas_measure_width (canvas, field->label, MUSTER_STYLE_CAPITALS);

  muster_box_cut_top (&box, box.height - FIELD_HEIGHT);
  muster_canvas_write (canvas, field->label, (MusterPen){ MUSTER_STYLE_CAPITALS },
                       muster_box_cut_left (&box, width > 0 ? width + LABEL_GAP : 0));
  muster_canvas_write (canvas, field->value, (MusterPen){ style }, box);
  if (field->value.text == NULL)
    muster_layout_row_rule (canvas, TRUE, box);
}

/* Draws @per_line of @fields from @first, if there are so many, across @line. */
static void
draw_fields (
    MusterCanvas *canvas, const GArray *fields, guint first, guint per_line, MusterBox line)
{
  guint count = MIN (per_line, fields->len - first);

  for (guint i = 0; i < count; i++)
    draw_field (canvas, &g_array_index (fields, MusterFact, first + i), MUSTER_STYLE_BODY,
                get_column (line, i, count));
}

static void
draw_ratings (MusterCanvas *canvas, const GArray *ratings, MusterBox box)
{
  for (guint i = 0; i < ratings->len; i++)
    {
      const MusterFact *rating = &g_array_index (ratings, MusterFact, i);
      MusterBox cell = muster_box_get_column (box, i, ratings->len, 0);
      MusterBox inside = muster_box_inset (cell, MUSTER_BAR_PADDING, 0);
      double label_width = muster_canvas_measure_width (canvas, rating->label, MUSTER_STYLE_SMALL);

      muster_canvas_frame (canvas, MUSTER_HAIRLINE, cell);
      muster_canvas_write (
          canvas, rating->label, (MusterPen){ MUSTER_STYLE_SMALL },
          muster_box_cut_left (&inside, MAX (inside.width / 3, label_width + LABEL_GAP)));
      muster_canvas_write (canvas, rating->value, (MusterPen){ MUSTER_STYLE_SECTION }, inside);
    }
}

static void
draw_head (const Column *column, MusterBox *box)
{
  MusterCanvas *canvas = column->grid.canvas;
  const MusterCamp *camp = column->camp;
  MusterBox bar;

  draw_field (canvas, &camp->name, MUSTER_STYLE_SECTION, muster_box_cut_top (box, NAME_HEIGHT));
  muster_canvas_write (canvas, (MusterPhrase){ camp->tracks.remark },
                       (MusterPen){ MUSTER_STYLE_TINY }, muster_box_cut_top (box, REMARK_HEIGHT));
  draw_ratings (canvas, camp->ratings,
                muster_box_inset (muster_box_cut_top (box, RATINGS_HEIGHT), MUSTER_HAIRLINE / 2,
                                  LABEL_GAP / 2.0));

  bar = muster_box_cut_top (box, BAR_HEIGHT);
  muster_track_grid_draw_bar (&column->grid, &(MusterSection){ camp->title }, bar);
}

static void
draw_tab (MusterCanvas *canvas, const MusterSection *section, gboolean is_first, MusterBox box)
{
  MusterBox tab;

  if (section->title == NULL)
    {
      muster_canvas_fill (canvas, MUSTER_INK_GREY,
                          (MusterBox){ box.x + box.width, box.y, MUSTER_HAIRLINE / 2, box.height });
      return;
    }

  muster_box_cut_top (&box, is_first ? TAB_GAP : 0);
  muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                      (MusterBox){ box.x, box.y, MUSTER_HEAVY_LINE, box.height });
  if (!is_first)
    return;

  tab = muster_box_cut_top (&box, TAB_HEIGHT);
  muster_canvas_fill (canvas, MUSTER_INK_BLACK, tab);
  muster_canvas_write (canvas, (MusterPhrase){ section->title },
                       (MusterPen){ MUSTER_STYLE_CAPITALS, PANGO_ALIGN_CENTER, MUSTER_INK_WHITE },
                       (MusterBox){ tab.x - TAB_GAP, tab.y, tab.width + 2 * TAB_GAP, tab.height });
}

static void
draw_row (Column *column, gboolean is_top, MusterBox row)
{
  MusterCanvas *canvas = column->grid.canvas;
  const MusterSection *section =
      &g_array_index (column->camp->tracks.sections, MusterSection, column->section);
  gboolean is_last = column->track + 1 == section->items->len;
  MusterBox cell = row;

  draw_tab (canvas, section, is_top || column->track == 0, muster_box_cut_left (&cell, TAB_WIDTH));
  muster_box_cut_left (&cell, TAB_GAP);
  muster_track_grid_draw_track (&column->grid,
                                &g_array_index (section->items, MusterTrack, column->track), cell);
  muster_layout_row_rule (canvas, is_last, is_last || section->title == NULL ? row : cell);

  column->n_left--;
  column->section += is_last;
  column->track = is_last ? 0 : column->track + 1;
}

static double
measure_tail (const MusterMatchup *match)
{
  guint n_counters = 0;
  guint n_lines = 0;

  for (guint i = 0; i < match->camps->len; i++)
    {
      const MusterCamp *camp = &g_array_index (match->camps, MusterCamp, i);

      n_counters = MAX (n_counters, camp->tracks.counters->len);
      n_lines = MAX (n_lines, (camp->slip->len + FIELDS_PER_LINE - 1) / FIELDS_PER_LINE);
    }

  return n_counters * COUNTER_HEIGHT + SLIP_GAP + BAR_HEIGHT + (n_lines + 1) * SLIP_LINE_HEIGHT;
}

static void
draw_counters (MusterCanvas *canvas, const Column *columns, guint n_columns)
{
  MusterBox area = muster_canvas_advance (canvas, 0);

  for (guint i = 0; i < n_columns; i++)
    {
      const GArray *counters = columns[i].camp->tracks.counters;
      MusterBox box = get_column (area, i, n_columns);

      for (guint j = 0; j < counters->len; j++)
        muster_track_grid_draw_counter (&columns[i].grid,
                                        &g_array_index (counters, MusterCounter, j),
                                        muster_box_cut_top (&box, COUNTER_HEIGHT));
      canvas->y = MAX (canvas->y, box.y);
    }
}

static void
draw_slip (MusterCanvas *canvas, const MusterMatchup *match)
{
  const GArray *shared = match->slip.items;
  MusterBox area;

  canvas->y += SLIP_GAP;
  muster_layout_bar (canvas, &match->slip, muster_canvas_advance (canvas, BAR_HEIGHT));
  draw_fields (canvas, shared, 0, shared->len, muster_canvas_advance (canvas, SLIP_LINE_HEIGHT));

  area = muster_canvas_advance (canvas, 0);
  for (guint i = 0; i < match->camps->len; i++)
    {
      const GArray *fields = g_array_index (match->camps, MusterCamp, i).slip;
      MusterBox box = get_column (area, i, match->camps->len);

      for (guint j = 0; j < fields->len; j += FIELDS_PER_LINE)
        draw_fields (canvas, fields, j, FIELDS_PER_LINE,
                     muster_box_cut_top (&box, SLIP_LINE_HEIGHT));
      if (i > 0)
        muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                            (MusterBox){ box.x - CAMP_GAP / 2.0, area.y + SLIP_GAP, MUSTER_HAIRLINE,
                                         box.y - area.y - SLIP_GAP });
      canvas->y = MAX (canvas->y, box.y);
    }
}

static guint
count_rows_left (const Column *columns, guint n_columns)
{
  guint most = 0;

  for (guint i = 0; i < n_columns; i++)
    most = MAX (most, columns[i].n_left);

  return most;
}

/* Draws up to @n_rows more of each column in @height. A shorter column has taller rows. */
static void
draw_page (MusterCanvas *canvas, Column *columns, guint n_columns, guint n_rows, double height)
{
  MusterBox area = muster_canvas_advance (canvas, HEAD_HEIGHT + height);

  for (guint i = 0; i < n_columns; i++)
    {
      MusterBox box = get_column (area, i, n_columns);
      guint count = MIN (columns[i].n_left, n_rows);

      draw_head (&columns[i], &box);
      for (guint j = 0; j < count; j++)
        draw_row (&columns[i], j == 0,
                  muster_box_cut_top (&box, MIN (height / count, MOST_ROW_HEIGHT)));
    }
}

static Column
plan_column (MusterCanvas *canvas, const MusterCamp *camp, double width, double scale)
{
  Column column = { camp, muster_track_grid_measure (canvas, &camp->tracks, PICTURE_ROW_HEIGHT) };

  muster_track_grid_fit (&column.grid, width - TAB_WIDTH - TAB_GAP, LEAST_BOX_WIDTH / scale);
  for (guint i = 0; i < camp->tracks.sections->len; i++)
    column.n_left += g_array_index (camp->tracks.sections, MusterSection, i).items->len;

  return column;
}

void
muster_layout_match (MusterCanvas *canvas, const MusterDensity *density, const MusterMatchup *match)
{
  guint n_columns = match->camps->len;
  g_autofree Column *columns = g_new (Column, n_columns);
  double width = get_column ((MusterBox){ .width = canvas->width }, 0, n_columns).width;
  double tail = measure_tail (match);
  guint n_rows;

  for (guint i = 0; i < n_columns; i++)
    columns[i] =
        plan_column (canvas, &g_array_index (match->camps, MusterCamp, i), width, density->scale);

  while ((n_rows = count_rows_left (columns, n_columns)) > 0)
    {
      double room;

      muster_canvas_make_room (canvas, HEAD_HEIGHT + MOST_ROW_HEIGHT + tail);
      room = canvas->bottom - canvas->y - HEAD_HEIGHT;
      if (n_rows == 1 || n_rows * LEAST_ROW_HEIGHT / density->scale <= room - tail)
        draw_page (canvas, columns, n_columns, n_rows, MIN (room - tail, n_rows * MOST_ROW_HEIGHT));
      else
        {
          /* At least one row goes over with the counters. */
          n_rows = MIN ((guint) (room / FLOWING_ROW_HEIGHT), n_rows - 1);
          draw_page (canvas, columns, n_columns, n_rows, room);
        }
    }

  draw_counters (canvas, columns, n_columns);
  draw_slip (canvas, match);
}
