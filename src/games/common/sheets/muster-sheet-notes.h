#pragma once

#include "core/muster-roster.h"
#include "print/muster-sheet.h"

/* What a list says in words. */

/* Says which rows a note is about. */
typedef const char *(*MusterFormatRows) (MusterSheet *sheet,
                                         const MusterRoster *roster,
                                         const GArray *slots);

/* Labels that follow on make one run: “HC1–10, KN2”. */
const char *
muster_sheet_format_runs (MusterSheet *sheet, const MusterRoster *roster, const GArray *slots);

/* Each name once: “HC Skilpors, KN Barons”. */
const char *
muster_sheet_format_names (MusterSheet *sheet, const MusterRoster *roster, const GArray *slots);

/* The list's own sentences, and the gaps in this copy of it. */
MusterNotes muster_sheet_collect_notes (MusterSheet *sheet, const MusterList *list);

/* @said has a text, or NULL, for each slot. Rows of which the same is said share a note:
 * “HC1–2, HC7: Has impetus.” */
void muster_sheet_describe_rows (MusterSheet *sheet,
                                 const MusterRoster *roster,
                                 const char *const *said,
                                 MusterFormatRows format,
                                 MusterNotes *notes);

/* What an army's sheet leaves to its verdict. */
void muster_sheet_add_doubts (MusterSheet *sheet, const MusterList *list, MusterNotes *notes);

/* What “or” means on a blank list, if it has a variant. */
void muster_sheet_explain_variants (const MusterList *list, MusterNotes *notes);
