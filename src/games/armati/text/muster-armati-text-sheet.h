#pragma once

#include "import/muster-reading.h"

/* Muster's own tournament sheet as text, which has more columns and more prose than an entry. */

typedef struct
{
  guint first_line;
  guint end_line;
  const char *name;
  int budget;
  const char *veteran; /* a unit's label, such as HC1 */
  GPtrArray *options;
  gboolean is_opponents_copy;
  gboolean is_markdown;
  gboolean says_illegal;
  const MusterType *core_terrain;
  int n_bonus_terrain; /* as the summary below the rows has it, or MUSTER_UNKNOWN */
  guint bonus_terrain_line;
} Sheet;

/* Rewrites the lines of each such sheet as a plain entry's. Returns a new array of Sheet; or
 * NULL, for a sheet of Muster's that cannot be read back. */
GArray *muster_armati_sheets_unfold (MusterReading *reading, GError **error);

/* Makes the part that is about to be read an entry, if a sheet begins on its lines. */
void muster_armati_sheets_announce (const GArray *sheets,
                                    MusterReading *reading,
                                    guint first_line,
                                    guint last_line);

/* Gives the parts, once they have been read, what their sheets said besides. */
void muster_armati_sheets_apply (const GArray *sheets, MusterReading *reading);
