#pragma once

#include "gui/table/muster-tabletop.h"

/* Both sides' tiles on a board with sectors: in each, side B's line, the line that they share, and
 * side A's. */
#define MUSTER_TYPE_FIELD_VIEW (muster_field_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterFieldView, muster_field_view, MUSTER, FIELD_VIEW, GtkGrid)

/* It borrows from the board, so it must be shown again whenever that changes. */
void muster_field_view_show (MusterFieldView *self,
                             MusterTabletop *tabletop,
                             gboolean is_narrow,
                             gboolean is_upright);
