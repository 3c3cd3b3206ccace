#pragma once

#include "desk/muster-desk.h"
#include "gui/muster-window.h"

/* It shows while another program has changed, spoilt or removed the file of an open desk. */
#define MUSTER_TYPE_DESK_FILE_BAR (muster_desk_file_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskFileBar, muster_desk_file_bar, MUSTER, DESK_FILE_BAR, GtkBox)

GtkWidget *muster_desk_file_bar_new (MusterWindow *main_window, MusterDesk *desk);
