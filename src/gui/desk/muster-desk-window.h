#pragma once

#include "gui/muster-window.h"

#include <adwaita.h>

/* The checker’s desk for one event. It stands beside the main window, and closes with that. */
#define MUSTER_TYPE_DESK_WINDOW (muster_desk_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskWindow, muster_desk_window, MUSTER, DESK_WINDOW, AdwWindow)

/* Presents the desk of the library’s event of that id, or says why it cannot. */
void muster_desk_window_show (MusterWindow *main_window, const char *event_id);

/* Opens that desk afresh from its file, if it is open. */
void muster_desk_window_reload (MusterWindow *main_window, const char *event_id);
