#pragma once

#include "print/muster-sheet.h"

/* Returns the sheet as new Markdown, with GitHub's tables. What is only there for a pencil is left
 * out. */
char *muster_sheet_to_markdown (const MusterSheet *sheet);
