#pragma once

#include "core/muster-verdict.h"
#include "storage/muster-library.h"

#include <adwaita.h>

/* A whole grid as one row of a list, which says how much of it is known and opens it. */
#define MUSTER_TYPE_GRID_ROW (muster_grid_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterGridRow, muster_grid_row, MUSTER, GRID_ROW, AdwActionRow)

MusterGridRow *
muster_grid_row_new (MusterLibrary *library, const MusterGame *game, const MusterRuleGrid *grid);

/* Limits it to the rows that have any of @rule_ids, or lifts the limit for NULL. */
void muster_grid_row_limit (MusterGridRow *self, const GPtrArray *rule_ids);

/* Limits it to the rows that the troops of two armies use. The second may be NULL. */
void muster_grid_row_limit_to_armies (MusterGridRow *self,
                                      MusterVerdict *const armies[MUSTER_N_SIDES]);
