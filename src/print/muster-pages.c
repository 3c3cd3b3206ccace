#include "print/muster-pages.h"

#include "print/muster-layout.h"

#define SIDE_MARGIN 36
#define END_MARGIN 30

/* Paper smaller than this gets a reduced copy of a page of this size. */
#define LEAST_WIDTH 590
#define LEAST_HEIGHT 500

/* No squeezing brings a sheet of more pages than this down to one. */
#define MOST_PAGES_TO_SQUEEZE 2

struct MusterPages
{
  const MusterSheet *sheet;
  MusterTypesetter *typesetter;
  MusterCanvas *canvas;
  double width;
  double height;
  double reduction; /* of everything, margins included */
  double scale;     /* of what is within the margins */
};

/* A sheet takes the first of these that gets it on one page. Hit boxes never shrink below
 * 3.8 mm. */
static const MusterDensity densities[] = {
  { 1.00, 20, 23, 13 },  { 1.00, 18, 21, 12 }, { 1.00, 16.5, 19, 10 }, { 1.00, 15, 17.5, 9 },
  { 0.95, 14.5, 17, 8 }, { 0.90, 14, 17, 8 },  { 0.86, 13.5, 16, 7 },
};

/* For a sheet that takes several pages in any case. */
static const MusterDensity *const flowing_density = &densities[2];

void
muster_layout_block (MusterCanvas *canvas, const MusterDensity *density, const MusterBlock *block)
{
  switch (block->kind)
    {
    case MUSTER_BLOCK_FIELDS:
      muster_layout_fields (canvas, block->fields);
      break;
    case MUSTER_BLOCK_TABLE:
      muster_layout_table (canvas, density, &block->table);
      break;
    case MUSTER_BLOCK_FACTS:
      muster_layout_facts (canvas, density, block->facts);
      break;
    case MUSTER_BLOCK_TRACKS:
      muster_layout_tracks (canvas, density, &block->tracks);
      break;
    case MUSTER_BLOCK_MARKERS:
      muster_layout_marker_tracks (canvas, &block->markers);
      break;
    case MUSTER_BLOCK_MATCH:
      muster_layout_match (canvas, density, &block->match);
      break;
    case MUSTER_BLOCK_NOTES:
      muster_layout_notes (canvas, density, &block->notes);
      break;
    case MUSTER_BLOCK_CUTOUTS:
      muster_layout_strips (canvas, &block->cutouts);
      break;
    case MUSTER_BLOCK_ALERT:
      muster_layout_alert (canvas, &block->notes);
      break;
    }
}

static void
lay_out (MusterPages *self, const MusterDensity *density)
{
  const MusterSheet *sheet = self->sheet;

  g_clear_pointer (&self->canvas, muster_canvas_free);
  self->scale = density->scale;
  self->canvas =
      muster_canvas_new (self->typesetter, self->width / self->scale, self->height / self->scale);

  muster_layout_reserve_margins (self->canvas, sheet);
  muster_layout_heading (self->canvas, &sheet->heading);
  for (guint i = 0; i < sheet->blocks->len;)
    {
      const MusterBlock *block = &g_array_index (sheet->blocks, MusterBlock, i);

      self->canvas->y += density->gap;
      if (muster_block_is_digest (block))
        i = muster_layout_digests (self->canvas, sheet->blocks, i);
      else
        {
          muster_layout_block (self->canvas, density, block);
          i++;
        }
    }
}

static gboolean
fit_on_one_page (MusterPages *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (densities); i++)
    {
      lay_out (self, &densities[i]);
      if (muster_pages_get_count (self) == 1)
        return TRUE;
      if (muster_pages_get_count (self) > MOST_PAGES_TO_SQUEEZE)
        break;
    }

  return FALSE;
}

static const MusterCutouts *
find_cutouts (const MusterSheet *sheet)
{
  const MusterBlock *first = (const MusterBlock *) sheet->blocks->data;

  return sheet->blocks->len > 0 && first->kind == MUSTER_BLOCK_CUTOUTS ? &first->cutouts : NULL;
}

/* Nothing is scaled, whatever the paper. */
static void
lay_out_cutouts (MusterPages *self, const MusterCutouts *cutouts, double width, double height)
{
  self->reduction = self->scale = 1;
  self->width = width - 2 * SIDE_MARGIN;
  self->height = height - 2 * END_MARGIN;

  if (cutouts->kind == MUSTER_CUTOUT_STRIP)
    {
      lay_out (self, &densities[0]);
      muster_layout_margins (self->canvas, self->sheet);
      return;
    }

  self->canvas = muster_canvas_new (self->typesetter, self->width, self->height);
  muster_layout_cards (self->canvas, cutouts, self->sheet->foot,
                       (MusterBox){ -SIDE_MARGIN, -END_MARGIN, width, height });
}

MusterPages *
muster_pages_new (const MusterSheet *sheet, double width, double height)
{
  g_autoptr (MusterTypesetter) typesetter = muster_typesetter_new ();

  return muster_pages_new_full (sheet, typesetter, width, height);
}

MusterPages *
muster_pages_new_full (const MusterSheet *sheet,
                       MusterTypesetter *typesetter,
                       double width,
                       double height)
{
  MusterPages *self;

  g_return_val_if_fail (sheet != NULL, NULL);
  g_return_val_if_fail (width > 0 && height > 0, NULL);

  self = g_new0 (MusterPages, 1);
  self->sheet = sheet;
  self->typesetter = muster_typesetter_ref (typesetter);
  if (find_cutouts (sheet) != NULL)
    {
      lay_out_cutouts (self, find_cutouts (sheet), width, height);
      return self;
    }

  self->reduction = MIN (1, MIN (width / LEAST_WIDTH, height / LEAST_HEIGHT));
  self->width = width / self->reduction - 2 * SIDE_MARGIN;
  self->height = height / self->reduction - 2 * END_MARGIN;

  if (!fit_on_one_page (self))
    lay_out (self, flowing_density);
  muster_layout_margins (self->canvas, sheet);

  return self;
}

void
muster_pages_free (MusterPages *self)
{
  muster_canvas_free (self->canvas);
  muster_typesetter_unref (self->typesetter);
  g_free (self);
}

guint
muster_pages_get_count (const MusterPages *self)
{
  return self->canvas->pages->len;
}

void
muster_pages_draw (const MusterPages *self, cairo_t *cr, guint index)
{
  g_return_if_fail (index < muster_pages_get_count (self));

  cairo_save (cr);
  cairo_scale (cr, self->reduction, self->reduction);
  cairo_translate (cr, SIDE_MARGIN, END_MARGIN);
  cairo_scale (cr, self->scale, self->scale);
  muster_canvas_play (self->canvas, index, cr);
  cairo_restore (cr);
}
