#pragma once

#include "core/muster-rule-grid.h"

#include <gtk/gtk.h>

/* Names the cell under a grid's cursor, and has a key for each of its likely values. The keys are
 * for the actions “grid.enter”, “grid.other”, “grid.confirm” and “grid.clear”. With “compact”, they
 * stand on two lines. */
#define MUSTER_TYPE_GRID_PAD (muster_grid_pad_get_type ())
G_DECLARE_FINAL_TYPE (MusterGridPad, muster_grid_pad, MUSTER, GRID_PAD, GtkBox)

void
muster_grid_pad_show (MusterGridPad *self, const MusterRule *cell, const MusterRuleValues *values);

/* Says why something was refused, until a cell is next shown. */
void muster_grid_pad_refuse (MusterGridPad *self, const char *cause);
