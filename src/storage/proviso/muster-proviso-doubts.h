#pragma once

#include "storage/proviso/muster-proviso.h"

/* Returns new sentences on why a proviso may not check what its words say, or NULL. Unlike a gap, a
 * doubt does not keep it from being saved. */
char *muster_proviso_find_doubts (const MusterProviso *self);
