#pragma once

#include "advisor/muster-advice.h"

/* Returns a new array with an entry for each slot: NULL, or else translated sentences on why no
 * legal army holds what is bought and one more of it. It is NULL too for a slot that is full, for
 * what is chosen and not bought, and where patience ran out. */
GPtrArray *muster_advise_prospects (const MusterVerdict *verdict, const MusterPatience *patience);
