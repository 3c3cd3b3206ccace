#pragma once

#include "advisor/muster-advice.h"
#include "core/muster-army.h"

/* The advisor's searches, each on a thread of its own and for the usual time. */

/* For this long an answer stays in view while the next is sought, so that nothing blinks. */
#define MUSTER_ERRAND_GRACE_MS 500

/* Takes @answer, on the main thread. It is never called once the errand has been cancelled, so an
 * owner that cancels as it goes needs no reference. */
typedef void (*MusterErrandFunc) (gpointer owner, gpointer answer);

/* Each returns a new GCancellable. The answers are those of the muster_advise_*() functions. */
GCancellable *
muster_errand_seek_fixes (MusterVerdict *verdict, MusterErrandFunc done, gpointer owner);
GCancellable *
muster_errand_seek_prospects (MusterVerdict *verdict, MusterErrandFunc done, gpointer owner);
GCancellable *muster_errand_seek_completions (MusterVerdict *verdict,
                                              const char *goal_id,
                                              MusterErrandFunc done,
                                              gpointer owner);

/* Cancels and drops @errand, which may be NULL. */
void muster_errand_cancel (GCancellable **errand);

/* Whether advice on @asked is as good for @now, as it is after a change of name or notes. */
gboolean muster_errand_holds (const MusterVerdict *asked, const MusterVerdict *now);

/* Returns a new copy of the army's present data, with the purchases of @suggestion. */
MusterArmyData *muster_errand_dup_result (MusterArmy *army, const MusterSuggestion *suggestion);

/* Makes @fix, which was found for @asked, as one step to undo. The edit may free all three. */
void
muster_errand_apply_fix (MusterArmy *army, const MusterSuggestion *fix, const MusterVerdict *asked);
