#pragma once

#include "core/muster-rule-grid.h"

#include <gtk/gtk.h>

/* One value of a grid, marked with its basis. */
#define MUSTER_TYPE_GRID_CELL (muster_grid_cell_get_type ())
G_DECLARE_FINAL_TYPE (MusterGridCell, muster_grid_cell, MUSTER, GRID_CELL, GtkButton)

MusterGridCell *muster_grid_cell_new (const MusterRule *rule);
const MusterRule *muster_grid_cell_get_rule (MusterGridCell *self);

/* @typed stands in place of the value, unless it is empty. */
void
muster_grid_cell_show (MusterGridCell *self, const MusterRuleValues *values, const char *typed);
