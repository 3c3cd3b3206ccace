#pragma once

#include "advisor/muster-goal.h"
#include "advisor/muster-inquiry.h"

/* Quick answers that prove nothing. They stand in when a list is too large to search. Both start
 * from an army that has @passed, and return a new verdict on one that passes too. */

/* Adds units while any fits, first those that do the most for the goal by the point. */
MusterVerdict *
muster_greedy_fill (MusterInquiry *inquiry, const MusterGoal *goal, MusterVerdict *passed);

/* Undoes each step away from the player's army that it can do without. */
MusterVerdict *muster_greedy_trim (MusterInquiry *inquiry, MusterVerdict *passed);
