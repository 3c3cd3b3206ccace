#pragma once

#include "storage/proviso/muster-proviso.h"

/* What the form still needs before it can be saved, in a translated sentence; or NULL. */
const char *muster_proviso_find_gap (const MusterProviso *self);
