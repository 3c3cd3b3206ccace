#pragma once

#include "desk/muster-desk.h"

#include <adwaita.h>

/* The players who are to send a list, and which of them have yet to. */
#define MUSTER_TYPE_DESK_PLAYERS_WINDOW (muster_desk_players_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterDeskPlayersWindow, muster_desk_players_window, MUSTER, DESK_PLAYERS_WINDOW, AdwWindow)

void muster_desk_players_window_show (GtkWindow *parent, MusterDesk *desk);
