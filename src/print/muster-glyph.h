/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Whether there is a glyph called @name, the stem of a file in data/glyphs. */
gboolean muster_glyph_exists (const char *name);

/* Whether a part of it has a colour of its own, so that it cannot serve as a mask. */
gboolean muster_glyph_has_colour (const char *name);

/* Draws the glyph @name, which must exist, with the current source, into the square whose top left
 * corner is (@x, @y). The state of @cr and its current path are left as they were. */
void muster_glyph_draw (cairo_t *cr, const char *name, double x, double y, double size);

G_END_DECLS
