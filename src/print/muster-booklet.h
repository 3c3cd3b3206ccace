#pragma once

#include "print/muster-sheet.h"

#include <cairo.h>

/* Several sheets laid out one after another. Each starts a page, and numbers its own pages. */
typedef struct MusterBooklet MusterBooklet;

/* @width and @height are those of the whole paper, in points. The booklet keeps a reference to
 * @sheets. */
MusterBooklet *muster_booklet_new (GPtrArray *sheets, double width, double height);
void muster_booklet_free (MusterBooklet *self);

/* The number of pages in all. */
guint muster_booklet_get_count (const MusterBooklet *self);

/* The index of the page on which the sheet at @sheet starts. */
guint muster_booklet_get_first_page (const MusterBooklet *self, guint sheet);

/* As muster_pages_draw(). */
void muster_booklet_draw (const MusterBooklet *self, cairo_t *cr, guint index);

/* Returns a new title for a document that holds @sheets, of which there is at least one. */
char *muster_sheets_dup_title (const GPtrArray *sheets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBooklet, muster_booklet_free)
