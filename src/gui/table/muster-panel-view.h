#pragma once

#include "gui/table/muster-tabletop.h"

/* The board's panel, with the log's latest line and the mark for assumptions at its foot. It
 * scrolls within whatever height it is given. */
#define MUSTER_TYPE_PANEL_VIEW (muster_panel_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterPanelView, muster_panel_view, MUSTER, PANEL_VIEW, GtkBox)

/* It borrows from the board, so it must be shown again, or hidden, whenever that changes. */
void muster_panel_view_show (MusterPanelView *self, MusterTabletop *tabletop, gboolean narrow);

/* Takes the focus for the panel as a whole, where Enter is its default offer or nothing. A button
 * would not do, since each shows another offer as soon as the board changes. */
void muster_panel_view_hold_focus (MusterPanelView *self);
