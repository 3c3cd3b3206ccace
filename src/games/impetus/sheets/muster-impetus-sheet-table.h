#pragma once

#include "games/impetus/sheets/muster-impetus-sheet-private.h"

#include "games/common/sheets/muster-sheet-notes.h"

/* The table of a list's rows, which the roster and the blank list each fill in their own way. */

enum
{
  COUNT,
  PICTURE,
  TYPE,
  NAME,
  MOVE,
  VBU,
  BONUS,
  VD,
  WEAPON,
  LAST, /* the roster's labels, or the blank list's boxes */
  N_COLUMNS,
};

/* A line with its count, but nothing in the last column. */
MusterTableRow
muster_impetus_sheet_make_row (MusterSheet *sheet, const MusterRoster *roster, guint slot);

void muster_impetus_sheet_add_table (MusterSheet *sheet,
                                     MusterTableColumn last,
                                     const MusterSection *sections,
                                     guint n_sections);

/* The list's notes and gaps, what is said of each row that has units, and the legend. */
MusterNotes muster_impetus_sheet_collect_notes (MusterSheet *sheet,
                                                const MusterRoster *roster,
                                                MusterFormatRows format);
