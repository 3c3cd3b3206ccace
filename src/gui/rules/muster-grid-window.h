#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

/* A grid of rule values, into which the player copies a printed table. Each change becomes the
 * player's own at once, so a caller need only watch the player's “changed”. */
#define MUSTER_TYPE_GRID_WINDOW (muster_grid_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterGridWindow, muster_grid_window, MUSTER, GRID_WINDOW, AdwWindow)

/* Opens the game's grid, or that of @cell with the cursor on it. It starts with only @rows, which
 * are ids and end with NULL. Both may be NULL. */
void muster_grid_window_show (GtkWidget *parent,
                              MusterLibrary *library,
                              const MusterGame *game,
                              const MusterRule *cell,
                              const char *const *rows);

/* The same, with the rows in play in a battle, which takes the changes as one entry when the window
 * is closed. */
void muster_grid_window_show_for_battle (GtkWidget *parent,
                                         MusterTabletop *tabletop,
                                         const MusterRule *cell);
