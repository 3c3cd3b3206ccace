#pragma once

#include "print/muster-sheet.h"

#include <cairo.h>

/* The pages of several sheets, one after another. They are counted a sheet at a time, and only one
 * sheet is kept laid out, so that a run of hundreds holds nothing up. */
typedef struct MusterPageRun MusterPageRun;

/* It keeps a reference to @sheets. @width and @height are the paper's, in points. */
MusterPageRun *muster_page_run_new (GPtrArray *sheets, double width, double height);
void muster_page_run_free (MusterPageRun *self);

/* Counts the pages of the next sheet, and returns whether any sheet is left after it. */
gboolean muster_page_run_count_more (MusterPageRun *self);

/* The pages that have been counted so far, any of which can be drawn. */
guint muster_page_run_get_count (const MusterPageRun *self);
void muster_page_run_draw (MusterPageRun *self, cairo_t *cr, guint index);
