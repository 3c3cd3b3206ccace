#pragma once

#include "core/muster-list.h"

#include <adwaita.h>

/* Shows a list that has come as a file, and adds it to the player's own. */
#define MUSTER_TYPE_LIST_FILE_WINDOW (muster_list_file_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterListFileWindow, muster_list_file_window, MUSTER, LIST_FILE_WINDOW, AdwWindow)

GtkWindow *muster_list_file_window_new (GtkWindow *parent, MusterList *list);
