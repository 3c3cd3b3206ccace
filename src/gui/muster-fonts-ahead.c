/* Matching fonts and hinting their glyphs is a sixth of what the first frame costs. A font map may
 * pass from one thread to another, so a new one is filled while the style sheets are parsed. */

#include "gui/muster-fonts-ahead.h"

#define SAMPLE "0123456789 abcdefghiklmnoprstuvwy ABCEFHILMPST [+]·"

/* The usual ones in main.css. Any other is loaded when it is needed. */
static const struct
{
  double scale;
  PangoWeight weight;
  const char *text;
} fonts[] = {
  { 1, PANGO_WEIGHT_NORMAL, SAMPLE },      { 1, PANGO_WEIGHT_BOLD, SAMPLE },
  { 0.8333, PANGO_WEIGHT_NORMAL, SAMPLE }, { 0.8333, PANGO_WEIGHT_BOLD, SAMPLE },
  { 1.2, PANGO_WEIGHT_BOLD, "Legal" },     { 1.9, PANGO_WEIGHT_BOLD, "0123456789" },
};

static gpointer
load_fonts (gpointer data)
{
  PangoContext *context = data;
  PangoFontMap *map = g_object_ref (pango_context_get_font_map (context));
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  const PangoFontDescription *usual = pango_context_get_font_description (context);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 600, 40);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < G_N_ELEMENTS (fonts); i++)
    {
      g_autoptr (PangoFontDescription) font = pango_font_description_copy (usual);

      pango_font_description_set_absolute_size (font, pango_font_description_get_size (usual) *
                                                          fonts[i].scale);
      pango_font_description_set_weight (font, fonts[i].weight);
      if (fonts[i].scale <= 1)
        pango_font_metrics_unref (pango_context_get_metrics (context, font, NULL));
      pango_layout_set_font_description (layout, font);
      pango_layout_set_text (layout, fonts[i].text, -1);
      pango_cairo_show_layout (cr, layout);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_object_unref (context);

  return map;
}

GThread *
muster_fonts_ahead_begin (void)
{
  g_autoptr (GtkWidget) model = g_object_ref_sink (gtk_label_new (NULL));
  g_autoptr (PangoFontMap) map = pango_cairo_font_map_new ();
  PangoContext *context = gtk_widget_create_pango_context (model);

  pango_context_set_font_map (context, map);

  return g_thread_new ("fonts", load_fonts, context);
}

void
muster_fonts_ahead_finish (GThread *thread)
{
  g_autoptr (PangoFontMap) map = g_thread_join (thread);

  pango_cairo_font_map_set_default (PANGO_CAIRO_FONT_MAP (map));
}
