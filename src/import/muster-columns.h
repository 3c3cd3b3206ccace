#pragma once

#include "import/muster-pattern.h"

/* A spreadsheet may have its columns in any order, which their names give. */

#define MUSTER_MAX_COLUMNS 24

typedef struct
{
  guint len;                        /* 0 until a line has named them */
  guint places[MUSTER_MAX_COLUMNS]; /* the first pattern that each name matches, or their number */
} MusterColumns;

/* Takes @line, with @n_skipped empty cells before it, as the names of the columns if it has those
 * of the bits in @needed. */
gboolean muster_columns_read (MusterColumns *self,
                              const char *line,
                              guint n_skipped,
                              MusterPattern *names,
                              guint n_names,
                              guint needed);
