#include "config.h"

#include "print/muster-pdf-writer.h"

#include "print/muster-booklet.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <locale.h>

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (POINTS_PER_INCH / 25.4)

#ifdef LC_PAPER
#define PAPER_CATEGORY LC_PAPER
#else
#define PAPER_CATEGORY LC_MESSAGES
#endif

const MusterTerm muster_papers[] = {
  [MUSTER_PAPER_A4] = { "a4", N_ ("A4") },
  [MUSTER_PAPER_LETTER] = { "letter", N_ ("US Letter") },
  { NULL, NULL },
};

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
draw_pages (const MusterBooklet *booklet, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  for (guint i = 0; i < muster_booklet_get_count (booklet); i++)
    {
      /* Cairo keeps the region that a page's ink covers, which is slow unless it is the whole. */
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      muster_booklet_draw (booklet, cr, i);
      cairo_show_page (cr);
    }

  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);

  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

static void
add_bookmarks (const MusterBooklet *booklet, const GPtrArray *sheets, cairo_surface_t *surface)
{
  for (guint i = 0; i < sheets->len; i++)
    {
      const MusterSheet *sheet = sheets->pdata[i];
      g_autofree char *link =
          g_strdup_printf ("page=%u", muster_booklet_get_first_page (booklet, i) + 1);

      cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT,
                                     sheet->title != NULL ? sheet->title : "", link, 0);
    }
}

MusterPaper
muster_paper_get_default (void)
{
  const char *locale = setlocale (PAPER_CATEGORY, NULL);

  if (locale != NULL &&
      g_regex_match_simple ("_(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\\b", locale, 0, 0))
    return MUSTER_PAPER_LETTER;

  return MUSTER_PAPER_A4;
}

void
muster_paper_get_size (MusterPaper paper, double *width, double *height)
{
  *width = paper == MUSTER_PAPER_LETTER ? 8.5 * POINTS_PER_INCH : 210 * POINTS_PER_MM;
  *height = paper == MUSTER_PAPER_LETTER ? 11 * POINTS_PER_INCH : 297 * POINTS_PER_MM;
}

GBytes *
muster_sheet_to_pdf (const MusterSheet *sheet, MusterPaper paper, GError **error)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new ();

  g_ptr_array_add (sheets, (gpointer) sheet);

  return muster_sheets_to_pdf (sheets, paper, NULL, error);
}

GBytes *
muster_sheets_to_pdf (GPtrArray *sheets, MusterPaper paper, const char *keywords, GError **error)
{
  g_autofree char *title = muster_sheets_dup_title (sheets);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (MusterBooklet) booklet = NULL;
  cairo_surface_t *surface;
  cairo_status_t status;
  double width, height;

  muster_paper_get_size (paper, &width, &height);
  booklet = muster_booklet_new (sheets, width, height);

  surface = cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Muster " PACKAGE_VERSION);
  if (keywords != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_KEYWORDS, keywords);
  if (sheets->len > 1)
    add_bookmarks (booklet, sheets, surface);
  status = draw_pages (booklet, surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The PDF could not be made: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
