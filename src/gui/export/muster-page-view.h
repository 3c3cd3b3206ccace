#pragma once

#include "print/muster-pdf-writer.h"

#include <adwaita.h>

/* A sheet's pages, one under another, as wide as there is room for. */
#define MUSTER_TYPE_PAGE_VIEW (muster_page_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterPageView, muster_page_view, MUSTER, PAGE_VIEW, GtkWidget)

/* Takes @sheet. */
void muster_page_view_set_sheet (MusterPageView *self, MusterSheet *sheet, MusterPaper paper);
