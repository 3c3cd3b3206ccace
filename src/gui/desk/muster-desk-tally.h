#pragma once

#include "gui/desk/muster-desk-pile.h"

#include <adwaita.h>

/* How many entries have each verdict, as buttons that pick a pile. “changed” is emitted when
 * another is picked. */
#define MUSTER_TYPE_DESK_TALLY (muster_desk_tally_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskTally, muster_desk_tally, MUSTER, DESK_TALLY, AdwBin)

/* @entries are of MusterDeskEntry. */
void muster_desk_tally_count (MusterDeskTally *self, GListModel *entries);

gboolean muster_desk_tally_admits (MusterDeskTally *self, MusterDeskEntry *entry);
void muster_desk_tally_pick_all (MusterDeskTally *self);
