#include "config.h"

#include "gui/export/muster-export-preview.h"

#include "gui/export/muster-export-words.h"
#include "gui/export/muster-page-view.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_STEPS 4
#define STEP 1.4

struct _MusterExportPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  MusterPageView *pages;
  GtkInscription *place;
  GtkTextBuffer *text;
  GtkPicture *picture;
  GtkLabel *code;
  AdwStatusPage *problem;

  int steps; /* of zoom */
};

G_DEFINE_FINAL_TYPE (MusterExportPreview, muster_export_preview, ADW_TYPE_BIN)

static void
on_moved (MusterExportPreview *self)
{
  guint page = muster_page_view_get_page (self->pages) + 1;
  guint count = muster_page_view_get_count (self->pages);

  if (muster_page_view_is_counting (self->pages))
    muster_label_printf (self->place, _ ("Page %u of %u so far"), page, count);
  else
    muster_label_printf (self->place, _ ("Page %u of %u"), page, count);
}

static void
show_pages (MusterExportPreview *self, const MusterPrintout *printout)
{
  g_autoptr (GPtrArray) sheets = muster_printout_build_sheets (printout);

  muster_page_view_set_sheets (self->pages, sheets, printout->paper);
  gtk_stack_set_visible_child_name (self->stack, "pages");
}

static void
show_text (MusterExportPreview *self, const MusterPrintout *printout, GBytes *contents)
{
  g_autofree char *text = muster_export_dup_text (printout, contents);
  gboolean is_code = printout->format == MUSTER_FORMAT_CODE;

  if (is_code)
    gtk_label_set_text (self->code, text);
  else
    gtk_text_buffer_set_text (self->text, text, -1);
  gtk_stack_set_visible_child_name (self->stack, is_code ? "code" : "text");
}

static gboolean
show_picture (MusterExportPreview *self, GBytes *contents, GError **error)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (contents, error);

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_stack_set_visible_child_name (self->stack, "picture");

  return texture != NULL;
}

static gboolean
show_printout (MusterExportPreview *self, const MusterPrintout *printout, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (!muster_printout_check (printout, error))
    return FALSE;
  if (printout->format == MUSTER_FORMAT_PDF)
    {
      show_pages (self, printout);
      return TRUE;
    }

  contents = muster_printout_write (printout, error);
  if (contents == NULL)
    return FALSE;
  if (!muster_formats[printout->format].is_text)
    return show_picture (self, contents, error);

  show_text (self, printout, contents);
  return TRUE;
}

static void
muster_export_preview_class_init (MusterExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_PAGE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, place);
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, text);
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, code);
  gtk_widget_class_bind_template_child (widget_class, MusterExportPreview, problem);
}

static void
muster_export_preview_init (MusterExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->pages, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
}

gboolean
muster_export_preview_show (MusterExportPreview *self,
                            const MusterPrintout *printout,
                            GError **error)
{
  GError *problem = NULL;
  g_autofree char *markup = NULL;

  muster_page_view_set_sheets (self->pages, NULL, printout->paper);
  if (show_printout (self, printout, &problem))
    return TRUE;

  markup = g_markup_escape_text (problem->message, -1);
  adw_status_page_set_description (self->problem, markup);
  gtk_stack_set_visible_child_name (self->stack, "problem");
  g_propagate_error (error, problem);

  return FALSE;
}

void
muster_export_preview_zoom (MusterExportPreview *self, int steps)
{
  self->steps = steps != 0 ? CLAMP (self->steps + steps, -MOST_STEPS, MOST_STEPS) : 0;
  muster_page_view_set_zoom (self->pages, pow (STEP, self->steps));
}
