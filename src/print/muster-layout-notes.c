#include "print/muster-layout.h"

#define NOTE_WIDTH 240
#define NOTE_GAP 1.5
#define NOTE_INDENT 13
#define GLYPH_SIZE 9.5
#define BULLET_SIZE 2.2
#define LINE_HEIGHT 9.6
#define TITLE_GAP 3
#define ALERT_HEAD_HEIGHT 19
#define ALERT_PADDING 3

static double
measure_note (MusterCanvas *canvas, MusterPhrase note, double width)
{
  note.glyph = NULL;

  return muster_canvas_measure_height (canvas, note, MUSTER_STYLE_SMALL, width - NOTE_INDENT) +
         NOTE_GAP;
}

/* The text hangs beside the note's glyph, or else beside a bullet. */
static void
draw_note (MusterCanvas *canvas, MusterPhrase note, MusterBox box)
{
  MusterBox mark = { box.x, box.y + NOTE_GAP / 2, GLYPH_SIZE, LINE_HEIGHT };

  if (note.glyph != NULL)
    muster_canvas_glyph (canvas, note.glyph, MUSTER_INK_BLACK, mark);
  else
    muster_canvas_fill (
        canvas, MUSTER_INK_BLACK,
        muster_box_inset (mark, (GLYPH_SIZE - BULLET_SIZE) / 2, (LINE_HEIGHT - BULLET_SIZE) / 2));

  note.glyph = NULL;
  muster_box_cut_left (&box, NOTE_INDENT);
  muster_canvas_write (canvas, note, (MusterPen){ MUSTER_STYLE_SMALL }, box);
}

/* The end of the run of notes from @first that @n_columns of @height hold. */
static guint
fill_columns (const GArray *heights, guint first, guint n_columns, double height)
{
  for (guint i = 0; i < n_columns; i++)
    for (double y = 0;
         first < heights->len && y + g_array_index (heights, double, first) <= height;)
      y += g_array_index (heights, double, first++);

  return first;
}

/* The least height at which the columns hold the rest of the notes, but no more than @limit. */
static double
balance_columns (const GArray *heights, guint first, guint n_columns, double limit)
{
  double height = g_array_index (heights, double, first);

  while (height + 1 <= limit && fill_columns (heights, first, n_columns, height) < heights->len)
    height += 1;

  return height;
}

/* Returns the first of @notes that is left for the next page. */
static guint
draw_columns (
    MusterCanvas *canvas, const GArray *notes, const GArray *heights, guint next, guint n_columns)
{
  double height = balance_columns (heights, next, n_columns, canvas->bottom - canvas->y);
  MusterBox area = muster_canvas_advance (canvas, height);

  for (guint i = 0; i < n_columns; i++)
    {
      MusterBox column = muster_box_get_column (area, i, n_columns, MUSTER_COLUMN_GAP);

      for (guint end = fill_columns (heights, next, 1, height); next < end; next++)
        draw_note (canvas, g_array_index (notes, MusterPhrase, next),
                   muster_box_cut_top (&column, g_array_index (heights, double, next)));
    }

  return next;
}

void
muster_layout_notes (MusterCanvas *canvas, const MusterDensity *density, const MusterNotes *notes)
{
  g_autoptr (GArray) all = g_array_copy (notes->items);
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (double));
  double head_height = muster_density_get_head_height (density);
  guint n_columns;
  double width;

  if (notes->legend != NULL)
    g_array_append_vals (all, notes->legend->data, notes->legend->len);
  n_columns = MAX (MIN ((guint) (canvas->width / NOTE_WIDTH), all->len), 1);
  width =
      muster_box_get_column ((MusterBox){ .width = canvas->width }, 0, n_columns, MUSTER_COLUMN_GAP)
          .width;

  for (guint i = 0; i < all->len; i++)
    {
      double height = measure_note (canvas, g_array_index (all, MusterPhrase, i), width);

      g_array_append_val (heights, height);
    }

  for (guint next = 0; next < all->len;)
    {
      /* A few notes are not parted; many start here if there is room for a good part. */
      double height = balance_columns (heights, next, n_columns, canvas->bottom / 4);

      muster_canvas_make_room (canvas, head_height + TITLE_GAP + height);
      muster_layout_ruled_title (canvas, notes->title, muster_canvas_advance (canvas, head_height));
      canvas->y += TITLE_GAP;
      next = draw_columns (canvas, all, heights, next, n_columns);
    }
}

static void
open_alert (MusterCanvas *canvas, const MusterNotes *notes)
{
  MusterBox head = muster_canvas_advance (canvas, ALERT_HEAD_HEIGHT);

  muster_canvas_fill (canvas, MUSTER_INK_BLACK, head);
  muster_canvas_write (canvas, notes->title,
                       (MusterPen){ MUSTER_STYLE_SECTION, .ink = MUSTER_INK_WHITE },
                       muster_box_inset (head, MUSTER_BAR_PADDING, 0));
  canvas->y += ALERT_PADDING;
}

static void
close_alert (MusterCanvas *canvas, double top)
{
  canvas->y += ALERT_PADDING + MUSTER_HEAVY_LINE;
  muster_canvas_frame (canvas, MUSTER_HEAVY_LINE,
                       muster_box_inset ((MusterBox){ 0, top, canvas->width, canvas->y - top },
                                         MUSTER_HEAVY_LINE / 2, MUSTER_HEAVY_LINE / 2));
}

void
muster_layout_alert (MusterCanvas *canvas, const MusterNotes *notes)
{
  double width = canvas->width - 2 * MUSTER_BAR_PADDING;
  double closing = ALERT_PADDING + MUSTER_HEAVY_LINE;

  for (guint next = 0; next < notes->items->len;)
    {
      const MusterPhrase *items = (const MusterPhrase *) notes->items->data;
      double height = measure_note (canvas, items[next], width);
      double top;

      muster_canvas_make_room (canvas, ALERT_HEAD_HEIGHT + ALERT_PADDING + height + closing);
      top = canvas->y;
      open_alert (canvas, notes);
      do
        {
          draw_note (
              canvas, items[next++],
              muster_box_inset (muster_canvas_advance (canvas, height), MUSTER_BAR_PADDING, 0));
          height = next < notes->items->len ? measure_note (canvas, items[next], width)
                                            : MUSTER_UNBOUNDED;
        }
      while (canvas->y + height + closing <= canvas->bottom);
      close_alert (canvas, top);
    }
}
