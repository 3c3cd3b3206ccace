#pragma once

#include <adwaita.h>

/* A glyph in the text's colour, as large as the style sheet makes the widget. */
#define MUSTER_TYPE_GLYPH_ICON (muster_glyph_icon_get_type ())
G_DECLARE_FINAL_TYPE (MusterGlyphIcon, muster_glyph_icon, MUSTER, GLYPH_ICON, GtkWidget)

GtkWidget *muster_glyph_icon_new (const char *glyph);

/* With NULL the icon is blank, and keeps its place. */
void muster_glyph_icon_set_glyph (MusterGlyphIcon *self, const char *glyph);
