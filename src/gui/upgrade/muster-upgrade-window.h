#pragma once

#include "gui/muster-window.h"

/* Offers to put the window's open army on the latest copy of its list, or says why it cannot. */
void muster_upgrade_window_show (MusterWindow *window);

/* Offers to move it to a list that is much like its own, such as the player's edited copy. */
void muster_upgrade_window_choose_list (MusterWindow *window);
