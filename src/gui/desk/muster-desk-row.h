#pragma once

#include "desk/muster-desk-entry.h"

#include <adwaita.h>

/* A line of the desk’s table. While “narrow” is set, it has its figures under the name. */
#define MUSTER_TYPE_DESK_ROW (muster_desk_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskRow, muster_desk_row, MUSTER, DESK_ROW, GtkBox)

/* @entry may be NULL. */
void muster_desk_row_set_entry (MusterDeskRow *self, MusterDeskEntry *entry);
