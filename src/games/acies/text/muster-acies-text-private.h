#pragma once

#include "games/acies/muster-acies.h"
#include "games/acies/text/muster-acies-text.h"
#include "import/muster-columns.h"

/* What a column holds. */
typedef enum
{
  COLUMN_NAME,
  COLUMN_KIND,
  COLUMN_COST,
  COLUMN_COHESION,
  COLUMN_SCOUT, /* these four are in the order of the stats */
  COLUMN_ENCIRCLE,
  COLUMN_FLANK,
  COLUMN_FIRE,
  COLUMN_ABILITIES,
  COLUMN_TEXT,
  COLUMN_COPIES,
  COLUMN_OTHER,
} Column;

/* Returns the new, trimmed cells of a line. One with too few for the text's separator to have been
 * found is parted here. */
GStrv muster_acies_split_cells (const char *line);

/* The same for the row that begins at @line, with its leading empty cells. A quoted cell may hold
 * line breaks, so @line is moved to the row's last. */
GStrv muster_acies_take_cells (const MusterTextLines *text, guint *line);

/* Takes @cells as the names of the columns, if they are. */
gboolean muster_acies_read_header (MusterColumns *columns, GStrv cells);
gboolean muster_acies_has_column (const MusterColumns *columns, Column column);

/* Finds the columns of a row that stands under no header. */
gboolean muster_acies_guess_columns (MusterColumns *columns, GStrv cells);

/* Returns NULL if @word names no kind of card. */
const MusterType *muster_acies_find_kind (const char *word);

/* Both keep the card's strings in @strings. The second fails with MUSTER_ERROR_NOT_FOUND if @text
 * does not look like a card. */
gboolean muster_acies_read_cells (const MusterColumns *columns,
                                  GStrv cells,
                                  GStringChunk *strings,
                                  MusterPatch *card,
                                  GError **error);
gboolean muster_acies_read_typed (const char *text,
                                  GStringChunk *strings,
                                  MusterPatch *card,
                                  GError **error);
