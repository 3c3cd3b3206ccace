#pragma once

#include "print/muster-sheet.h"

/* The bounds of a picture, in pixels. */
#define MUSTER_PNG_MAX_WIDTH 1440
#define MUSTER_PNG_MAX_HEIGHT 8192

/* Returns the sheet as one new picture on white, as tall as its content. What is only there for a
 * pencil is left out. It fails for a sheet too long to be read within the bounds. */
GBytes *muster_sheet_to_png (const MusterSheet *sheet, GError **error);
