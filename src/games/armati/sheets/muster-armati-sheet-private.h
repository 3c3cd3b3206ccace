#pragma once

#include "games/common/sheets/muster-sheet-parts.h"
#include "games/common/sheets/muster-sheet-state.h"
#include "games/common/sheets/muster-sheet-units.h"

/* The parts of the sheets, each of which adds itself to @sheet. */
void muster_armati_sheet_add_badges (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_purchases (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_tracks (MusterSheet *sheet, const MusterRoster *roster);
void muster_armati_sheet_add_notes (MusterSheet *sheet, const MusterRoster *roster);

/* The table of side A's moves and ranges, and the list's notes on them. */
void muster_armati_sheet_add_distances (MusterSheet *sheet, const MusterState *state);

/* The purchases without their points. */
void muster_armati_sheet_add_troops (MusterSheet *sheet, const MusterRoster *roster);

MusterPhrase muster_armati_sheet_describe_core_terrain (MusterSheet *sheet, const MusterType *type);

/* The notes of the whole list, with what is said of its rows, by their names. */
void muster_armati_sheet_add_list_notes (MusterSheet *sheet, const MusterRoster *roster);

/* Returns a new array of the lines that have units, in the order of the tracks. */
GPtrArray *muster_armati_sheet_sort_lines (const MusterRoster *roster);

/* Whether the BP of a slot's units is only Muster's assumption. */
gboolean muster_armati_sheet_assumes_bp (const MusterRoster *roster, guint slot);
