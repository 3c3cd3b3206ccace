#pragma once

#include "core/muster-game.h"

#include <gtk/gtk.h>

/* A button for each game, of which one is down. It emits “changed”. */
#define MUSTER_TYPE_GAME_SWITCHER (muster_game_switcher_get_type ())
G_DECLARE_FINAL_TYPE (MusterGameSwitcher, muster_game_switcher, MUSTER, GAME_SWITCHER, GtkBox)

const MusterGame *muster_game_switcher_get_game (MusterGameSwitcher *self);
void muster_game_switcher_set_game (MusterGameSwitcher *self, const MusterGame *game);
