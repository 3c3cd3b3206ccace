#pragma once

#include "core/muster-list.h"

typedef enum
{
  MUSTER_MATCH_BY_ID,      /* ids come first, unless the rows have nothing else in common */
  MUSTER_MATCH_BY_PROFILE, /* for a list fresh from a text, whose ids only count its rows */
} MusterMatchMode;

/* Which slot of one copy of a list is which of another, of the same game. */
typedef struct
{
  MusterList *before;
  MusterList *after;
  MusterMatchMode mode;
  const MusterSlot **targets; /* for each slot of before: its slot in after, or NULL */
  gboolean *doubts;           /* for each slot of before: whether its target is only a guess */
} MusterMatch;

MusterMatch *muster_match_new (MusterList *before, MusterList *after, MusterMatchMode mode);
void muster_match_free (MusterMatch *self);

/* The slot of before whose target is @target, or NULL. */
const MusterSlot *muster_match_find_source (const MusterMatch *self, const MusterSlot *target);

/* The index in @target's choices of choice @value of @slot, or -1. */
int muster_match_find_choice (const MusterMatch *self,
                              const MusterSlot *slot,
                              int value,
                              const MusterSlot *target);

/* Matches all that is not a row, afresh. An option is known by the rows that it swaps. */
void muster_match_options (MusterMatch *self);

/* Whether @row is there only for an option that the later list lacks. A text need not give every
 * option, so it says nothing against such a row. */
gboolean muster_match_is_left_over (const MusterMatch *self, const MusterSlot *row);

/* Makes @target, which may be NULL, the sure match of the row @row and of no other. */
void muster_match_settle (MusterMatch *self, const MusterSlot *row, const MusterSlot *target);

/* Returns a new array of those of @lists, other than @list, that look like copies of it: of the
 * same edition and name, or with much the same rows. The most alike comes first. */
GPtrArray *muster_list_find_kin (const GPtrArray *lists, const MusterList *list);

/* The own list that @fresh looks like another copy of, or NULL. It may have the id of @fresh. */
MusterList *muster_list_find_earlier (const GPtrArray *own_lists, const MusterList *fresh);

/* Whether two rows have the same type, and the same figures in the fields that every row needs. */
gboolean muster_rows_look_alike (const MusterGame *game, const MusterSlot *a, const MusterSlot *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterMatch, muster_match_free)
