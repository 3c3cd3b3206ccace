#pragma once

#include "core/muster-verdict.h"

#include <gio/gio.h>

/* What the advisor's searches share. They read only immutable data, so any thread may run them. */

#define MUSTER_ADVICE_TIME (2 * G_TIME_SPAN_SECOND)

/* When a search is to stop, and give the best that it has found. */
typedef struct
{
  gint64 deadline;           /* in monotonic time; 0 for none */
  GCancellable *cancellable; /* may be NULL */
} MusterPatience;

static inline MusterPatience
muster_patience_usual (GCancellable *cancellable)
{
  return (MusterPatience){ g_get_monotonic_time () + MUSTER_ADVICE_TIME, cancellable };
}

/* An army that the validator has passed. It differs from the player's only in its purchases. */
typedef struct
{
  MusterArmyData *army;
  MusterStanding standing; /* to be checked by hand only if no legal army would do */
  int steps;               /* the pieces bought or sold, and the options changed */
  int cost;                /* the points that it spends, less those that the player's does */
  int spent_on_units;
  int score; /* of a completion: what its goal comes to */
} MusterSuggestion;

typedef struct
{
  GPtrArray *suggestions; /* of MusterSuggestion, the best first */
  gboolean is_proven;     /* FALSE if patience ran out, so that there may be better, or some */
  /* If it is proven that there is no completion, these cannot all stand. None is idle, unless
   * the list is too large to tell. */
  MusterGroup *purchases_at_odds; /* the slots; else NULL */
  GPtrArray *rules_at_odds;       /* of translated sentences; else NULL */
} MusterAdvice;

MusterAdvice *muster_advice_new (void);
void muster_advice_free (MusterAdvice *self);

/* Returns why there is no suggestion, as a new paragraph. @verdict is the one that was asked about.
 */
char *muster_advice_explain (const MusterAdvice *self, const MusterVerdict *verdict);

/* Returns a new array of new strings, one for each slot that changes, as “Add 2 Skilpors”. */
GPtrArray *muster_suggestion_describe (const MusterSuggestion *self, const MusterVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterAdvice, muster_advice_free)
