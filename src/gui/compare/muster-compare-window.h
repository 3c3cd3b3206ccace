#pragma once

#include "gui/muster-window.h"

/* Two armies of one game side by side. It follows their edits. */
#define MUSTER_TYPE_COMPARE_WINDOW (muster_compare_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterCompareWindow, muster_compare_window, MUSTER, COMPARE_WINDOW, AdwWindow)

/* Sets the open army beside the one that is most like it. */
void muster_compare_window_show (MusterWindow *window);
