#pragma once

#include "games/armati/sheets/muster-armati-sheet-private.h"

/* The table of a list's rows, which the blank list fills in its own way. */

enum
{
  COUNT,
  PICTURE,
  TYPE,
  NAME,
  KEY,
  FV,
  PROT,
  BP,
  WEAPON,
  LABELS,
  COST,
  POINTS,
  N_COLUMNS,
};

/* Returns the columns, which the sheet owns. */
GArray *muster_armati_sheet_make_columns (MusterSheet *sheet);

/* A slot as the army has it, with its count, labels and points. */
MusterTableRow muster_armati_sheet_make_row (MusterSheet *sheet,
                                             const MusterRoster *roster,
                                             const MusterSlot *slot);
