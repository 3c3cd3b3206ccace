#pragma once

#include "core/battle/muster-state.h"
#include "print/muster-sheet.h"

/* What the sheets for the table share. They draw on a battle's state, so that paper and screen
 * agree. */

/* Returns the new state of @army as side A, before deployment and against a stranger. For an army
 * that no table can hold it returns NULL, and says why on @sheet. */
MusterState *muster_armati_sheet_new_state (MusterSheet *sheet, const MusterVerdict *army);

/* The name of a unit's row, or else of its type. */
const char *
muster_armati_sheet_name_unit (MusterSheet *sheet, const MusterState *state, MusterSubject unit);

/* The index of a unit's slot in its list. */
guint muster_armati_sheet_get_slot (const MusterState *state, MusterSubject unit);

/* muster-armati-sheet-reference-troops.c: adds the table of side A's moves and ranges, and the
 * list's notes on them. */
void muster_armati_sheet_add_distances (MusterSheet *sheet, const MusterState *state);
