/* SPDX-License-Identifier: MIT */

/* The tables that build-aux/compile-glyphs.py writes. */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The side of every glyph, in the units of the tables. */
#define MUSTER_GLYPH_UNITS 4096

typedef enum
{
  MUSTER_GLYPH_FILL,
  MUSTER_GLYPH_FILL_EVEN_ODD,
  MUSTER_GLYPH_STROKE,
  MUSTER_GLYPH_SAVE,
  MUSTER_GLYPH_KNOCK_OUT, /* Keeps ink out of the path until the next restore */
  MUSTER_GLYPH_RESTORE,
} MusterGlyphAction;

typedef struct
{
  const char *verbs;    /* M, L, C and Z, as in SVG */
  const gint16 *points; /* x and y of each point that the verbs take */
  MusterGlyphAction action;
  cairo_line_cap_t cap;
  cairo_line_join_t join;
  gint16 width;
  gint16 dash[2]; /* On and off, or zeros for a solid line */
  guint32 colour; /* 0xRRGGBB of a fill, or 0 for the ink */
} MusterGlyphStep;

typedef struct
{
  const char *name;
  const MusterGlyphStep *steps;
  gsize n_steps;
} MusterGlyph;

/* Sorted by name. */
extern const MusterGlyph muster_glyphs[];
extern const gsize muster_n_glyphs;

/* Returns NULL if there is none of that name. */
const MusterGlyph *muster_glyph_find (const char *name);

G_END_DECLS
