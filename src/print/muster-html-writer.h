#pragma once

#include "print/muster-sheet.h"

/* Returns the sheet as a new web page that needs no other file and has no script. What is only
 * there for a pencil is left out. */
char *muster_sheet_to_html (const MusterSheet *sheet);
