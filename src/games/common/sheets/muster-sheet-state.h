#pragma once

#include "core/battle/muster-state.h"
#include "print/muster-sheet.h"

/* The sheets for the table draw on a battle's state, so that paper and screen agree. */

/* Returns the new state of @army as side A, before deployment, against @opponent or for NULL a
 * stranger. For armies that no table can hold it returns NULL, and says why on @sheet. */
MusterState *muster_sheet_new_state (MusterSheet *sheet,
                                     const MusterVerdict *army,
                                     const MusterVerdict *opponent);
