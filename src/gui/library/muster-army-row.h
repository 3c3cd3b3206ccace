#pragma once

#include "storage/muster-entry.h"

#include <adwaita.h>

/* An army in the sidebar: its name, list, points and verdict. */
#define MUSTER_TYPE_ARMY_ROW (muster_army_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyRow, muster_army_row, MUSTER, ARMY_ROW, GtkGrid)

/* @entry may be NULL. */
void muster_army_row_set_entry (MusterArmyRow *self, MusterEntry *entry);
