#pragma once

#include "print/muster-sheet.h"

/* Returns the sheet as a new plain text whose columns line up in a monospaced font. What is only
 * there for a pencil is left out. */
char *muster_sheet_to_text (const MusterSheet *sheet);
