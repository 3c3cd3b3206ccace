#pragma once

#include "advisor/muster-advice.h"
#include "advisor/muster-goal.h"

#define MUSTER_COMPLETIONS 3

/* Returns new advice: up to @n_wanted armies that keep all that is bought, and all reach the best
 * score. The first spends the most on units, and then the most in all; the others are the next best
 * that differ. Options that cost nothing stay as they are. If nothing can be added to an army that
 * is legal, it is itself the suggestion, with no steps. */
MusterAdvice *muster_advise_completions (const MusterVerdict *verdict,
                                         const MusterGoal *goal,
                                         guint n_wanted,
                                         const MusterPatience *patience);
