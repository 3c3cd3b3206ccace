#pragma once

#include <gtk/gtk.h>

/* A widget's whole picture as one image. GTK 4.8's Cairo renderer goes through every node of a
 * window at every frame, so sixty tiles of a dozen nodes each would slow every tap. */
typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  graphene_rect_t bounds; /* of the image, in the widget's coordinates */
  float width;            /* of the widget, in the units that are drawn in */
  float height;
  GdkRGBA paper;
  GdkRGBA ink;
  GdkRGBA side; /* the widget's own colour */
} MusterSketch;

/* One line of plain text, which may be NULL. */
typedef struct
{
  const char *text;
  int pixels;
  gboolean is_bold;
  int room; /* the width at which it is cut short, or 0 */
} MusterWords;

/* How much larger than usual the player's text is. */
float muster_sketch_get_text_zoom (GtkWidget *widget);

/* Everything is drawn @zoom times as large, and may stray @margin of those units outside. */
MusterSketch muster_sketch_begin (GtkWidget *widget, float zoom, float margin);
void muster_sketch_finish (MusterSketch *self, GtkSnapshot *snapshot);

/* Returns @color, thinned to @strength on the paper. */
GdkRGBA muster_sketch_tint (const MusterSketch *self, GdkRGBA color, float strength);

/* The ink for what matters less. In high contrast it is hardly fainter. */
GdkRGBA muster_sketch_faint (const MusterSketch *self, float strength);

void muster_sketch_fill (MusterSketch *self, graphene_rect_t box, float radius, GdkRGBA color);

/* The line lies inside @box. */
void muster_sketch_outline (
    MusterSketch *self, graphene_rect_t box, float radius, float width, GdkRGBA color);

/* @glyph may be NULL. */
void muster_sketch_glyph (
    MusterSketch *self, const char *glyph, float x, float y, float size, GdkRGBA color);

float muster_words_measure (MusterWords words, GtkWidget *widget);

/* Returns @words as at most @most_lines new lines, broken at spaces to fit their room. The last
 * takes what is left, and so may be too long. */
GStrv muster_words_wrap (MusterWords words, GtkWidget *widget, guint most_lines);

/* @align is the part of the words that lies left of @x. Returns their width. */
float muster_sketch_write (
    MusterSketch *self, MusterWords words, float x, float baseline, float align, GdkRGBA color);

static inline graphene_rect_t
muster_rect (float x, float y, float width, float height)
{
  return (graphene_rect_t){ { x, y }, { width, height } };
}

/* A signature holds all that a widget shows, so that a board that changes none of it costs nothing.
 * @text may be NULL. */
void muster_signature_add (GString *signature, const char *text);

/* Frees @signature, and returns whether it differs from the one that is @kept, which it replaces.
 */
gboolean muster_signature_replace (char **kept, GString *signature);
