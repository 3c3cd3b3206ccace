#pragma once

#include "desk/muster-desk.h"

#include <adwaita.h>

/* The entries, to be searched and sorted. “selected” is emitted when another is selected, and
 * “activated” when the organiser opens that one. */
#define MUSTER_TYPE_DESK_TABLE (muster_desk_table_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskTable, muster_desk_table, MUSTER, DESK_TABLE, AdwBin)

/* Call it once. */
void muster_desk_table_set_desk (MusterDeskTable *self, MusterDesk *desk);

/* Takes up the changes to the entries. The selected one stays, even if it no longer matches. */
void muster_desk_table_refresh (MusterDeskTable *self);

/* Every entry in the table’s order, whether it matches or not. */
GListModel *muster_desk_table_get_sorted (MusterDeskTable *self);

/* NULL if none is in view. */
MusterDeskEntry *muster_desk_table_get_selected (MusterDeskTable *self);

/* Ends any search that hides @entry. */
void muster_desk_table_select (MusterDeskTable *self, MusterDeskEntry *entry);

/* Selects the row below, or above if @step is -1. */
void muster_desk_table_step (MusterDeskTable *self, int step);

/* The same for the entries that need the organiser, going round. Returns whether there is one. */
gboolean muster_desk_table_step_to_do (MusterDeskTable *self, int step);

void muster_desk_table_focus_search (MusterDeskTable *self);

/* Otherwise one click only selects. */
void muster_desk_table_open_by_one_click (MusterDeskTable *self, gboolean one_click);
