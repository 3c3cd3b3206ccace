#pragma once

#include "desk/muster-desk.h"

#include <adwaita.h>

/* Shows what a player’s second entry changes, and asks whether it replaces the first. */
#define MUSTER_TYPE_DESK_RIVAL_WINDOW (muster_desk_rival_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterDeskRivalWindow, muster_desk_rival_window, MUSTER, DESK_RIVAL_WINDOW, AdwWindow)

/* @entry has a rival. */
void muster_desk_rival_window_show (GtkWindow *parent, MusterDesk *desk, MusterDeskEntry *entry);
