#include "config.h"

#include "print/muster-pdf-writer.h"

#include "print/muster-pages.h"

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
  [MUSTER_PAPER_A4] = { "a4", "A4" },
  [MUSTER_PAPER_LETTER] = { "letter", N_ ("US Letter") },
  { NULL, NULL },
};

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static void
draw_pages (const MusterPages *pages, cairo_t *cr)
{
  for (guint i = 0; i < muster_pages_get_count (pages); i++)
    {
      /* Cairo keeps the region that a page's ink covers, which is slow unless it is the whole. */
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      muster_pages_draw (pages, cr, i);
      cairo_show_page (cr);
    }
}

static void
add_bookmark (cairo_surface_t *surface, const MusterSheet *sheet, guint page)
{
  g_autofree char *link = g_strdup_printf ("page=%u", page);

  cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT,
                                 sheet->title != NULL ? sheet->title : "", link, 0);
}

/* Each sheet starts a page, and numbers its own pages. */
static cairo_status_t
draw_sheets (const GPtrArray *sheets, cairo_surface_t *surface, double width, double height)
{
  g_autoptr (MusterTypesetter) typesetter = muster_typesetter_new ();
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;
  guint n_drawn = 0;

  for (guint i = 0; i < sheets->len; i++)
    {
      g_autoptr (MusterPages) pages =
          muster_pages_new_full (sheets->pdata[i], typesetter, width, height);

      draw_pages (pages, cr);
      if (sheets->len > 1)
        add_bookmark (surface, sheets->pdata[i], n_drawn + 1);
      n_drawn += muster_pages_get_count (pages);
    }

  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);

  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

static char *
dup_title (const GPtrArray *sheets)
{
  const MusterSheet *first = sheets->pdata[0];
  guint n_others = sheets->len - 1;

  if (n_others == 0)
    return g_strdup (first->title);

  /* Translators: %s is the title of the first sheet in a document that holds several. */
  return g_strdup_printf (ngettext ("%s and %u more army", "%s and %u more armies", n_others),
                          first->title, n_others);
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
  g_autofree char *title = dup_title (sheets);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface;
  cairo_status_t status;
  double width, height;

  muster_paper_get_size (paper, &width, &height);
  surface = cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Muster " PACKAGE_VERSION);
  if (keywords != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_KEYWORDS, keywords);
  status = draw_sheets (sheets, surface, width, height);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The PDF could not be made: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
