#pragma once

#include "print/muster-pdf-writer.h"

#include <adwaita.h>

/* The pages of some sheets, one under another, for a scrolled window. It draws only those in view.
 * “moved” is emitted when the page in view or the number of pages may be another. */
#define MUSTER_TYPE_PAGE_VIEW (muster_page_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterPageView, muster_page_view, MUSTER, PAGE_VIEW, GtkWidget)

/* It keeps a reference to @sheets. With NULL it shows nothing. */
void muster_page_view_set_sheets (MusterPageView *self, GPtrArray *sheets, MusterPaper paper);

/* At 1 a page is as wide as there is room for. */
void muster_page_view_set_zoom (MusterPageView *self, double zoom);

/* The index of the page in view, and the number of pages, which grows while it is counting. */
guint muster_page_view_get_page (MusterPageView *self);
guint muster_page_view_get_count (MusterPageView *self);
gboolean muster_page_view_is_counting (MusterPageView *self);
