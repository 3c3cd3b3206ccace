#pragma once

#include "core/muster-verdict.h"
#include "desk/muster-remark.h"

/* What the organiser is told of one entry. Reference-counted and immutable. */

/* In the order of a table that is sorted by verdict. */
typedef enum
{
  MUSTER_OUTCOME_LEGAL,
  MUSTER_OUTCOME_BY_HAND,
  MUSTER_OUTCOME_ILLEGAL,
  MUSTER_OUTCOME_NOT_CHECKED, /* the organiser lacks its list, or cannot match it to that */
  MUSTER_OUTCOME_WHICH_LIST,  /* it may be on one of the candidates */
  MUSTER_OUTCOME_TO_TYPE,     /* a photograph or the like, whose rows are to be pasted or typed */
  MUSTER_OUTCOME_UNREADABLE,
} MusterOutcome;

/* Their names are untranslated. */
extern const MusterTerm muster_outcomes[];

typedef struct
{
  MusterOutcome outcome;
  GPtrArray *remarks; /* of MusterRemark, the gravest first */

  /* On the organiser's list and under the event's terms; NULL unless there is such a list. Its
   * standing leaves out the remarks on the entry, so show the outcome and not that. */
  MusterVerdict *verdict;
  /* Otherwise the same on the entry's own rows, for its sums; NULL if nothing was read. */
  MusterVerdict *unproven;

  /* These are for an entry that has no verdict, and the arrays are otherwise empty. */
  GPtrArray *candidates; /* of MusterList: those that it may be on, the likeliest first */
  GPtrArray *book_rows;  /* of strings: what the entry takes from its list, to be ticked */
  MusterList *adoptable; /* its list, as the event would hold it; or NULL */
} MusterCheck;

MusterCheck *muster_check_ref (MusterCheck *self);
void muster_check_unref (MusterCheck *self);

/* The verdict, or else the unproven one, or NULL: for the list's name, points and ratings. */
static inline MusterVerdict *
muster_check_get_figures (const MusterCheck *self)
{
  return self->verdict != NULL ? self->verdict : self->unproven;
}

static inline gboolean
muster_check_has_passed (const MusterCheck *self)
{
  return self->outcome <= MUSTER_OUTCOME_BY_HAND;
}

/* MUSTER_UNKNOWN if nothing was read, or the game has none. */
int muster_check_get_points (const MusterCheck *self);
int muster_check_get_break_point (const MusterCheck *self);

/* Returns a new digest of the army and of the findings that are more than warnings. It is the same
 * in every language. */
char *muster_check_dup_digest (const MusterCheck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCheck, muster_check_unref)
