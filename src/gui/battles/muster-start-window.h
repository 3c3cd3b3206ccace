#pragma once

#include "gui/muster-window.h"

/* Asks for both sides and the options, and then takes the window to the new battle. */
#define MUSTER_TYPE_START_WINDOW (muster_start_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterStartWindow, muster_start_window, MUSTER, START_WINDOW, AdwWindow)

/* It proposes the open army as the player's. */
void muster_start_window_show (MusterWindow *window);

/* The same against @opponent, an army that is in no library. */
void muster_start_window_show_against (MusterWindow *window, MusterArmyData *opponent);

/* For a game that needs no army. The player may still choose one. */
void muster_start_window_show_without_army (MusterWindow *window, const MusterGame *game);

/* Adds to @menu the ways to a battle that start from no army. */
void muster_start_menu_fill (GMenu *menu);
