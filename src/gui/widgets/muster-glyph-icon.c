#include "gui/widgets/muster-glyph-icon.h"

#include "print/muster-glyph.h"

#include <math.h>

/* Colours that fade into each other would otherwise fill the cache. */
#define MAX_TEXTURES 256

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

static guint8
to_byte (float channel)
{
  return (guint8) lroundf (CLAMP (channel, 0, 1) * G_MAXUINT8);
}

/* GTK 4.8's Cairo renderer converts a texture whenever it draws it, and is quickest from RGBA. */
static GdkTexture *
render (const char *glyph, int size, const GdkRGBA *color)
{
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, size, size);
  cairo_t *cr = cairo_create (mask);
  guint8 *pixels = g_new (guint8, (gsize) size * size * 4);
  g_autoptr (GBytes) bytes = NULL;
  guint8 pixel[] = { to_byte (color->red), to_byte (color->green), to_byte (color->blue), 0 };

  cairo_set_source_rgba (cr, 0, 0, 0, color->alpha);
  muster_glyph_draw (cr, glyph, 0, 0, size);
  cairo_destroy (cr);
  cairo_surface_flush (mask);

  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      {
        pixel[3] =
            cairo_image_surface_get_data (mask)[y * cairo_image_surface_get_stride (mask) + x];
        memcpy (pixels + (y * size + x) * sizeof pixel, pixel, sizeof pixel);
      }
  cairo_surface_destroy (mask);
  bytes = g_bytes_new_take (pixels, sizeof pixel * size * size);

  return gdk_memory_texture_new (size, size, GDK_MEMORY_R8G8B8A8, bytes, size * sizeof pixel);
}

/* Besides saving the drawing, the same texture lets GTK see that nothing needs repainting. */
static GdkTexture *
get_texture (const char *glyph, int size, const GdkRGBA *color)
{
  static GHashTable *textures;
  g_autofree char *color_name = gdk_rgba_to_string (color);
  g_autofree char *key = g_strdup_printf ("%s %d %s", glyph, size, color_name);
  GdkTexture *texture;

  if (textures == NULL)
    textures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  texture = g_hash_table_lookup (textures, key);
  if (texture != NULL)
    return texture;

  if (g_hash_table_size (textures) >= MAX_TEXTURES)
    g_hash_table_remove_all (textures);
  texture = render (glyph, size, color);
  g_hash_table_insert (textures, g_steal_pointer (&key), texture);

  return texture;
}

static void
muster_glyph_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterGlyphIcon *self = MUSTER_GLYPH_ICON (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float size = MIN (width, height);
  GdkRGBA color;

  if (self->glyph == NULL || size < 1)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  muster_snapshot_glyph (
      snapshot, widget, self->glyph,
      &GRAPHENE_RECT_INIT (floorf ((width - size) / 2), floorf ((height - size) / 2), size, size),
      &color);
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

void
muster_snapshot_glyph (GtkSnapshot *snapshot,
                       GtkWidget *widget,
                       const char *glyph,
                       const graphene_rect_t *square,
                       const GdkRGBA *color)
{
  int pixels = (int) square->size.width * gtk_widget_get_scale_factor (widget);

  gtk_snapshot_append_texture (snapshot, get_texture (glyph, pixels, color), square);
}
