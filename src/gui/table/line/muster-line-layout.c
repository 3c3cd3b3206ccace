#include "gui/table/line/muster-line-layout.h"

#include "gui/table/line/muster-tile-face.h"

#include <math.h>

/* Lengths are at a zoom of 1. */
#define SLIM_WIDTH 44
#define LEAST_WIDTH 44         /* a touch target */
#define LEAST_WRAPPED_WIDTH 68 /* a low tile has its glyph beside its figure */
#define LEAST_GROWN_WIDTH 58   /* larger type must not cut the names shorter */
#define MOST_WIDTH 80
#define PAGED_WIDTH 84
#define MOST_PAGED_WIDTH 104
#define LEAST_HEIGHT (2 * MUSTER_TILE_STRIP_HEIGHT)
#define USUAL_HEIGHT 128
#define MOST_HEIGHT 144
#define HEIGHT_STEP 4
#define TILE_GAP 3
#define UNTITLED_TILE_GAP 2 /* so that 27 tiles fit a laptop's width */
#define MENU_ROOM 7         /* for the button on a tile's edge, where no title gives it room */
#define APART_GAP 16
#define GROUP_GAP 12
#define ARRANGED_GROUP_GAP 20
#define MOST_GROUP_GAP 32
#define TITLE_HEIGHT 18
#define SETBACK 16 /* of a second rank */
#define MARGIN 14
#define ARROW_WIDTH 44
#define MAP_HEIGHT 28
#define ZOOM_STEP 0.125F
#define MOST_ZOOM 2.5F

/* One set of sizes for a line. */
typedef struct
{
  float zoom;
  int tile_width;
  int room;
  int spread;             /* the most by which a gap may be wider than usual */
  gboolean has_slims;     /* or else lost units count at full width */
  gboolean splits_groups; /* even those that would fit a row */
} Fit;

/* Row i has the items from starts[i] up to starts[i + 1]. */
typedef struct
{
  int count;
  guint starts[MUSTER_MAX_UNITS + 1];
} Rows;

static int
zoomed (int length, float zoom)
{
  return (int) roundf ((float) length * zoom);
}

static gboolean
starts_group (const MusterLineLayout *self, guint i)
{
  return i == 0 || self->items[i].group != self->items[i - 1].group;
}

static int
get_item_width (const MusterLineLayout *self, const Fit *fit, guint i)
{
  return self->items[i].is_slim && fit->has_slims ? zoomed (SLIM_WIDTH, fit->zoom)
                                                  : fit->tile_width;
}

static int
get_gap_before (const MusterLineLayout *self, const Fit *fit, guint i)
{
  int usual = starts_group (self, i) ? GROUP_GAP : self->is_untitled ? UNTITLED_TILE_GAP : TILE_GAP;
  int wanted = usual;

  if (starts_group (self, i) && self->is_arranged && !self->is_paged)
    wanted = ARRANGED_GROUP_GAP;
  else if (!starts_group (self, i) && self->items[i].is_apart)
    wanted = APART_GAP;

  return zoomed (MIN (wanted, usual + fit->spread), fit->zoom);
}

static int
get_span (const MusterLineLayout *self, const Fit *fit, guint first, guint end)
{
  int span = 0;

  for (guint i = first; i < end; i++)
    span += (i > first ? get_gap_before (self, fit, i) : 0) + get_item_width (self, fit, i);

  return span;
}

/* Returns the end of the items from @first on that should share a row. */
static guint
find_block_end (const MusterLineLayout *self, const Fit *fit, guint first)
{
  guint end = first + 1;

  while (!fit->splits_groups && end < self->n_items && !starts_group (self, end))
    end++;
  if (!starts_group (self, first) || get_span (self, fit, first, end) > fit->room)
    end = first + 1;
  if (end < self->n_items && self->items[end].is_behind)
    end++;

  return end;
}

static guint
find_row_end (const MusterLineLayout *self, const Fit *fit, guint first)
{
  guint end = find_block_end (self, fit, first);
  int span = get_span (self, fit, first, end);

  while (end < self->n_items)
    {
      guint next = find_block_end (self, fit, end);

      span += get_gap_before (self, fit, end) + get_span (self, fit, end, next);
      if (span > fit->room)
        break;
      end = next;
    }

  return end;
}

static Rows
wrap (const MusterLineLayout *self, const Fit *fit)
{
  Rows rows = { 0 };

  for (; rows.starts[rows.count] < self->n_items; rows.count++)
    rows.starts[rows.count + 1] = find_row_end (self, fit, rows.starts[rows.count]);

  return rows;
}

/* Returns the fewest rows that will do. Losses and gaps do not count, and nor does the height, so
 * that nothing that happens in a battle sends a unit to another row. */
static Rows
break_rows (const MusterLineLayout *self, int width)
{
  Fit fit = { self->text_zoom, zoomed (LEAST_WIDTH, self->text_zoom), width - 2 * MARGIN,
              .splits_groups = TRUE };
  Rows rows = wrap (self, &fit);
  int count;

  if (rows.count <= 1)
    return rows;

  fit.tile_width = zoomed (LEAST_WRAPPED_WIDTH, fit.zoom);
  count = wrap (self, &fit).count;
  fit.splits_groups = FALSE;
  fit.splits_groups = wrap (self, &fit).count > count;

  /* Wider tiles even the rows out. */
  for (; fit.tile_width <= zoomed (MOST_WIDTH, fit.zoom) && wrap (self, &fit).count <= count;
       fit.tile_width++)
    rows = wrap (self, &fit);

  return rows;
}

static gboolean
holds (const MusterLineLayout *self, const Fit *fit, const Rows *rows)
{
  for (int row = 0; row < rows->count; row++)
    if (get_span (self, fit, rows->starts[row], rows->starts[row + 1]) > fit->room)
      return FALSE;

  return TRUE;
}

static int
get_setback (const MusterLineLayout *self, float zoom, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    if (self->items[i].is_behind)
      return zoomed (SETBACK, zoom);

  return 0;
}

static gboolean
has_titles (const MusterLineLayout *self)
{
  return self->is_arranged || !(self->is_paged || self->is_untitled);
}

static int
get_title_height (const MusterLineLayout *self, float zoom)
{
  return has_titles (self) ? zoomed (TITLE_HEIGHT, zoom) : self->is_paged ? 2 : MENU_ROOM;
}

/* The height of a row of those items, less that of its tiles. */
static int
get_row_trim (const MusterLineLayout *self, float zoom, guint first, guint end)
{
  return zoomed (MUSTER_TILE_TAG_REACH, zoom) + get_setback (self, zoom, first, end) +
         get_title_height (self, zoom);
}

/* The same for all the rows. A paged line keeps one height, whatever is in view. */
static int
get_trim (const MusterLineLayout *self, float zoom, const Rows *rows)
{
  int trim = self->is_paged ? MAP_HEIGHT : 0;

  for (int row = 0; row < rows->count; row++)
    trim += get_row_trim (self, zoom, rows->starts[row], rows->starts[row + 1]);

  return trim;
}

static int
get_tile_height (const MusterLineLayout *self, float zoom, const Rows *rows, int height)
{
  int room = (height - get_trim (self, zoom, rows)) / rows->count;

  return CLAMP (room - room % HEIGHT_STEP, zoomed (LEAST_HEIGHT, zoom),
                zoomed (self->is_paged ? USUAL_HEIGHT : MOST_HEIGHT, zoom));
}

/* Measures @box from the enemy's side of the row that starts at @top. */
static GdkRectangle
face_enemy (const MusterLineLayout *self, GdkRectangle box, int top, int row_height)
{
  box.y = top + (self->faces_up ? box.y : row_height - box.y - box.height);

  return box;
}

static void
add_to_run (MusterLineLayout *self, guint i, gboolean starts_row, GdkRectangle title)
{
  MusterLineRun *run;

  if (starts_row || starts_group (self, i))
    self->runs[self->n_runs++] = (MusterLineRun){ i, i, title };

  run = &self->runs[self->n_runs - 1];
  run->last = i;
  run->title.width = title.x + title.width - run->title.x;
}

/* @band is the room for the row, and its spare width goes between the groups. */
static void
place_row (
    MusterLineLayout *self, const Fit *fit, int row, guint first, guint end, GdkRectangle band)
{
  int reach = zoomed (MUSTER_TILE_TAG_REACH, fit->zoom);
  int setback = self->is_paged ? get_setback (self, fit->zoom, 0, self->n_items)
                               : get_setback (self, fit->zoom, first, end);
  int title_height = get_title_height (self, fit->zoom);
  int height = band.height - reach - setback - title_height;
  int spare = band.width - get_span (self, fit, first, end);
  int joints = (int) (self->items[end - 1].group - self->items[first].group);
  int slack = CLAMP (spare / MAX (joints, 1), 0, zoomed (MOST_GROUP_GAP - GROUP_GAP, fit->zoom));
  int x = band.x + (spare - slack * joints) / 2;

  for (guint i = first; i < end; i++)
    {
      int width = get_item_width (self, fit, i);
      GdkRectangle box = { 0, reach + (self->items[i].is_behind ? setback : 0), width, height };
      GdkRectangle title = { 0, band.height - title_height, width, title_height };

      if (i > first)
        x += get_gap_before (self, fit, i) + (starts_group (self, i) ? slack : 0);
      box.x = title.x = x;
      x += width;

      self->places[i] = (MusterLinePlace){ row, face_enemy (self, box, band.y, band.height) };
      if (has_titles (self))
        add_to_run (self, i, i == first, face_enemy (self, title, band.y, band.height));
    }
}

/* Tiles grow with the room. Where it is short, the wider gaps give way. */
static Fit
fit_rows (const MusterLineLayout *self, const Rows *rows, int width, int height)
{
  Fit fit = { self->text_zoom, zoomed (LEAST_WIDTH, self->text_zoom), width - 2 * MARGIN, APART_GAP,
              TRUE };
  Fit larger;

  while (fit.spread > 0 && !holds (self, &fit, rows))
    fit.spread--;

  for (larger = fit; larger.zoom < MOST_ZOOM; fit = larger)
    {
      larger.zoom += ZOOM_STEP;
      larger.tile_width =
          zoomed (rows->count > 1 ? LEAST_WRAPPED_WIDTH : LEAST_GROWN_WIDTH, larger.zoom);
      if (!holds (self, &larger, rows) ||
          get_tile_height (self, larger.zoom, rows, height) < zoomed (USUAL_HEIGHT, larger.zoom))
        break;
    }

  for (larger = fit;
       larger.tile_width <= zoomed (MOST_WIDTH, fit.zoom) && holds (self, &larger, rows);
       larger.tile_width++)
    fit = larger;

  return fit;
}

static void
arrange_rows (MusterLineLayout *self, int width, int height)
{
  Rows rows = break_rows (self, width);
  Fit fit = fit_rows (self, &rows, width, height);
  int tile_height = get_tile_height (self, fit.zoom, &rows, height);
  GdkRectangle band = { MARGIN, 0, fit.room };

  self->zoom = fit.zoom;
  self->n_shown = self->n_items;
  if (self->faces_up)
    band.y = height - rows.count * tile_height - get_trim (self, fit.zoom, &rows);
  for (int row = 0; row < rows.count; row++, band.y += band.height)
    {
      guint first = rows.starts[row];
      guint end = rows.starts[row + 1];

      band.height = tile_height + get_row_trim (self, fit.zoom, first, end);
      place_row (self, &fit, row, first, end, band);
    }
}

static void
arrange_page (MusterLineLayout *self, int width, int height)
{
  Fit fit = { self->text_zoom, 0, width - 2 * ARROW_WIDTH, APART_GAP };
  Rows all = { 1, { 0, self->n_items } };
  int whole = get_tile_height (self, fit.zoom, &all, height) + get_trim (self, fit.zoom, &all);
  int top = self->faces_up ? height - whole : 0;
  GdkRectangle band = { ARROW_WIDTH, 0, fit.room, whole - MAP_HEIGHT };
  GdkRectangle map = { MARGIN, band.height, width - 2 * MARGIN, MAP_HEIGHT };
  int count = CLAMP (fit.room / zoomed (PAGED_WIDTH, fit.zoom), 1, (int) self->n_items);

  self->zoom = fit.zoom;
  self->n_shown = count;
  self->first = MIN (self->first, self->n_items - count);
  fit.tile_width =
      MIN ((fit.room - get_span (self, &fit, self->first, self->first + count)) / count,
           zoomed (MOST_PAGED_WIDTH, fit.zoom));

  band = face_enemy (self, band, top, whole);
  place_row (self, &fit, 0, self->first, self->first + count, band);
  self->map = face_enemy (self, map, top, whole);
  self->arrows[0] = (GdkRectangle){ 0, band.y, ARROW_WIDTH, band.height };
  self->arrows[1] = (GdkRectangle){ width - ARROW_WIDTH, band.y, ARROW_WIDTH, band.height };
}

int
muster_line_layout_get_least_width (const MusterLineLayout *self)
{
  return 2 * ARROW_WIDTH + zoomed (PAGED_WIDTH, self->text_zoom);
}

void
muster_line_layout_measure (const MusterLineLayout *self, int width, int *least, int *natural)
{
  Rows rows = self->is_paged ? (Rows){ 1, { 0, self->n_items } } : break_rows (self, width);
  int trim = get_trim (self, self->text_zoom, &rows);

  *least = rows.count * zoomed (LEAST_HEIGHT, self->text_zoom) + trim;
  /* On a phone the panel comes first, and the tiles grow with what is left. */
  *natural =
      rows.count == 1 && !self->is_paged ? zoomed (USUAL_HEIGHT, self->text_zoom) + trim : *least;
}

/* A title may reach halfway to the next in its row, or else to the line's end. */
static void
share_title_room (MusterLineLayout *self, int width)
{
  for (guint i = 0; i < self->n_runs; i++)
    {
      MusterLineRun *run = &self->runs[i];

      run->room_before = run->title.x;
      run->room_after = width - run->title.x - run->title.width;
      if (i > 0 && run[-1].title.y == run->title.y)
        run->room_before = run[-1].room_after =
            (run->title.x - run[-1].title.x - run[-1].title.width) / 2;
    }
}

void
muster_line_layout_arrange (MusterLineLayout *self, int width, int height)
{
  self->n_runs = 0;
  for (guint i = 0; i < self->n_items; i++)
    self->places[i].row = -1;

  if (self->n_items > 0 && self->is_paged)
    arrange_page (self, width, height);
  else if (self->n_items > 0)
    arrange_rows (self, width, height);
  share_title_room (self, width);
}

int
muster_line_layout_find (const MusterLineLayout *self, MusterSubject unit)
{
  for (guint i = 0; i < self->n_items; i++)
    if (self->items[i].unit == unit)
      return (int) i;

  return -1;
}

int
muster_line_layout_find_in_row (const MusterLineLayout *self, int row, int x)
{
  int nearest = -1;
  int least = G_MAXINT;

  for (guint i = 0; row >= 0 && i < self->n_items; i++)
    {
      const MusterLinePlace *place = &self->places[i];
      int distance = ABS (place->box.x + place->box.width / 2 - x);

      if (place->row == row && distance < least)
        {
          least = distance;
          nearest = (int) i;
        }
    }

  return nearest;
}
