/* Cut-outs in a grid without gaps, so that one cut serves two, and what a strip looks like. */

#include "print/muster-layout.h"

#include <glib/gi18n.h>

#define POINTS_PER_MILLIMETRE (72 / 25.4)
#define CUT_LINE 0.3
#define MARK_GAP 1.5
#define MARK_LENGTH 9
#define MARK_ROOM (MARK_GAP + MARK_LENGTH)

/* Nine cards of 88 mm and a line of foot only just fit on Letter, with short marks at the ends. */
#define CARD_EDGE 14
#define CARD_MARK_ROOM 5
#define PAGE_NUMBER_WIDTH 50

#define STRIP_PADDING 2.5
#define STRIP_MARK_SIZE 10

typedef struct
{
  MusterBox first; /* the top left cell */
  guint n_columns;
  guint n_rows;
  double end_marks; /* the room for the marks above and below */
} Grid;

/* As many rows as @area holds or @n_items need, from its top and midway across it. */
static Grid
plan_grid (const MusterCutouts *cutouts, guint n_items, MusterBox area, double end_marks)
{
  Grid grid = { { 0, area.y, cutouts->width * POINTS_PER_MILLIMETRE,
                  cutouts->height * POINTS_PER_MILLIMETRE },
                .end_marks = end_marks };

  grid.n_columns = (guint) MAX (area.width / grid.first.width, 1);
  grid.n_rows = (guint) MAX (area.height / grid.first.height, 1);
  grid.n_rows = MIN (grid.n_rows, (n_items + grid.n_columns - 1) / grid.n_columns);
  grid.first.x = area.x + (area.width - grid.n_columns * grid.first.width) / 2;

  return grid;
}

static MusterBox
get_cell (const Grid *grid, guint index)
{
  guint row = index / grid->n_columns;
  MusterBox cell = grid->first;

  cell.x += (index % grid->n_columns) * cell.width;
  cell.y += row * cell.height;

  return cell;
}

/* Each cut is a faint line for scissors, with a black mark at each end for a ruler and a knife. */
static void
draw_cuts (MusterCanvas *canvas, const Grid *grid)
{
  MusterBox all = { grid->first.x, grid->first.y, grid->n_columns * grid->first.width,
                    grid->n_rows * grid->first.height };
  double length = grid->end_marks - MARK_GAP;

  for (guint i = 0; i <= grid->n_columns; i++)
    {
      double x = all.x + i * grid->first.width - CUT_LINE / 2;

      muster_canvas_fill (canvas, MUSTER_INK_GREY, (MusterBox){ x, all.y, CUT_LINE, all.height });
      muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                          (MusterBox){ x, all.y - grid->end_marks, CUT_LINE, length });
      muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                          (MusterBox){ x, all.y + all.height + MARK_GAP, CUT_LINE, length });
    }

  for (guint i = 0; i <= grid->n_rows; i++)
    {
      double y = all.y + i * grid->first.height - CUT_LINE / 2;

      muster_canvas_fill (canvas, MUSTER_INK_GREY, (MusterBox){ all.x, y, all.width, CUT_LINE });
      muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                          (MusterBox){ all.x - MARK_ROOM, y, MARK_LENGTH, CUT_LINE });
      muster_canvas_fill (canvas, MUSTER_INK_BLACK,
                          (MusterBox){ all.x + all.width + MARK_GAP, y, MARK_LENGTH, CUT_LINE });
    }
}

/* A strip's label, and then its figures. */
static MusterPhrase
get_strip_text (const MusterCutout *strip, guint index)
{
  const char *text =
      index == 0 ? strip->label : g_array_index (strip->figures, MusterBadge, index - 1).value;

  return index <= 1 ? muster_phrase_strong (text) : (MusterPhrase){ text };
}

static double
measure_strip (MusterCanvas *canvas, const MusterCutout *strip, MusterStyle style)
{
  double width = 0;

  for (guint i = 0; i <= strip->figures->len; i++)
    width += muster_canvas_measure_width (canvas, get_strip_text (strip, i), style) + STRIP_PADDING;

  return width;
}

/* Where the texts are long, the picture gives way first, and then the size of the type. */
static void
draw_strip (MusterCanvas *canvas, const MusterCutout *strip, MusterBox box)
{
  MusterBox inside = muster_box_inset (box, STRIP_PADDING, 1.2);
  MusterBox mark = muster_box_cut_right (&inside, STRIP_MARK_SIZE);
  double spare = inside.width - measure_strip (canvas, strip, MUSTER_STYLE_BODY);
  MusterStyle style = spare >= 0 ? MUSTER_STYLE_BODY : MUSTER_STYLE_TINY;

  muster_canvas_glyph (canvas, strip->marks[0].glyph, MUSTER_INK_BLACK, mark);
  if (spare >= inside.height + 1)
    {
      muster_canvas_glyph (canvas, strip->glyph, MUSTER_INK_BLACK,
                           muster_box_cut_left (&inside, inside.height));
      muster_box_cut_left (&inside, 1);
    }

  spare = MAX (inside.width - measure_strip (canvas, strip, style), 0);
  for (guint i = 0; i <= strip->figures->len; i++)
    {
      MusterPhrase text = get_strip_text (strip, i);
      double width = muster_canvas_measure_width (canvas, text, style) + STRIP_PADDING;

      muster_canvas_write (
          canvas, text, (MusterPen){ style },
          muster_box_cut_left (&inside, width + spare / (strip->figures->len + 1)));
    }
}

void
muster_layout_strips (MusterCanvas *canvas, const MusterCutouts *strips)
{
  const GArray *items = strips->items;

  for (guint next = 0; next < items->len;)
    {
      MusterBox area;
      Grid grid;

      muster_canvas_make_room (canvas, strips->height * POINTS_PER_MILLIMETRE + 2 * MARK_ROOM + 1);
      area = muster_canvas_advance (canvas, canvas->bottom - canvas->y);
      grid =
          plan_grid (strips, items->len - next, muster_box_inset (area, 0, MARK_ROOM), MARK_ROOM);

      draw_cuts (canvas, &grid);
      for (guint i = 0; i < grid.n_columns * grid.n_rows && next < items->len; i++)
        draw_strip (canvas, &g_array_index (items, MusterCutout, next++), get_cell (&grid, i));
    }
}

/* Returns the height of @foot at the top of @box, where it also @draws it. */
static double
fit_foot (MusterCanvas *canvas, const GArray *foot, MusterBox box, gboolean draws)
{
  double total = 0;

  muster_box_cut_right (&box, PAGE_NUMBER_WIDTH);
  for (guint i = 0; i < foot->len; i++)
    {
      MusterPhrase phrase = g_array_index (foot, MusterPhrase, i);
      double height = muster_canvas_measure_height (canvas, phrase, MUSTER_STYLE_TINY, box.width);

      if (draws)
        muster_canvas_write (canvas, phrase, (MusterPen){ MUSTER_STYLE_TINY },
                             (MusterBox){ box.x, box.y + total, box.width, height });
      total += height;
    }

  return total;
}

static void
draw_page_number (MusterCanvas *canvas, guint n_pages, MusterBox foot)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), canvas->page + 1, n_pages);

  muster_canvas_write (canvas, muster_phrase_strong (number),
                       (MusterPen){ MUSTER_STYLE_TINY, PANGO_ALIGN_RIGHT }, foot);
}

void
muster_layout_cards (MusterCanvas *canvas,
                     const MusterCutouts *cards,
                     const GArray *foot,
                     MusterBox paper)
{
  guint n_items = cards->items->len;
  MusterBox area = muster_box_inset (paper, CARD_EDGE, CARD_EDGE);
  Grid full = plan_grid (cards, G_MAXINT, area, CARD_MARK_ROOM);
  MusterBox below = { full.first.x, 0, full.n_columns * full.first.width, 0 };
  guint capacity;
  guint n_pages;

  below.height = fit_foot (canvas, foot, below, FALSE);
  area.height -= CARD_MARK_ROOM + below.height;
  full = plan_grid (cards, G_MAXINT, area, CARD_MARK_ROOM);
  area.y += MAX (area.height - full.n_rows * full.first.height, 0) / 2;
  below.y = area.y + full.n_rows * full.first.height + CARD_MARK_ROOM;
  capacity = MAX (full.n_columns * full.n_rows, 1);
  n_pages = MAX ((n_items + capacity - 1) / capacity, 1);

  for (guint page = 0, next = 0; page < n_pages; page++)
    {
      Grid grid = plan_grid (cards, MIN (n_items - next, capacity), area, CARD_MARK_ROOM);

      if (page > 0)
        muster_canvas_turn_page (canvas);
      draw_cuts (canvas, &grid);
      for (guint i = 0; i < capacity && next < n_items; i++)
        muster_layout_card (canvas, cards, &g_array_index (cards->items, MusterCutout, next++),
                            get_cell (&grid, i));
      fit_foot (canvas, foot, below, TRUE);
      draw_page_number (canvas, n_pages, below);
    }
}
