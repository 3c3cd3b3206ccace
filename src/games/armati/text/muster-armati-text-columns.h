#pragma once

#include "import/muster-columns.h"

/* Takes @line, with @n_skipped empty cells before it, as the names of the columns if it can be. */
gboolean muster_armati_text_read_columns (MusterColumns *self, const char *line, guint n_skipped);

/* Returns a new line with the cells in the usual order, or NULL if they are so already. */
char *
muster_armati_text_arrange_columns (const MusterColumns *self, const char *line, guint n_skipped);
