#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* A row of the list, or a type of terrain: on one line, or on two while “compact”. */
#define MUSTER_TYPE_SLOT_ROW (muster_slot_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterSlotRow, muster_slot_row, MUSTER, SLOT_ROW, GtkBox)

/* A @preview shows the maximum in place of a stepper. */
GtkWidget *muster_slot_row_new (const MusterList *list, const MusterSlot *slot, gboolean preview);
void muster_slot_row_show (MusterSlotRow *self, const MusterVerdict *verdict);

/* NULL if the count is not the player's to set. */
GtkWidget *muster_slot_row_get_stepper (MusterSlotRow *self);

/* Appends the titles of a game's columns to @box, to stand over such rows. */
void muster_slot_row_append_titles (GtkBox *box, const MusterGame *game);

/* For other tables of units: makes a cell for each of those columns, and fills them. */
void muster_slot_row_prepend_cells (GtkBox *box, const MusterGame *game);
void muster_slot_row_show_cells (GtkBox *box, const MusterGame *game, const MusterProfile *profile);

/* Returns the cells as new markup, for a second line under the name. */
char *
muster_slot_row_format_details (const MusterGame *game, const MusterProfile *profile, int price);
