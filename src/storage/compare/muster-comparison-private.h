#pragma once

#include "storage/compare/muster-comparison.h"
#include "storage/upgrade/muster-match.h"

/* A slot of each army's list. Either may be NULL. */
typedef struct
{
  const MusterSlot *slots[MUSTER_N_SIDES];
} MusterSlotPair;

static inline const MusterRoster *
muster_comparison_get_roster (const MusterComparison *self, int side)
{
  return &self->verdicts[side]->roster;
}

/* Returns a contrast that the comparison owns, to be filled in. It differs if its sides do, or if
 * the caller says so. */
MusterContrast *muster_comparison_add (MusterComparison *self,
                                       MusterTopic topic,
                                       MusterContrastKind kind,
                                       const char *title);

void muster_showing_set_amount (MusterShowing *self, int amount);

/* Takes @line, which may be NULL or empty. */
void muster_showing_add_detail (MusterShowing *self, char *line);

/* Returns a new string, as “HC Skilpors (d)”. */
char *muster_comparison_title_row (const MusterRoster *roster, const MusterSlot *slot);

/* For all of these, @match is NULL if the lists are unrelated. */

/* Returns a new array of MusterSlotPair that holds each slot of both lists once, in their order. */
GArray *muster_comparison_pair_slots (const MusterComparison *self, const MusterMatch *match);

void muster_comparison_add_units (MusterComparison *self, const MusterMatch *match);
void muster_comparison_add_terrain (MusterComparison *self);
void muster_comparison_add_options (MusterComparison *self, const MusterMatch *match);
