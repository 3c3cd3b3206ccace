#include "gui/export/muster-page-view.h"

#include "print/muster-pages.h"

#include <math.h>

#define GAP 12
#define NARROWEST 200

struct _MusterPageView
{
  GtkWidget parent_instance;

  MusterSheet *sheet;
  MusterPages *pages;
  double paper_width;
  double paper_height;
};

G_DEFINE_FINAL_TYPE (MusterPageView, muster_page_view, GTK_TYPE_WIDGET)

static guint
count_pages (MusterPageView *self)
{
  return self->pages != NULL ? muster_pages_get_count (self->pages) : 0;
}

static int
get_page_height (MusterPageView *self, int width)
{
  return self->pages != NULL ? (int) ceil (width * self->paper_height / self->paper_width) : 0;
}

static void
clear_sheet (MusterPageView *self)
{
  g_clear_pointer (&self->pages, muster_pages_free);
  g_clear_pointer (&self->sheet, muster_sheet_free);
}

static void
muster_page_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = get_page_height (self, width);

  for (guint i = 0; i < count_pages (self); i++)
    {
      graphene_rect_t page = GRAPHENE_RECT_INIT (0, (float) (i * (height + GAP)), width, height);
      cairo_t *cr;

      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 }, &page);
      cr = gtk_snapshot_append_cairo (snapshot, &page);
      cairo_translate (cr, 0, page.origin.y);
      cairo_scale (cr, width / self->paper_width, width / self->paper_width);
      muster_pages_draw (self->pages, cr, i);
      cairo_destroy (cr);
    }
}

static GtkSizeRequestMode
muster_page_view_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_page_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          G_GNUC_UNUSED int *minimum_baseline,
                          G_GNUC_UNUSED int *natural_baseline)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (widget);
  int step = get_page_height (self, MAX (for_size, NARROWEST)) + GAP;

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? NARROWEST
                            : MAX ((int) count_pages (self) * step - GAP, 0);
}

static void
muster_page_view_finalize (GObject *object)
{
  clear_sheet (MUSTER_PAGE_VIEW (object));

  G_OBJECT_CLASS (muster_page_view_parent_class)->finalize (object);
}

static void
muster_page_view_class_init (MusterPageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_page_view_finalize;
  widget_class->get_request_mode = muster_page_view_get_request_mode;
  widget_class->measure = muster_page_view_measure;
  widget_class->snapshot = muster_page_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "pageview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_page_view_init (G_GNUC_UNUSED MusterPageView *self)
{
}

void
muster_page_view_set_sheet (MusterPageView *self, MusterSheet *sheet, MusterPaper paper)
{
  clear_sheet (self);
  muster_paper_get_size (paper, &self->paper_width, &self->paper_height);
  self->sheet = sheet;
  self->pages = muster_pages_new (sheet, self->paper_width, self->paper_height);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
