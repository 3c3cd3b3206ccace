#pragma once

#include "gui/table/muster-tabletop.h"

/* A MusterTray: how many dice and why, a key for each face, and the odds. */
#define MUSTER_TYPE_TRAY_VIEW (muster_tray_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterTrayView, muster_tray_view, MUSTER, TRAY_VIEW, GtkBox)

/* Shows the board's tray, and hides itself without one. */
void muster_tray_view_show (MusterTrayView *self, MusterTabletop *tabletop);
