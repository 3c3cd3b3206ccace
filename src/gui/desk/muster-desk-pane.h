#pragma once

#include "desk/muster-desk.h"

#include <adwaita.h>

/* One entry: who sent it and when, and its findings beside what was sent. */
#define MUSTER_TYPE_DESK_PANE (muster_desk_pane_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskPane, muster_desk_pane, MUSTER, DESK_PANE, AdwBin)

/* @entry may be NULL. */
void muster_desk_pane_show (MusterDeskPane *self, MusterDesk *desk, MusterDeskEntry *entry);

/* Hands the entry all that has been typed so far. */
void muster_desk_pane_commit (MusterDeskPane *self);

void muster_desk_pane_focus_player (MusterDeskPane *self);
