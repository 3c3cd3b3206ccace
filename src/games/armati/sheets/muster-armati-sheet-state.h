#pragma once

#include "games/common/sheets/muster-sheet-state.h"

/* The name of a unit's row, or else of its type. */
const char *
muster_armati_sheet_name_unit (MusterSheet *sheet, const MusterState *state, MusterSubject unit);

/* The index of a unit's slot in its list. */
guint muster_armati_sheet_get_slot (const MusterState *state, MusterSubject unit);

/* muster-armati-sheet-reference-troops.c: adds the table of side A's moves and ranges, and the
 * list's notes on them. */
void muster_armati_sheet_add_distances (MusterSheet *sheet, const MusterState *state);
