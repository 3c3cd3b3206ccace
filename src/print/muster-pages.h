#pragma once

#include "print/muster-typesetter.h"

#include <cairo.h>

/* A sheet laid out on paper. The layout is the same on every target and at every scale. */
typedef struct MusterPages MusterPages;

/* @width and @height are those of the whole paper, in points. @sheet must outlive the pages. */
MusterPages *muster_pages_new (const MusterSheet *sheet, double width, double height);

/* The same, for one of many sheets, which are set far sooner by one typesetter. */
MusterPages *muster_pages_new_full (const MusterSheet *sheet,
                                    MusterTypesetter *typesetter,
                                    double width,
                                    double height);
void muster_pages_free (MusterPages *self);

guint muster_pages_get_count (const MusterPages *self);

/* Draws a page's ink, in points from the paper's top left corner. The caller supplies the white. */
void muster_pages_draw (const MusterPages *self, cairo_t *cr, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPages, muster_pages_free)
