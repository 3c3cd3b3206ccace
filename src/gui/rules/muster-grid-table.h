#pragma once

#include "core/muster-rule-grid.h"

#include <gtk/gtk.h>

/* The cells of a grid under their headings, with a cursor that moves and types as a spreadsheet's
 * does. It changes no value itself.
 *
 * “moved” is emitted when the cursor is on another cell. “typed” offers the text for the cell under
 * the cursor, and returns whether that was taken. With “compact”, a row's name stands above it. */
#define MUSTER_TYPE_GRID_TABLE (muster_grid_table_get_type ())
G_DECLARE_FINAL_TYPE (MusterGridTable, muster_grid_table, MUSTER, GRID_TABLE, GtkBox)

/* Shows @rows, which are as in muster-rule-grid.h and must outlast it. It is always the same grid.
 */
void muster_grid_table_show (MusterGridTable *self,
                             const MusterRuleGrid *grid,
                             const char *const *rows,
                             MusterRuleValues *values);

/* NULL until it has been set. */
const MusterRule *muster_grid_table_get_cursor (MusterGridTable *self);
void muster_grid_table_set_cursor (MusterGridTable *self, const MusterRule *cell);

/* Moves to the next cell in reading order, if there is one. */
void muster_grid_table_advance (MusterGridTable *self);

/* Offers what has been typed, and drops it. Returns FALSE if it was refused. */
gboolean muster_grid_table_commit (MusterGridTable *self);
