#include "gui/widgets/muster-width-bin.h"

#define NARROWEST 320
#define LOWEST 120
#define USUAL_FONT_PIXELS 15.0

struct _MusterWidthBin
{
  AdwBin parent_instance;

  int threshold;
  gboolean narrow;
};

enum
{
  PROP_THRESHOLD = 1,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterWidthBin, muster_width_bin, ADW_TYPE_BIN)

static void
muster_width_bin_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          G_GNUC_UNUSED int for_size,
                          int *minimum,
                          int *natural,
                          G_GNUC_UNUSED int *minimum_baseline,
                          G_GNUC_UNUSED int *natural_baseline)
{
  MusterWidthBin *self = MUSTER_WIDTH_BIN (widget);
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = across ? muster_scale_with_text (self, NARROWEST) : LOWEST;
  *natural = across ? muster_scale_with_text (self, self->threshold) : LOWEST;
}

static void
muster_width_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterWidthBin *self = MUSTER_WIDTH_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  gboolean narrow = width < muster_scale_with_text (self, self->threshold);
  int least_width;

  if (narrow != self->narrow)
    {
      self->narrow = narrow;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
    }

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, least_width), height, baseline, NULL);
}

static void
muster_width_bin_get_property (GObject *object,
                               G_GNUC_UNUSED guint id,
                               GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, MUSTER_WIDTH_BIN (object)->narrow);
}

static void
muster_width_bin_set_property (GObject *object,
                               G_GNUC_UNUSED guint id,
                               const GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  MUSTER_WIDTH_BIN (object)->threshold = g_value_get_int (value);
}

static void
muster_width_bin_class_init (MusterWidthBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_width_bin_get_property;
  object_class->set_property = muster_width_bin_set_property;
  widget_class->measure = muster_width_bin_measure;
  widget_class->size_allocate = muster_width_bin_size_allocate;

  properties[PROP_THRESHOLD] =
      g_param_spec_int ("threshold", NULL, NULL, NARROWEST, G_MAXINT16, NARROWEST,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS);
  properties[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
muster_width_bin_init (MusterWidthBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

gboolean
muster_width_bin_get_narrow (MusterWidthBin *self)
{
  return self->narrow;
}

int
muster_scale_with_text (gpointer widget, int width)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  double pixels = pango_units_to_double (
      pango_font_description_get_size (pango_context_get_font_description (context)));

  return (int) (width * MAX (pixels / USUAL_FONT_PIXELS, 1));
}
