#include "gui/widgets/muster-glyph-icon.h"

#include "gui/widgets/muster-stamp.h"

#include <math.h>

struct _MusterGlyphIcon
{
  GtkWidget parent_instance;

  const char *glyph; /* interned */
};

enum
{
  PROP_GLYPH = 1,
};

G_DEFINE_FINAL_TYPE (MusterGlyphIcon, muster_glyph_icon, GTK_TYPE_WIDGET)

static void
muster_glyph_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterGlyphIcon *self = MUSTER_GLYPH_ICON (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float size = MIN (width, height);
  MusterStamp stamp = { self->glyph, GRAPHENE_RECT_INIT (0, 0, size, size) };

  if (self->glyph == NULL || size < 1)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &stamp.ink);
  muster_stamp_snapshot (
      &stamp, widget, snapshot,
      &GRAPHENE_RECT_INIT (floorf ((width - size) / 2), floorf ((height - size) / 2), size, size));
}

static void
muster_glyph_icon_set_property (GObject *object,
                                G_GNUC_UNUSED guint id,
                                const GValue *value,
                                G_GNUC_UNUSED GParamSpec *pspec)
{
  muster_glyph_icon_set_glyph (MUSTER_GLYPH_ICON (object), g_value_get_string (value));
}

static void
muster_glyph_icon_class_init (MusterGlyphIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = muster_glyph_icon_set_property;
  widget_class->snapshot = muster_glyph_icon_snapshot;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_GLYPH,
      g_param_spec_string ("glyph", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "glyph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_glyph_icon_init (MusterGlyphIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  /* Until it is explained it is an ornament, and GTK 4.8 would read out the name of its type. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

GtkWidget *
muster_glyph_icon_new (const char *glyph)
{
  return g_object_new (MUSTER_TYPE_GLYPH_ICON, "glyph", glyph, NULL);
}

void
muster_glyph_icon_set_glyph (MusterGlyphIcon *self, const char *glyph)
{
  if (g_strcmp0 (self->glyph, glyph) == 0)
    return;

  self->glyph = g_intern_string (glyph);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
