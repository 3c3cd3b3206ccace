#include "gui/widgets/muster-stamp.h"

#include "print/muster-glyph.h"

/* Colours that fade into each other would otherwise fill the cache. */
#define MAX_TEXTURES 256
#define DASH_LENGTH 2.5

/* Every member is 4 bytes wide, so there is no padding to compare. */
typedef struct
{
  GQuark glyph;
  graphene_rect_t square;
  GdkRGBA ink;
  GdkRGBA ground;
  float radius;
  gboolean dashed;
  graphene_size_t size;
  int scale;
} Key;

static void
trace_ground (cairo_t *cr, const Key *key, double inset)
{
  double radius = key->radius;
  double right = key->size.width - radius;
  double bottom = key->size.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, radius, radius - inset, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius - inset, 0, G_PI_2);
  cairo_arc (cr, radius, bottom, radius - inset, G_PI_2, G_PI);
  cairo_arc (cr, radius, radius, radius - inset, G_PI, -G_PI_2);
  cairo_close_path (cr);
}

static void
draw (cairo_t *cr, const Key *key)
{
  cairo_scale (cr, key->scale, key->scale);
  gdk_cairo_set_source_rgba (cr, &key->ground);
  trace_ground (cr, key, 0);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &key->ink);
  muster_glyph_draw (cr, g_quark_to_string (key->glyph), key->square.origin.x, key->square.origin.y,
                     key->square.size.width);
  if (key->dashed)
    {
      cairo_set_line_width (cr, 1);
      cairo_set_dash (cr, (double[]){ DASH_LENGTH }, 1, 0);
      trace_ground (cr, key, 0.5);
      cairo_stroke (cr);
    }
}

/* GTK 4.8's Cairo renderer converts a texture whenever it draws it, and a pixbuf's the quickest. */
static GdkTexture *
render (const Key *key)
{
  int width = (int) key->size.width * key->scale;
  int height = (int) key->size.height * key->scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  draw (cr, key);
  cairo_destroy (cr);
  pixbuf = gdk_pixbuf_get_from_surface (surface, 0, 0, width, height);
  cairo_surface_destroy (surface);

  return gdk_texture_new_for_pixbuf (pixbuf);
}

static GdkTexture *
get_texture (const Key *key)
{
  static GHashTable *textures;
  g_autoptr (GBytes) bytes = g_bytes_new (key, sizeof *key);
  GdkTexture *texture;

  if (textures == NULL)
    textures = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                      g_object_unref);

  texture = g_hash_table_lookup (textures, bytes);
  if (texture != NULL)
    return texture;

  if (g_hash_table_size (textures) >= MAX_TEXTURES)
    g_hash_table_remove_all (textures);
  texture = render (key);
  g_hash_table_insert (textures, g_steal_pointer (&bytes), texture);

  return texture;
}

void
muster_stamp_snapshot (const MusterStamp *self,
                       GtkWidget *widget,
                       GtkSnapshot *snapshot,
                       const graphene_rect_t *bounds)
{
  Key key = {
    g_quark_from_string (self->glyph),
    self->square,
    self->ink,
    self->ground,
    self->radius,
    self->dashed,
    bounds->size,
    gtk_widget_get_scale_factor (widget),
  };

  gtk_snapshot_append_texture (snapshot, get_texture (&key), bounds);
}
