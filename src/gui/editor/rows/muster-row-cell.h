#pragma once

#include "gui/editor/muster-list-value.h"

#include <adwaita.h>

/* A cell of the table of rows. As in a spreadsheet, typing replaces its text, Enter or a click
 * opens it for correction, and Escape gives that up. A flag or a choice steps on instead. */
#define MUSTER_TYPE_ROW_CELL (muster_row_cell_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowCell, muster_row_cell, MUSTER, ROW_CELL, GtkWidget)

/* It says in @fault why a text is refused. */
GtkWidget *
muster_row_cell_new (MusterListDraft *draft, const MusterListValue *value, GtkLabel *fault);

void muster_row_cell_show (MusterRowCell *self, const MusterSlot *row);

/* Gives the cell, or the title above it, the width of its column. Returns the text's xalign. */
float
muster_row_cell_style (GtkWidget *widget, const MusterListValue *value, const MusterGame *game);
