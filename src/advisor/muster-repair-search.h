#pragma once

#include "advisor/muster-inquiry.h"

/* Adds to @fixes, of MusterSuggestion, the armies that pass, are @steps from the player's, and hold
 * none of the fixes that are there already. Every smaller fix must be there. The inquiry's
 * allowance is cut once there is one. */
void muster_search_repairs (MusterInquiry *inquiry, int steps, GPtrArray *fixes);
