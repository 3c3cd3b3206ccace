#pragma once

#include "advisor/muster-inquiry.h"

/* For an inquiry that only adds, is as lenient as can be, and has no answer. */

/* Gives up each kept purchase that is not to blame, and returns the others as a new group. */
MusterGroup *muster_conflict_find_purchases (MusterInquiry *inquiry);

/* Returns a new array of new sentences: rules that leave no answer, of which none is idle. */
GPtrArray *muster_conflict_find_rules (MusterInquiry *inquiry);
