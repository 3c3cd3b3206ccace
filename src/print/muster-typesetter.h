#pragma once

#include "print/muster-sheet.h"

#include <pango/pangocairo.h>

#define MUSTER_RECORDING_SIZE 96

typedef enum
{
  MUSTER_STYLE_BODY,
  MUSTER_STYLE_SMALL,
  MUSTER_STYLE_TINY,
  MUSTER_STYLE_CAPITALS,
  MUSTER_STYLE_SECTION,
  MUSTER_STYLE_SUBTITLE,
  MUSTER_STYLE_LONG_TITLE,
  MUSTER_STYLE_TITLE,
  MUSTER_N_STYLES,
} MusterStyle;

/* Sets text in points, without hinting. It remembers what it has set, since a sheet repeats itself
 * and is laid out several times over. */
typedef struct MusterTypesetter MusterTypesetter;

/* Starts to find the fonts, and returns at once, so that other work can go on meanwhile. */
void muster_typesetter_warm_up (void);

MusterTypesetter *muster_typesetter_new (void);
MusterTypesetter *muster_typesetter_ref (MusterTypesetter *self);
void muster_typesetter_unref (MusterTypesetter *self);

/* Returns the text of @phrase, wrapped to @width and cut short at @height, though never to less
 * than a line. The layout belongs to the typesetter, and is to be scaled by
 * muster_style_get_scale(). */
PangoLayout *muster_typesetter_set (MusterTypesetter *self,
                                    const MusterPhrase *phrase,
                                    MusterStyle style,
                                    PangoAlignment alignment,
                                    double width,
                                    double height);

/* Returns a drawing of the glyph @name, MUSTER_RECORDING_SIZE square, in a @grey from 0 to 1. It
 * belongs to the typesetter, so a PDF holds it once however many pages show it. */
cairo_surface_t *
muster_typesetter_record_glyph (MusterTypesetter *self, const char *name, double grey);

/* In points. */
double muster_style_get_size (MusterStyle style);

/* The size on the page of a layout in @style, against its own. */
double muster_style_get_scale (MusterStyle style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterTypesetter, muster_typesetter_unref)
