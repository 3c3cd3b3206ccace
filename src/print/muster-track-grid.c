#include "print/muster-track-grid.h"

#define GAP 4
#define MARK_SIZE 9.5
#define MOST_PICTURE_SIZE 17
#define MOST_BOX_SIZE 16
#define MOST_NUMBERED_BOX_WIDTH 22
#define CIRCLE_PITCH 0.68 /* in widths of a box */
#define CIRCLE_GAP 1.4
#define LEAST_NAME_WIDTH 30
#define GOOD_NAME_WIDTH 70
#define LEAST_NUMBER_WIDTH 11
#define END_NUMBER_WIDTH 32
#define BLANK_FIGURE_WIDTH 32

/* The places in a cell, which a bar's titles share. */
typedef struct
{
  MusterBox start;
  MusterBox figure;
  MusterBox second_figure;
  MusterBox boxes;
  MusterBox circles;
} Places;

static void
widen (const MusterTrackGrid *self, double *width, MusterPhrase phrase, MusterStyle style)
{
  double needed = muster_canvas_measure_width (self->canvas, phrase, style) + GAP;

  *width = MAX (*width, MIN (needed, self->canvas->width / 6));
}

static void
measure_track (MusterTrackGrid *self, const MusterTrack *track)
{
  widen (self, &self->label_width, muster_phrase_strong (track->label), MUSTER_STYLE_BODY);
  widen (self, &self->figure_width, muster_phrase_strong (track->figure), MUSTER_STYLE_SMALL);
  if (track->label == NULL)
    self->figure_width = MAX (self->figure_width, BLANK_FIGURE_WIDTH);
  if (track->second_figure != NULL)
    widen (self, &self->second_figure_width, (MusterPhrase){ track->second_figure },
           MUSTER_STYLE_SMALL);
  self->n_boxes = MAX (self->n_boxes, track->n_boxes);
  self->n_circles = MAX (self->n_circles, track->n_circles);
  if (track->boxes_mark != NULL && track->n_boxes == self->n_boxes)
    self->boxes_mark_width = MARK_SIZE - GAP / 2.0;
}

MusterTrackGrid
muster_track_grid_measure (MusterCanvas *canvas, const MusterTracks *tracks, double height)
{
  MusterTrackGrid grid = { canvas, tracks, .picture_width = MIN (height - 2, MOST_PICTURE_SIZE) };

  grid.second_figure_width = muster_canvas_measure_width (
      canvas, (MusterPhrase){ tracks->second_figure_title }, MUSTER_STYLE_CAPITALS);
  grid.second_figure_width += grid.second_figure_width > 0 ? GAP : 0;
  for (guint i = 0; i < tracks->sections->len; i++)
    {
      const GArray *items = g_array_index (tracks->sections, MusterSection, i).items;

      for (guint j = 0; j < items->len; j++)
        measure_track (&grid, &g_array_index (items, MusterTrack, j));
    }

  for (guint i = 0; i < tracks->counters->len; i++)
    widen (&grid, &grid.counter_label_width,
           muster_phrase_strong (g_array_index (tracks->counters, MusterCounter, i).label),
           MUSTER_STYLE_BODY);

  return grid;
}

void
muster_track_grid_spread (MusterTrackGrid *self)
{
  self->label_width += GAP;
  self->figure_width += 3 * GAP;
  self->second_figure_width += 4 * GAP;
  self->boxes_mark_width += 3 * GAP;
}

static double
sum_fixed_widths (const MusterTrackGrid *self)
{
  return self->picture_width + self->label_width + MARK_SIZE + self->figure_width +
         self->second_figure_width + self->boxes_mark_width + 3 * GAP;
}

static double
get_circle_pitch (const MusterTrackGrid *self)
{
  return self->tracks->counts_down ? 1 : CIRCLE_PITCH;
}

static double
count_box_widths (const MusterTrackGrid *self)
{
  return MAX (self->n_boxes + self->n_circles * get_circle_pitch (self), 1);
}

double
muster_track_grid_get_least_width (const MusterTrackGrid *self)
{
  return sum_fixed_widths (self) + LEAST_NAME_WIDTH +
         count_box_widths (self) * MUSTER_GOOD_BOX_WIDTH;
}

void
muster_track_grid_fit (MusterTrackGrid *self, double width, double box_width)
{
  double spare = width - sum_fixed_widths (self);
  double n_widths = count_box_widths (self);

  self->box_width = CLAMP ((spare - GOOD_NAME_WIDTH) / n_widths, box_width,
                           self->tracks->counts_down ? MOST_NUMBERED_BOX_WIDTH : MOST_BOX_SIZE);
  self->box_width = MIN (self->box_width, (spare - LEAST_NAME_WIDTH) / n_widths);
}

static Places
divide_cell (const MusterTrackGrid *self, MusterBox cell)
{
  double circles = self->n_circles * get_circle_pitch (self) * self->box_width;
  double boxes = self->n_boxes * self->box_width + self->boxes_mark_width + GAP;
  Places places;

  /* Few boxes must still leave room for their titles. */
  widen (self, &circles, (MusterPhrase){ self->tracks->circles_title }, MUSTER_STYLE_CAPITALS);
  widen (self, &boxes, (MusterPhrase){ self->tracks->boxes_title }, MUSTER_STYLE_CAPITALS);
  places.circles = muster_box_cut_right (&cell, circles);
  places.boxes = muster_box_cut_right (&cell, boxes);
  muster_box_cut_right (&cell, GAP / 2.0);
  places.second_figure = muster_box_cut_right (&cell, self->second_figure_width);
  places.figure = muster_box_cut_right (&cell, self->figure_width);
  places.start = cell;

  return places;
}

/* Leaves a pencil's room above and below a row of boxes. */
static MusterBox
get_box_row (MusterBox cell)
{
  return muster_box_inset (cell, 0, MAX ((cell.height - MOST_BOX_SIZE) / 2, 1.75));
}

void
muster_track_grid_draw_bar (const MusterTrackGrid *self,
                            const MusterSection *section,
                            MusterBox cell)
{
  MusterPen pen = { MUSTER_STYLE_CAPITALS, .ink = MUSTER_INK_WHITE };
  Places places = divide_cell (self, cell);

  muster_layout_shared_bar (self->canvas, section, cell, places.figure.x);
  muster_canvas_write (self->canvas, (MusterPhrase){ self->tracks->boxes_title }, pen,
                       places.boxes);
  muster_canvas_write (self->canvas, (MusterPhrase){ self->tracks->circles_title }, pen,
                       places.circles);
  pen.alignment = PANGO_ALIGN_CENTER;
  muster_canvas_write (self->canvas, (MusterPhrase){ self->tracks->figure_title }, pen,
                       places.figure);
  muster_canvas_write (self->canvas, (MusterPhrase){ self->tracks->second_figure_title }, pen,
                       places.second_figure);
}

static void
draw_identity (const MusterTrackGrid *self, const MusterTrack *track, MusterBox box)
{
  MusterCanvas *canvas = self->canvas;
  MusterPhrase name = { track->name };
  gboolean fits;

  muster_canvas_glyph (canvas, track->glyph, MUSTER_INK_BLACK,
                       muster_box_cut_left (&box, self->picture_width));
  muster_box_cut_left (&box, GAP / 2.0);
  muster_canvas_write (canvas, muster_phrase_strong (track->label),
                       (MusterPen){ MUSTER_STYLE_BODY },
                       muster_box_cut_left (&box, self->label_width));
  for (int i = MUSTER_TRACK_MAX_MARKS - 1; i >= 0; i--)
    if (track->marks[i] != NULL)
      muster_canvas_glyph (canvas, track->marks[i], MUSTER_INK_BLACK,
                           muster_box_inset (muster_box_cut_right (&box, MARK_SIZE + 2), 1, 0));

  fits = muster_canvas_measure_width (canvas, name, MUSTER_STYLE_SMALL) <= box.width;
  muster_canvas_write (canvas, name, (MusterPen){ fits ? MUSTER_STYLE_SMALL : MUSTER_STYLE_TINY },
                       box);
}

/* Parts the places of a blank track, and leaves its marks pale, to be inked over. */
static void
draw_blanks (const MusterTrackGrid *self, const MusterTrack *track, Places places)
{
  const MusterBox parted[] = { places.figure, places.second_figure };

  for (guint i = 0; i < G_N_ELEMENTS (parted); i++)
    muster_canvas_fill (
        self->canvas, MUSTER_INK_GREY,
        (MusterBox){ parted[i].x, parted[i].y, MUSTER_HAIRLINE / 2, parted[i].height });
  muster_box_cut_right (&places.start, GAP / 2.0);
  for (int i = MUSTER_TRACK_MAX_MARKS - 1; i >= 0; i--)
    muster_canvas_glyph (self->canvas, track->marks[i], MUSTER_INK_GREY,
                         muster_box_cut_right (&places.start, MARK_SIZE));
}

void
muster_track_grid_draw_track (const MusterTrackGrid *self, const MusterTrack *track, MusterBox cell)
{
  Places places = divide_cell (self, cell);
  MusterBox boxes = get_box_row (places.boxes);
  double pitch = MIN (places.circles.width / MAX (self->n_circles, 1), self->box_width);
  gboolean counts_down = self->tracks->counts_down;

  if (track->label == NULL)
    draw_blanks (self, track, places);
  else
    draw_identity (self, track, places.start);
  muster_canvas_write (self->canvas, muster_phrase_strong (track->figure),
                       (MusterPen){ MUSTER_STYLE_SMALL, PANGO_ALIGN_CENTER }, places.figure);
  muster_canvas_write (self->canvas, (MusterPhrase){ track->second_figure },
                       (MusterPen){ MUSTER_STYLE_SMALL, PANGO_ALIGN_CENTER }, places.second_figure);

  for (int i = 0; i < track->n_boxes; i++)
    muster_layout_numbered_box (self->canvas,
                                counts_down && track->label != NULL ? track->n_boxes - i : 0,
                                muster_box_cut_left (&boxes, self->box_width));
  muster_canvas_glyph (self->canvas, track->boxes_mark, MUSTER_INK_BLACK,
                       muster_box_inset (muster_box_cut_left (&boxes, MARK_SIZE + 1), 1.5, 0));

  for (int i = 0; i < track->n_circles; i++)
    {
      MusterBox place = muster_box_cut_left (&places.circles, pitch);

      if (counts_down)
        muster_canvas_frame (self->canvas, MUSTER_HAIRLINE, get_box_row (place));
      else
        muster_canvas_circle (self->canvas, muster_box_inset (place, CIRCLE_GAP / 2, 0));
    }
}

static void
draw_number (const MusterTrackGrid *self, const MusterCounter *counter, int number, MusterBox box)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  gboolean is_stressed = counter->stresses_last && number == counter->last;

  muster_canvas_frame (self->canvas, is_stressed ? MUSTER_HEAVY_LINE : MUSTER_HAIRLINE, box);
  muster_canvas_write (self->canvas, (MusterPhrase){ text, is_stressed ? text : NULL },
                       (MusterPen){ MUSTER_STYLE_SMALL, PANGO_ALIGN_CENTER }, box);
}

void
muster_track_grid_draw_counter (const MusterTrackGrid *self,
                                const MusterCounter *counter,
                                MusterBox cell)
{
  int step = counter->last >= counter->first ? 1 : -1;
  int n_numbers = ABS (counter->last - counter->first) + 1;
  MusterBox row;
  double width;

  cell.y += 1.5;
  row = get_box_row (cell);
  muster_canvas_write (self->canvas, muster_phrase_strong (counter->label),
                       (MusterPen){ MUSTER_STYLE_BODY },
                       muster_box_cut_left (&row, self->counter_label_width + GAP));
  width = MIN (row.width / n_numbers, 2 * END_NUMBER_WIDTH);

  if (width >= LEAST_NUMBER_WIDTH)
    {
      for (int i = 0; i < n_numbers; i++)
        draw_number (self, counter, counter->first + i * step, muster_box_cut_left (&row, width));
      return;
    }

  /* Too many to cross off: the two ends, with room between them for a tally. */
  draw_number (self, counter, counter->first, muster_box_cut_left (&row, END_NUMBER_WIDTH));
  draw_number (self, counter, counter->last, muster_box_cut_right (&row, END_NUMBER_WIDTH));
  muster_canvas_frame (self->canvas, MUSTER_HAIRLINE, row);
}
