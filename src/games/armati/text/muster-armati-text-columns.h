#pragma once

#include <glib.h>

/* A spreadsheet may have its columns in any order, which their names give. */

#define MAX_COLUMNS 24

typedef struct
{
  guint len;                 /* 0 until a line has named them */
  guint places[MAX_COLUMNS]; /* of each in a usual row */
} Columns;

/* Takes @line, with @n_skipped empty cells before it, as the names of the columns if it can be. */
gboolean muster_armati_text_read_columns (Columns *self, const char *line, guint n_skipped);

/* Returns a new line with the cells in the usual order, or NULL if they are so already. */
char *muster_armati_text_arrange_columns (const Columns *self, const char *line, guint n_skipped);
