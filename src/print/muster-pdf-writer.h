#pragma once

#include "print/muster-sheet.h"

typedef enum
{
  MUSTER_PAPER_A4,
  MUSTER_PAPER_LETTER,
} MusterPaper;

extern const MusterTerm muster_papers[];

/* The paper that is usual in the locale's country. */
MusterPaper muster_paper_get_default (void);

/* In points, upright. */
void muster_paper_get_size (MusterPaper paper, double *width, double *height);

/* Returns a new PDF with its title, embedded fonts and selectable text. */
GBytes *muster_sheet_to_pdf (const MusterSheet *sheet, MusterPaper paper, GError **error);

/* The same for one or more sheets. Several have a bookmark each. @keywords may be NULL. */
GBytes *
muster_sheets_to_pdf (GPtrArray *sheets, MusterPaper paper, const char *keywords, GError **error);
