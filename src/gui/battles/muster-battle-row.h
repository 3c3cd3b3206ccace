#pragma once

#include "storage/battle/muster-battle-item.h"

#include <gtk/gtk.h>

/* A battle in a list: its title, status and date, or why its file cannot be read. */
#define MUSTER_TYPE_BATTLE_ROW (muster_battle_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleRow, muster_battle_row, MUSTER, BATTLE_ROW, GtkGrid)

MusterBattleItem *muster_battle_row_get_item (MusterBattleRow *self);

/* Makes a list of MusterBattleItems show them as such rows, and open the one that is activated. */
void muster_battle_row_serve (GtkListView *list_view);
