#pragma once

#include "advisor/muster-advice.h"

#define MUSTER_FIXES_A_FINDING 3

/* A fix is offered if it has at most this many steps more than the smallest. */
#define MUSTER_FIX_SLACK 4

/* Returns new advice: the smallest changes that make the whole army legal, of which none holds
 * another. It has no suggestion for an army that is legal, or that only a person can judge. */
MusterAdvice *muster_advise_fixes (const MusterVerdict *verdict, const MusterPatience *patience);

/* Returns a new array that borrows those of @fixes to offer beside @finding: the smallest, and then
 * those that mend it in other ways. It is empty for a finding that they leave. */
GPtrArray *muster_fixes_choose (const MusterAdvice *fixes,
                                const MusterVerdict *verdict,
                                const MusterFinding *finding);
