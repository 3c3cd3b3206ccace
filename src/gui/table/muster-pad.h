#pragma once

#include "gui/table/muster-tabletop.h"

/* The rows that a tool has opened in place of the outcomes, such as the faces of each unit's die.
 * Each is a name and one line of equal keys. */
#define MUSTER_TYPE_PAD (muster_pad_get_type ())
G_DECLARE_FINAL_TYPE (MusterPad, muster_pad, MUSTER, PAD, GtkBox)

/* It borrows from the board, so it must be shown again whenever that changes. */
void
muster_pad_show (MusterPad *self, MusterTabletop *tabletop, const GPtrArray *rows, gboolean narrow);
