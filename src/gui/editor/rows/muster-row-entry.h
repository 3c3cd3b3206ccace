#pragma once

#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* The line in which rows are typed as the book has them. A text that ends with a colon is the
 * sub-heading of the rows that are typed after it.
 *
 * “moved” is emitted when it should stand elsewhere among its section's rows. */
#define MUSTER_TYPE_ROW_ENTRY (muster_row_entry_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowEntry, muster_row_entry, MUSTER, ROW_ENTRY, GtkBox)

MusterRowEntry *muster_row_entry_new (MusterListDraft *draft, MusterSlotKind kind);

void muster_row_entry_set_narrow (MusterRowEntry *self, gboolean narrow);

/* Makes it add rows above @row, or at the foot for NULL. */
void muster_row_entry_place (MusterRowEntry *self, const MusterSlot *row);

/* The row that it stands above, or NULL. */
const MusterSlot *muster_row_entry_get_next_row (MusterRowEntry *self);
