#pragma once

#include "print/muster-sheet.h"

/* Returns the sheet as one new table in the form of RFC 4180. It begins with a byte order mark,
 * without which some spreadsheets do not take it for UTF-8. No cell is a formula. */
char *muster_sheet_to_csv (const MusterSheet *sheet);

/* These make any other table in the same way. A cell may be NULL. */
GString *muster_csv_new (void);
void muster_csv_append_record (GString *out, const char *const *cells, guint n_cells);
