#pragma once

#include "games/common/sheets/muster-sheet-state.h"

/* muster-armati-sheet-reference-troops.c: adds the table of side A's moves and ranges, and the
 * list's notes on them. */
void muster_armati_sheet_add_distances (MusterSheet *sheet, const MusterState *state);
