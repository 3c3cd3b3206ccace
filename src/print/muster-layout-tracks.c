/* Tracks and counters run down columns of equal cells, as in a newspaper. A column of tracks starts
 * with the bar of their section. */

#include "print/muster-layout.h"

#define GAP 4
#define MARK_SIZE 9.5
#define MOST_PICTURE_SIZE 17
#define MOST_BOX_SIZE 16
#define LEAST_BOX_WIDTH 12.5
#define CIRCLE_PITCH 0.68 /* in widths of a box */
#define CIRCLE_GAP 1.4
#define LEAST_COLUMN_WIDTH 240
#define LEAST_NAME_WIDTH 30
#define GOOD_NAME_WIDTH 70
#define LEAST_NUMBER_WIDTH 11
#define END_NUMBER_WIDTH 32
#define LEAST_ROWS 4

/* A track with its section, or else a counter. */
typedef struct
{
  const MusterSection *section;
  const MusterTrack *track;
  const MusterCounter *counter;
} Item;

typedef struct
{
  MusterCanvas *canvas;
  const MusterDensity *density;
  const MusterTracks *tracks;
  GArray *items;
  guint n_columns;
  int n_boxes; /* the most of any track */
  int n_circles;
  double picture_width;
  double label_width;
  double figure_width;
  double boxes_mark_width;
  double box_width;
  double counter_label_width;
} Plan;

/* The places in a cell, which a bar's titles share. */
typedef struct
{
  MusterBox start;
  MusterBox figure;
  MusterBox boxes;
  MusterBox circles;
} Places;

static void
widen (const Plan *plan, double *width, MusterPhrase phrase, MusterStyle style)
{
  double needed = muster_canvas_measure_width (plan->canvas, phrase, style) + GAP;

  *width = MAX (*width, MIN (needed, plan->canvas->width / 6));
}

static void
add_track (Plan *plan, const MusterSection *section, const MusterTrack *track)
{
  Item item = { section, track };

  g_array_append_val (plan->items, item);
  widen (plan, &plan->label_width, muster_phrase_strong (track->label), MUSTER_STYLE_BODY);
  widen (plan, &plan->figure_width, muster_phrase_strong (track->figure), MUSTER_STYLE_SMALL);
  plan->n_boxes = MAX (plan->n_boxes, track->n_boxes);
  plan->n_circles = MAX (plan->n_circles, track->n_circles);
  if (track->boxes_mark != NULL && track->n_boxes == plan->n_boxes)
    plan->boxes_mark_width = MARK_SIZE - GAP / 2.0;
}

static void
collect_items (Plan *plan)
{
  for (guint i = 0; i < plan->tracks->sections->len; i++)
    {
      const MusterSection *section = &g_array_index (plan->tracks->sections, MusterSection, i);

      for (guint j = 0; j < section->items->len; j++)
        add_track (plan, section, &g_array_index (section->items, MusterTrack, j));
    }

  for (guint i = 0; i < plan->tracks->counters->len; i++)
    {
      Item item = { .counter = &g_array_index (plan->tracks->counters, MusterCounter, i) };

      g_array_append_val (plan->items, item);
      widen (plan, &plan->counter_label_width, muster_phrase_strong (item.counter->label),
             MUSTER_STYLE_BODY);
    }
}

/* Takes as many columns as leave boxes wide enough for a pencil. */
static void
plan_columns (Plan *plan)
{
  double fixed = plan->picture_width + plan->label_width + MARK_SIZE + plan->figure_width +
                 plan->boxes_mark_width + 3 * GAP;
  double n_widths = MAX (plan->n_boxes + plan->n_circles * CIRCLE_PITCH, 1);
  double least = MAX (LEAST_COLUMN_WIDTH, fixed + LEAST_NAME_WIDTH + n_widths * LEAST_BOX_WIDTH);
  double spare;

  plan->n_columns =
      MAX ((guint) ((plan->canvas->width + MUSTER_COLUMN_GAP) / (least + MUSTER_COLUMN_GAP)), 1);
  spare = (plan->canvas->width + MUSTER_COLUMN_GAP) / plan->n_columns - MUSTER_COLUMN_GAP - fixed;
  plan->box_width = CLAMP ((spare - GOOD_NAME_WIDTH) / n_widths, LEAST_BOX_WIDTH, MOST_BOX_SIZE);
  plan->box_width = MIN (plan->box_width, (spare - LEAST_NAME_WIDTH) / n_widths);
}

static Places
divide_cell (const Plan *plan, MusterBox cell)
{
  double circles = plan->n_circles * CIRCLE_PITCH * plan->box_width;
  double boxes = plan->n_boxes * plan->box_width + plan->boxes_mark_width + GAP;
  Places places;

  /* Few boxes must still leave room for their titles. */
  widen (plan, &circles, (MusterPhrase){ plan->tracks->circles_title }, MUSTER_STYLE_CAPITALS);
  widen (plan, &boxes, (MusterPhrase){ plan->tracks->boxes_title }, MUSTER_STYLE_CAPITALS);
  places.circles = muster_box_cut_right (&cell, circles);
  places.boxes = muster_box_cut_right (&cell, boxes);
  muster_box_cut_right (&cell, GAP / 2.0);
  places.figure = muster_box_cut_right (&cell, plan->figure_width);
  places.start = cell;

  return places;
}

/* Leaves a pencil's room above and below a row of boxes. */
static MusterBox
get_box_row (MusterBox cell)
{
  return muster_box_inset (cell, 0, MAX ((cell.height - MOST_BOX_SIZE) / 2, 1.75));
}

static void
draw_head (const Plan *plan, const MusterSection *section, MusterBox cell)
{
  MusterPen pen = { MUSTER_STYLE_CAPITALS, .ink = MUSTER_INK_WHITE };
  Places places;

  muster_box_cut_top (&cell, cell.height - muster_density_get_head_height (plan->density));
  places = divide_cell (plan, cell);

  muster_layout_bar (plan->canvas, section, cell);
  muster_canvas_write (plan->canvas, (MusterPhrase){ plan->tracks->boxes_title }, pen,
                       places.boxes);
  muster_canvas_write (plan->canvas, (MusterPhrase){ plan->tracks->circles_title }, pen,
                       places.circles);
  pen.alignment = PANGO_ALIGN_CENTER;
  muster_canvas_write (plan->canvas, (MusterPhrase){ plan->tracks->figure_title }, pen,
                       places.figure);
}

static void
draw_identity (const Plan *plan, const MusterTrack *track, MusterBox box)
{
  MusterCanvas *canvas = plan->canvas;
  MusterPhrase name = { track->name };
  gboolean fits;

  muster_canvas_glyph (canvas, track->glyph, MUSTER_INK_BLACK,
                       muster_box_cut_left (&box, plan->picture_width));
  muster_box_cut_left (&box, GAP / 2.0);
  muster_canvas_write (canvas, muster_phrase_strong (track->label),
                       (MusterPen){ MUSTER_STYLE_BODY },
                       muster_box_cut_left (&box, plan->label_width));
  for (int i = MUSTER_TRACK_MAX_MARKS - 1; i >= 0; i--)
    if (track->marks[i] != NULL)
      muster_canvas_glyph (canvas, track->marks[i], MUSTER_INK_BLACK,
                           muster_box_inset (muster_box_cut_right (&box, MARK_SIZE + 2), 1, 0));

  fits = muster_canvas_measure_width (canvas, name, MUSTER_STYLE_SMALL) <= box.width;
  muster_canvas_write (canvas, name, (MusterPen){ fits ? MUSTER_STYLE_SMALL : MUSTER_STYLE_TINY },
                       box);
}

static void
draw_track (const Plan *plan, const MusterTrack *track, MusterBox cell)
{
  Places places = divide_cell (plan, cell);
  MusterBox boxes = get_box_row (places.boxes);

  draw_identity (plan, track, places.start);
  muster_canvas_write (plan->canvas, muster_phrase_strong (track->figure),
                       (MusterPen){ MUSTER_STYLE_SMALL, PANGO_ALIGN_CENTER }, places.figure);

  for (int i = 0; i < track->n_boxes; i++)
    muster_canvas_frame (plan->canvas, MUSTER_HAIRLINE,
                         muster_box_cut_left (&boxes, plan->box_width));
  muster_canvas_glyph (plan->canvas, track->boxes_mark, MUSTER_INK_BLACK,
                       muster_box_inset (muster_box_cut_left (&boxes, MARK_SIZE + 1), 1.5, 0));

  for (int i = 0; i < track->n_circles; i++)
    muster_canvas_circle (
        plan->canvas,
        muster_box_inset (muster_box_cut_left (&places.circles, CIRCLE_PITCH * plan->box_width),
                          CIRCLE_GAP / 2, 0));
}

static void
draw_number (const Plan *plan, const MusterCounter *counter, int number, MusterBox box)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  gboolean is_stressed = counter->stresses_last && number == counter->last;

  muster_canvas_frame (plan->canvas, is_stressed ? MUSTER_HEAVY_LINE : MUSTER_HAIRLINE, box);
  muster_canvas_write (plan->canvas, (MusterPhrase){ text, is_stressed ? text : NULL },
                       (MusterPen){ MUSTER_STYLE_SMALL, PANGO_ALIGN_CENTER }, box);
}

static void
draw_counter (const Plan *plan, const MusterCounter *counter, MusterBox cell)
{
  int step = counter->last >= counter->first ? 1 : -1;
  int n_numbers = ABS (counter->last - counter->first) + 1;
  MusterBox row;
  double width;

  cell.y += 1.5;
  row = get_box_row (cell);
  muster_canvas_write (plan->canvas, muster_phrase_strong (counter->label),
                       (MusterPen){ MUSTER_STYLE_BODY },
                       muster_box_cut_left (&row, plan->counter_label_width + GAP));
  width = MIN (row.width / n_numbers, 2 * END_NUMBER_WIDTH);

  if (width >= LEAST_NUMBER_WIDTH)
    {
      for (int i = 0; i < n_numbers; i++)
        draw_number (plan, counter, counter->first + i * step, muster_box_cut_left (&row, width));
      return;
    }

  /* Too many to cross off: the two ends, with room between them for a tally. */
  draw_number (plan, counter, counter->first, muster_box_cut_left (&row, END_NUMBER_WIDTH));
  draw_number (plan, counter, counter->last, muster_box_cut_right (&row, END_NUMBER_WIDTH));
  muster_canvas_frame (plan->canvas, MUSTER_HAIRLINE, row);
}

static const Item *
get_item (const Plan *plan, guint index)
{
  return &g_array_index (plan->items, Item, index);
}

static gboolean
starts_section (const Plan *plan, guint index)
{
  return index == 0 || index == plan->items->len ||
         get_item (plan, index)->section != get_item (plan, index - 1)->section;
}

static gboolean
needs_head (const Plan *plan, guint index, guint top)
{
  return get_item (plan, index)->track != NULL && (index == top || starts_section (plan, index));
}

/* The end of the items from @first that a column of @n_rows cells holds. */
static guint
fill_column (const Plan *plan, guint first, guint n_rows)
{
  guint used = 0;
  guint end;

  for (end = first; end < plan->items->len; end++)
    {
      /* The counters stay together. */
      gboolean opens_counters = get_item (plan, end)->counter != NULL && starts_section (plan, end);

      if (end > first && opens_counters && used + plan->tracks->counters->len > n_rows)
        break;
      used += needs_head (plan, end, first) ? 2 : 1;
      if (used > n_rows && end > first)
        break;
    }

  return end;
}

/* The fewest rows that hold the rest of the items, but no more than @limit. */
static guint
balance_rows (const Plan *plan, guint first, guint limit)
{
  guint n_rows;

  for (n_rows = 2; n_rows < limit; n_rows++)
    {
      guint end = first;

      for (guint i = 0; i < plan->n_columns; i++)
        end = fill_column (plan, end, n_rows);
      if (end == plan->items->len)
        break;
    }

  return n_rows;
}

static void
draw_column (const Plan *plan, guint first, guint end, MusterBox column)
{
  double height = plan->density->track_height;

  for (guint i = first; i < end; i++)
    {
      const Item *item = get_item (plan, i);
      MusterBox cell;

      if (needs_head (plan, i, first))
        draw_head (plan, item->section, muster_box_cut_top (&column, height));

      cell = muster_box_cut_top (&column, height);
      if (item->counter != NULL)
        {
          draw_counter (plan, item->counter, cell);
          continue;
        }
      draw_track (plan, item->track, cell);
      muster_layout_row_rule (plan->canvas, i + 1 == end || starts_section (plan, i + 1), cell);
    }
}

/* Returns the first item that is left for the next page. */
static guint
draw_page (const Plan *plan, guint next)
{
  MusterCanvas *canvas = plan->canvas;
  double height = plan->density->track_height;
  guint n_rows;
  MusterBox area;

  /* The bars at the top are lower than their cells. */
  canvas->y -= height - muster_density_get_head_height (plan->density);
  n_rows = balance_rows (plan, next, (guint) ((canvas->bottom - canvas->y) / height));
  area = muster_canvas_advance (canvas, n_rows * height);

  for (guint i = 0; i < plan->n_columns; i++)
    {
      guint end = fill_column (plan, next, n_rows);

      draw_column (plan, next, end,
                   muster_box_get_column (area, i, plan->n_columns, MUSTER_COLUMN_GAP));
      next = end;
    }

  return next;
}

static void
draw_remark (MusterCanvas *canvas, const char *remark, double keep_with)
{
  MusterPhrase phrase = muster_phrase_strong (remark);
  double height =
      muster_canvas_measure_height (canvas, phrase, MUSTER_STYLE_SMALL, canvas->width) + GAP;

  muster_canvas_make_room (canvas, height + keep_with);
  muster_canvas_write (canvas, phrase, (MusterPen){ MUSTER_STYLE_SMALL },
                       muster_canvas_advance (canvas, height));
}

void
muster_layout_tracks (MusterCanvas *canvas,
                      const MusterDensity *density,
                      const MusterTracks *tracks)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  Plan plan = { canvas, density, tracks, items,
                .picture_width = MIN (density->track_height - 2, MOST_PICTURE_SIZE) };
  double least_height = LEAST_ROWS * density->track_height;

  collect_items (&plan);
  plan_columns (&plan);
  if (tracks->remark != NULL)
    draw_remark (canvas, tracks->remark, least_height);

  for (guint next = 0; next < items->len;)
    {
      muster_canvas_make_room (canvas, least_height);
      next = draw_page (&plan, next);
    }
}
