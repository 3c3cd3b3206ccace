#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* Who takes the other half of a sheet: nobody yet, a saved army, or the army in a file. The choice
 * is remembered, and “changed” is emitted when the army may be another. */
#define MUSTER_TYPE_OPPONENT_ROWS (muster_opponent_rows_get_type ())
G_DECLARE_FINAL_TYPE (MusterOpponentRows, muster_opponent_rows, MUSTER, OPPONENT_ROWS, AdwBin)

/* Takes up the last choice. Only the first call does anything. */
void muster_opponent_rows_open (MusterOpponentRows *self, MusterLibrary *library, MusterEntry *own);

/* The opponent's verdict, or NULL for a blank half. */
MusterVerdict *muster_opponent_rows_get_verdict (MusterOpponentRows *self);
