#include "print/muster-png-writer.h"

#include "core/muster-error.h"
#include "print/muster-layout.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* In points. The content is as wide as on paper. */
#define WIDTH 576
#define MARGIN 22
#define FOOT_GAP 5
#define MAX_HEIGHT 1e5

/* Pixels to a point. With fewer, the smallest type cannot be read. */
#define LEAST_SCALE 1.25

static const MusterDensity density = { 1, 20, 23, 13 };

static void
lay_out_fields (MusterCanvas *canvas, const GArray *fields)
{
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (MusterFact));

  for (guint i = 0; i < fields->len; i++)
    if (!muster_phrase_is_empty (&g_array_index (fields, MusterFact, i).value))
      g_array_append_val (filled, g_array_index (fields, MusterFact, i));

  canvas->y += filled->len > 0 ? density.gap : 0;
  muster_layout_fields (canvas, filled);
}

static void
lay_out_notes (MusterCanvas *canvas, const MusterNotes *notes)
{
  g_autoptr (GArray) phrases = muster_notes_collect_for_screen (notes);

  canvas->y += phrases->len > 0 ? density.gap : 0;
  muster_layout_notes (canvas, &density, &(MusterNotes){ notes->title, phrases });
}

static void
lay_out_foot (MusterCanvas *canvas, const GArray *foot)
{
  muster_layout_row_rule (canvas, TRUE, muster_canvas_advance (canvas, density.gap));
  canvas->y += FOOT_GAP;
  for (guint i = 0; i < foot->len; i++)
    {
      MusterPhrase phrase = g_array_index (foot, MusterPhrase, i);
      double height =
          muster_canvas_measure_height (canvas, phrase, MUSTER_STYLE_TINY, canvas->width);

      muster_canvas_write (canvas, phrase, (MusterPen){ MUSTER_STYLE_TINY },
                           muster_canvas_advance (canvas, height));
    }
}

static void
lay_out (MusterCanvas *canvas, const MusterSheet *sheet)
{
  muster_layout_heading (canvas, &sheet->heading);
  for (guint i = 0; i < sheet->blocks->len; i++)
    {
      const MusterBlock *block = &g_array_index (sheet->blocks, MusterBlock, i);

      if (muster_block_is_digest (block))
        {
          canvas->y += density.gap;
          i = muster_layout_digests (canvas, sheet->blocks, i) - 1;
        }
      else if (block->kind == MUSTER_BLOCK_FIELDS)
        lay_out_fields (canvas, block->fields);
      else if (block->kind == MUSTER_BLOCK_NOTES)
        lay_out_notes (canvas, &block->notes);
      else if (block->kind != MUSTER_BLOCK_TRACKS)
        {
          canvas->y += density.gap;
          muster_layout_block (canvas, &density, block);
        }
    }
  lay_out_foot (canvas, sheet->foot);
}

static cairo_surface_t *
paint (const MusterCanvas *canvas, double height, double scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (WIDTH * scale),
                                                         (int) (height * scale));
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, MARGIN, MARGIN);
  muster_canvas_play (canvas, 0, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

static gboolean
is_grey (cairo_surface_t *surface)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  gsize n_pixels = (gsize) cairo_image_surface_get_stride (surface) / sizeof *pixels *
                   (gsize) cairo_image_surface_get_height (surface);

  /* Red is set against green, and green against blue. */
  for (gsize i = 0; i < n_pixels; i++)
    if ((pixels[i] ^ (pixels[i] >> 8)) & 0xffff)
      return FALSE;

  return TRUE;
}

/* Cairo writes a surface of one channel as an opaque grey PNG, which is far smaller and quicker. */
static cairo_surface_t *
copy_as_grey (cairo_surface_t *colour)
{
  int width = cairo_image_surface_get_width (colour);
  int height = cairo_image_surface_get_height (colour);
  cairo_surface_t *grey = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  const guchar *from = cairo_image_surface_get_data (colour);
  guchar *to = cairo_image_surface_get_data (grey);

  for (int y = 0; y < height && to != NULL; y++)
    {
      /* The second byte of a pixel is one of its colours, in either byte order. */
      for (gssize x = 0; x < width; x++)
        to[x] = from[4 * x + 1];
      from += cairo_image_surface_get_stride (colour);
      to += cairo_image_surface_get_stride (grey);
    }
  cairo_surface_mark_dirty (grey);

  return grey;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
encode (cairo_surface_t *surface, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *image =
      is_grey (surface) ? copy_as_grey (surface) : cairo_surface_reference (surface);
  cairo_status_t status = cairo_surface_write_to_png_stream (image, append_bytes, bytes);

  cairo_surface_destroy (image);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be made: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
muster_sheet_to_png (const MusterSheet *sheet, GError **error)
{
  g_autoptr (MusterTypesetter) typesetter = muster_typesetter_new ();
  g_autoptr (MusterCanvas) canvas = muster_canvas_new (typesetter, WIDTH - 2 * MARGIN, MAX_HEIGHT);
  cairo_surface_t *surface;
  double height, scale;
  GBytes *png;

  lay_out (canvas, sheet);
  height = canvas->y + 2 * MARGIN;
  scale = MIN ((double) MUSTER_PNG_MAX_WIDTH / WIDTH, MUSTER_PNG_MAX_HEIGHT / height);
  if (canvas->pages->len > 1 || scale < LEAST_SCALE)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                           _ ("This sheet is too long for one picture, but a PDF can hold it"));
      return NULL;
    }

  surface = paint (canvas, height, scale);
  png = encode (surface, error);
  cairo_surface_destroy (surface);

  return png;
}
