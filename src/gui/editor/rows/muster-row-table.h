#pragma once

#include "gui/editor/rows/muster-row-line.h"

/* The core's or the bonus rows, with their titles and the line in which more are typed. */
#define MUSTER_TYPE_ROW_TABLE (muster_row_table_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowTable, muster_row_table, MUSTER, ROW_TABLE, GtkBox)

MusterRowTable *muster_row_table_new (MusterListDraft *draft, MusterSlotKind kind);

/* Lets Up and Down pass between two tables of one page. */
void muster_row_table_link (MusterRowTable *above, MusterRowTable *below);

void muster_row_table_refresh (MusterRowTable *self);
void muster_row_table_set_narrow (MusterRowTable *self, gboolean narrow);

/* Reveals the lines in view or near it, and no others. @scrolling is that of the table's parent. */
void muster_row_table_reveal (MusterRowTable *self, GtkAdjustment *scrolling);

MusterRowLine *muster_row_table_get_line (MusterRowTable *self, const MusterSlot *row);

/* Puts the focus in the line for typing: above @row, or at the foot for NULL. */
void muster_row_table_type_row (MusterRowTable *self, const MusterSlot *row);
