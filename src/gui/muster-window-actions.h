#pragma once

#include "gui/muster-window.h"

/* Adds the “win” actions that open other windows and other armies. */
void muster_window_actions_install (MusterWindow *window);
