#pragma once

#include "storage/battle/muster-battle-library.h"

#include <gtk/gtk.h>

/* The library's battles, in the sidebar: the unfinished ones, and the others when they are asked
 * for or sought. */
#define MUSTER_TYPE_BATTLE_SHELF (muster_battle_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleShelf, muster_battle_shelf, MUSTER, BATTLE_SHELF, GtkBox)

GtkWidget *muster_battle_shelf_new (MusterBattleLibrary *battles);

void muster_battle_shelf_search (MusterBattleShelf *self, const char *folded_query);

/* Opens the first battle that is shown, if there is one. */
void muster_battle_shelf_open_first (MusterBattleShelf *self);
