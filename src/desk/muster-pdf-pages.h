#pragma once

#include "desk/muster-post.h"

/* People read a sheet's pages, and Muster reads the army behind them. This adds an error to each of
 * @submissions whose rows of units or total are not those in @text, the words of the pages. */
void muster_pdf_pages_compare (const char *text, const GPtrArray *submissions);
