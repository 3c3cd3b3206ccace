#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* An option that swaps units, or one choice of it: what goes out, what comes in, and what that does
 * to the army's size. */
#define MUSTER_TYPE_SWAP_ROW (muster_swap_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterSwapRow, muster_swap_row, MUSTER, SWAP_ROW, GtkBox)

/* Appends a row for a switch, or one for each choice. A @preview is only to read. */
void muster_swap_rows_append (GtkBox *table,
                              const MusterList *list,
                              const MusterSlot *option,
                              gboolean preview);

/* Shows @verdict in each such row of @table. */
void muster_swap_rows_show (GtkBox *table, const MusterVerdict *verdict, gboolean compact);
