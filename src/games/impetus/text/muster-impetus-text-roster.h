#pragma once

#include "import/muster-reading.h"

/* Muster's own roster, as text without its code. It is read as an entry on its list. */

/* Rewrites the lines of each roster as those of a list. Returns a new array of what else they say;
 * or NULL, for a sheet of Muster's that cannot be read back. */
GArray *muster_impetus_rosters_unfold (MusterReading *reading, GError **error);

/* Gives that to the parts that have been read. */
void muster_impetus_rosters_apply (const GArray *rosters, MusterReading *reading);
