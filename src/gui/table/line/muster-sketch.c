#include "gui/table/line/muster-sketch.h"

#include "core/muster-text.h"
#include "gui/widgets/muster-style.h"
#include "print/muster-glyph.h"

#include <adwaita.h>
#include <math.h>

#define LAYOUTS_KEY "muster-layouts"
#define MAX_CACHED 1024
#define USUAL_TEXT_PIXELS 15.0F
#define ZOOM_STEPS 8
#define HIGH_CONTRAST_STRENGTH 0.85F

float
muster_sketch_get_text_zoom (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  float pixels = (float) pango_font_description_get_size (font) / PANGO_SCALE;

  return CLAMP (roundf (pixels / USUAL_TEXT_PIXELS * ZOOM_STEPS) / ZOOM_STEPS, 1, 2);
}

MusterSketch
muster_sketch_begin (GtkWidget *widget, float zoom, float margin)
{
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float extra = ceilf (margin * zoom);
  int scale = gtk_widget_get_scale_factor (widget);
  MusterSketch self = {
    .widget = widget,
    .bounds = muster_rect (-extra, -extra, width + 2 * extra, height + 2 * extra),
    .width = width / zoom,
    .height = height / zoom,
    .paper = muster_color_look_up (widget, "window_bg_color"),
  };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) self.bounds.size.width * scale,
                                  (int) self.bounds.size.height * scale);

  self.ink = muster_sketch_tint (&self, muster_color_look_up (widget, "window_fg_color"), 1);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &self.side);

  self.cr = cairo_create (image);
  cairo_surface_destroy (image);
  cairo_scale (self.cr, scale, scale);
  cairo_translate (self.cr, extra, extra);
  cairo_scale (self.cr, zoom, zoom);

  return self;
}

void
muster_sketch_finish (MusterSketch *self, GtkSnapshot *snapshot)
{
  cairo_t *node = gtk_snapshot_append_cairo (snapshot, &self->bounds);
  double shrink = 1.0 / gtk_widget_get_scale_factor (self->widget);

  cairo_translate (node, self->bounds.origin.x, self->bounds.origin.y);
  cairo_scale (node, shrink, shrink);
  cairo_set_source_surface (node, cairo_get_target (self->cr), 0, 0);
  cairo_paint (node);
  cairo_destroy (node);
  g_clear_pointer (&self->cr, cairo_destroy);
}

GdkRGBA
muster_sketch_tint (const MusterSketch *self, GdkRGBA color, float strength)
{
  float part = strength * color.alpha;

  return (GdkRGBA){ color.red * part + self->paper.red * (1 - part),
                    color.green * part + self->paper.green * (1 - part),
                    color.blue * part + self->paper.blue * (1 - part), 1 };
}

GdkRGBA
muster_sketch_faint (const MusterSketch *self, float strength)
{
  GdkRGBA color = self->ink;

  color.alpha = adw_style_manager_get_high_contrast (adw_style_manager_get_default ())
                    ? MAX (strength, HIGH_CONTRAST_STRENGTH)
                    : strength;

  return color;
}

static void
trace (cairo_t *cr, graphene_rect_t box, double radius, double inset)
{
  double left = box.origin.x + radius;
  double top = box.origin.y + radius;
  double right = box.origin.x + box.size.width - radius;
  double bottom = box.origin.y + box.size.height - radius;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, radius - inset, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius - inset, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius - inset, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius - inset, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
muster_sketch_fill (MusterSketch *self, graphene_rect_t box, float radius, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (self->cr, &color);
  trace (self->cr, box, radius, 0);
  cairo_fill (self->cr);
}

void
muster_sketch_outline (
    MusterSketch *self, graphene_rect_t box, float radius, float width, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (self->cr, &color);
  cairo_set_line_width (self->cr, width);
  trace (self->cr, box, radius, width / 2);
  cairo_stroke (self->cr);
}

static cairo_surface_t *
get_mask (const char *glyph, int pixels)
{
  static GHashTable *masks;
  g_autofree char *key = g_strdup_printf ("%d %s", pixels, glyph);
  cairo_surface_t *mask;
  cairo_t *cr;

  if (masks == NULL)
    masks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                   (GDestroyNotify) cairo_surface_destroy);

  mask = g_hash_table_lookup (masks, key);
  if (mask != NULL)
    return mask;

  mask = cairo_image_surface_create (CAIRO_FORMAT_A8, pixels, pixels);
  cr = cairo_create (mask);
  muster_glyph_draw (cr, glyph, 0, 0, pixels);
  cairo_destroy (cr);

  if (g_hash_table_size (masks) >= MAX_CACHED)
    g_hash_table_remove_all (masks);
  g_hash_table_insert (masks, g_steal_pointer (&key), mask);

  return mask;
}

void
muster_sketch_glyph (
    MusterSketch *self, const char *glyph, float x, float y, float size, GdkRGBA color)
{
  double left = x;
  double top = y;
  double width = size;
  double height = size;

  if (glyph == NULL || size < 1)
    return;

  cairo_user_to_device (self->cr, &left, &top);
  cairo_user_to_device_distance (self->cr, &width, &height);

  cairo_save (self->cr);
  cairo_identity_matrix (self->cr);
  gdk_cairo_set_source_rgba (self->cr, &color);
  if (muster_glyph_has_colour (glyph))
    muster_glyph_draw (self->cr, glyph, round (left), round (top), round (width));
  else
    cairo_mask_surface (self->cr, get_mask (glyph, (int) round (width)), round (left), round (top));
  cairo_restore (self->cr);
}

/* Full hinting thins the strokes of small bold figures until they look like another typeface. */
static PangoContext *
create_context (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_create_pango_context (widget);
  cairo_font_options_t *options = cairo_font_options_create ();

  if (pango_cairo_context_get_font_options (context) != NULL)
    cairo_font_options_merge (options, pango_cairo_context_get_font_options (context));
  if (cairo_font_options_get_hint_style (options) != CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  return context;
}

static PangoLayout *
create_layout (GtkWidget *widget, MusterWords words)
{
  PangoContext *context = create_context (widget);
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();

  pango_attr_list_insert (style, pango_attr_size_new_absolute (words.pixels * PANGO_SCALE));
  if (words.is_bold)
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  g_object_unref (context);
  pango_layout_set_text (layout, words.text, -1);
  pango_layout_set_attributes (layout, style);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  if (words.room > 0)
    {
      pango_layout_set_width (layout, words.room * PANGO_SCALE);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }

  return layout;
}

/* The layouts belong to the window, whose font they follow. */
static PangoLayout *
get_layout (GtkWidget *widget, MusterWords words)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *owner = root != NULL ? GTK_WIDGET (root) : widget;
  GHashTable *layouts = g_object_get_data (G_OBJECT (owner), LAYOUTS_KEY);
  guint font_serial = pango_context_get_serial (gtk_widget_get_pango_context (owner));
  g_autofree char *key = g_strdup_printf ("%u %d %d %d %s", font_serial, words.pixels,
                                          words.is_bold, words.room, words.text);
  PangoLayout *layout;

  if (layouts == NULL || g_hash_table_size (layouts) >= MAX_CACHED)
    {
      layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
      g_object_set_data_full (G_OBJECT (owner), LAYOUTS_KEY, layouts,
                              (GDestroyNotify) g_hash_table_unref);
    }

  layout = g_hash_table_lookup (layouts, key);
  if (layout == NULL)
    {
      layout = create_layout (owner, words);
      g_hash_table_insert (layouts, g_steal_pointer (&key), layout);
    }

  return layout;
}

/* Words that fit share one layout, whatever their room. */
static PangoLayout *
fit (GtkWidget *widget, MusterWords words, PangoRectangle *extents)
{
  PangoLayout *layout =
      get_layout (widget, (MusterWords){ words.text, words.pixels, words.is_bold });

  pango_layout_get_pixel_extents (layout, NULL, extents);
  if (words.room > 0 && extents->width > words.room)
    {
      layout = get_layout (widget, words);
      pango_layout_get_pixel_extents (layout, NULL, extents);
    }

  return layout;
}

float
muster_words_measure (MusterWords words, GtkWidget *widget)
{
  PangoRectangle extents = { 0 };

  if (!muster_text_is_empty (words.text))
    fit (widget, words, &extents);

  return (float) extents.width;
}

GStrv
muster_words_wrap (MusterWords words, GtkWidget *widget, guint most_lines)
{
  g_auto (GStrv) parts = g_strsplit (words.text != NULL ? words.text : "", " ", -1);
  GStrv lines = g_new0 (char *, most_lines + 1);
  guint last = 0;

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *longer =
          i > 0 ? g_strjoin (" ", lines[last], parts[i], NULL) : g_strdup (parts[i]);
      MusterWords line = { longer, words.pixels, words.is_bold };

      if (i > 0 && last + 1 < most_lines &&
          muster_words_measure (line, widget) > (float) words.room)
        lines[++last] = g_strdup (parts[i]);
      else
        {
          g_free (lines[last]);
          lines[last] = g_steal_pointer (&longer);
        }
    }

  return lines;
}

float
muster_sketch_write (
    MusterSketch *self, MusterWords words, float x, float baseline, float align, GdkRGBA color)
{
  PangoRectangle extents;
  PangoLayout *layout;

  if (muster_text_is_empty (words.text))
    return 0;

  layout = fit (self->widget, words, &extents);
  gdk_cairo_set_source_rgba (self->cr, &color);
  cairo_move_to (self->cr, roundf (x - align * (float) extents.width), roundf (baseline));
  pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (layout, 0));

  return (float) extents.width;
}

void
muster_signature_add (GString *signature, const char *text)
{
  g_string_append_c (signature, '\n');
  g_string_append (signature, text != NULL ? text : "");
}

gboolean
muster_signature_replace (char **kept, GString *signature)
{
  g_autofree char *previous = *kept;

  *kept = g_string_free (signature, FALSE);

  return g_strcmp0 (previous, *kept) != 0;
}
