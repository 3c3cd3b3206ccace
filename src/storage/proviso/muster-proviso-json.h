#pragma once

#include "storage/proviso/muster-proviso.h"

/* Changes to the JSON of the list that a proviso was made for. Each leaves no unused group.
 *
 * The arrays that they return are new, and hold the texts of whatever went with an option or a
 * choice that was removed, for the player to be told. */

/* Adds a proviso that has no gap, or replaces it where it stands. A new one brings what its form
 * implies: each ally's minimum spend, a switch's effect on the ratings, a choice's rows. */
GPtrArray *muster_proviso_write (const MusterProviso *self, JsonObject *json);

/* Returns the new list that saving it would make, or NULL if it cannot be saved. */
MusterList *muster_proviso_try (const MusterProviso *self);

GPtrArray *muster_proviso_remove (const MusterProviso *self, JsonObject *json);

/* Removes a note that is to be checked by hand. Its words become a plain note, unless the list
 * shows them already. */
void muster_proviso_settle_note (const MusterProviso *note, JsonObject *json);
