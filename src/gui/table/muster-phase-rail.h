#pragma once

#include "core/battle/muster-state.h"

#include <gtk/gtk.h>

/* The phases of a turn, with ticks for those passed. Each activates “table.phase” with its index.
 * While narrow it is a slim strip, which opens a menu of them. */
#define MUSTER_TYPE_PHASE_RAIL (muster_phase_rail_get_type ())
G_DECLARE_FINAL_TYPE (MusterPhaseRail, muster_phase_rail, MUSTER, PHASE_RAIL, GtkBox)

void muster_phase_rail_show (MusterPhaseRail *self, const MusterState *state, gboolean narrow);

/* That menu, which follows the battle. */
GMenuModel *muster_phase_rail_get_menu (MusterPhaseRail *self);
