#pragma once

#include <glib.h>

/* Appends the glyph @name, which must exist, as an SVG symbol whose id is @name. It takes the
 * colour of the text around it. */
void muster_glyph_append_symbol (GString *out, const char *name);
