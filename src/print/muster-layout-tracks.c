/* Tracks and counters run down columns of equal cells, as in a newspaper. A column of tracks starts
 * with the bar of their section. */

#include "print/muster-track-grid.h"

#define GAP 4
#define LEAST_COLUMN_WIDTH 240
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
  MusterTrackGrid grid;
} Plan;

static void
collect_items (Plan *plan)
{
  for (guint i = 0; i < plan->tracks->sections->len; i++)
    {
      const MusterSection *section = &g_array_index (plan->tracks->sections, MusterSection, i);

      for (guint j = 0; j < section->items->len; j++)
        {
          Item item = { section, &g_array_index (section->items, MusterTrack, j) };

          g_array_append_val (plan->items, item);
        }
    }

  for (guint i = 0; i < plan->tracks->counters->len; i++)
    {
      Item item = { .counter = &g_array_index (plan->tracks->counters, MusterCounter, i) };

      g_array_append_val (plan->items, item);
    }
}

/* Takes as many columns as leave boxes wide enough for a pencil. Numbered ones want more. */
static void
plan_columns (Plan *plan)
{
  double least = MAX (LEAST_COLUMN_WIDTH, muster_track_grid_get_least_width (&plan->grid));
  double width = plan->canvas->width + MUSTER_COLUMN_GAP;

  plan->n_columns =
      plan->tracks->counts_down ? 1 : MAX ((guint) (width / (least + MUSTER_COLUMN_GAP)), 1);
  if (plan->tracks->counts_down)
    muster_track_grid_spread (&plan->grid);
  muster_track_grid_fit (&plan->grid, width / plan->n_columns - MUSTER_COLUMN_GAP,
                         MUSTER_GOOD_BOX_WIDTH);
}

static void
draw_head (const Plan *plan, const MusterSection *section, MusterBox cell)
{
  muster_box_cut_top (&cell, cell.height - muster_density_get_head_height (plan->density));
  muster_track_grid_draw_bar (&plan->grid, section, cell);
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
          muster_track_grid_draw_counter (&plan->grid, item->counter, cell);
          continue;
        }
      muster_track_grid_draw_track (&plan->grid, item->track, cell);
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
  if (get_item (plan, next)->track != NULL)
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
                .grid = muster_track_grid_measure (canvas, tracks, density->track_height) };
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
