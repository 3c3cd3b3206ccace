#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

/* What is waiting, whatever is in hand: the board's notices, and the values that it asks for. It
 * scrolls if it must, and is hidden while there is nothing. */
#define MUSTER_TYPE_NOTICES (muster_notices_get_type ())
G_DECLARE_FINAL_TYPE (MusterNotices, muster_notices, MUSTER, NOTICES, AdwBin)

/* It borrows from the board, so it must be shown again whenever that changes. */
void muster_notices_show (MusterNotices *self, MusterTabletop *tabletop);
