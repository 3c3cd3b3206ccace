#pragma once

#include "gui/table/line/muster-tile-view.h"

/* The tiles of one army, in their groups. While “paged”, it shows a few at a time. */
#define MUSTER_TYPE_LINE_VIEW (muster_line_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterLineView, muster_line_view, MUSTER, LINE_VIEW, GtkWidget)

/* This must be called for every new board. @tabletop is borrowed, and is NULL to clear the line,
 * as it must be before another is shown. */
void muster_line_view_show (MusterLineView *self, MusterTabletop *tabletop, MusterSubject side);

void muster_line_view_set_paged (MusterLineView *self, gboolean is_paged);

/* Returns NULL if the unit is not in view. */
MusterTileView *muster_line_view_find_tile (MusterLineView *self, MusterSubject unit);
