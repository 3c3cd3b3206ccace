#pragma once

#include "gui/muster-window.h"

/* Recently Deleted: what is in the bin, to restore or to delete for good. */
#define MUSTER_TYPE_BIN_WINDOW (muster_bin_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterBinWindow, muster_bin_window, MUSTER, BIN_WINDOW, AdwWindow)

void muster_bin_window_show (MusterWindow *parent);
