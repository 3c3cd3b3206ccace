#pragma once

#include "gui/muster-window.h"

/* The ways from a scenario to the table. @window is the main window, or any over it. */

/* Closes the windows down to the main one, and puts @file on its table. */
void muster_scenario_show_battle (GtkWindow *window, MusterBattleFile *file);

/* Opens the table on a battle that is kept in memory only. With no @edition, it asks for one. */
void muster_scenario_open_resolver (GtkWindow *window,
                                    const MusterGame *game,
                                    const MusterTerm *edition);

/* Starts the return game of the battle on the table. */
void muster_scenario_swap_sides (MusterWindow *window);
