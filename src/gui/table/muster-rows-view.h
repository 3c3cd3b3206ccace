#pragma once

#include "gui/table/muster-tabletop.h"

/* Lines of words, each with its offers. */
#define MUSTER_TYPE_ROWS_VIEW (muster_rows_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowsView, muster_rows_view, MUSTER, ROWS_VIEW, GtkBox)

/* @rows are the board's MusterOfferRows. It is hidden if there are none. */
void muster_rows_view_show (MusterRowsView *self, MusterTabletop *tabletop, const GPtrArray *rows);
