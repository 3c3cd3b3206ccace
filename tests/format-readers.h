#pragma once

#include "share/muster-printout.h"

/* These read an export as another program would, and abort at any markup that a writer has no
 * business to make. Each returns a new array of the lines that a person would see, each a GStrv
 * with a string for each cell. */

GPtrArray *read_markdown (const char *text);
GPtrArray *read_html (const char *text);
GPtrArray *read_csv (const char *text);

/* Whichever of those reads @format. */
GPtrArray *read_lines (GBytes *contents, MusterFormatId format);

/* Returns all the cells as one new text. */
char *join_lines (const GPtrArray *lines);
