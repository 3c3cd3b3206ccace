#include "gui/widgets/muster-wrap-bin.h"

struct _MusterWrapBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterWrapBin, muster_wrap_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
muster_wrap_bin_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_wrap_bin_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         G_GNUC_UNUSED int *minimum_baseline,
                         G_GNUC_UNUSED int *natural_baseline)
{
  /* With no width given, GTK expects the least height at any width. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for_size = -1;
  else if (for_size < 0)
    for_size = G_MAXINT16;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
muster_wrap_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
muster_wrap_bin_class_init (MusterWrapBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = muster_wrap_bin_get_request_mode;
  widget_class->measure = muster_wrap_bin_measure;
  widget_class->size_allocate = muster_wrap_bin_size_allocate;
}

static void
muster_wrap_bin_init (MusterWrapBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

GtkWidget *
muster_wrap_bin_new (GtkWidget *child)
{
  GtkWidget *self = g_object_new (MUSTER_TYPE_WRAP_BIN, "child", child, NULL);

  g_object_bind_property (child, "visible", self, "visible", G_BINDING_SYNC_CREATE);

  return self;
}
