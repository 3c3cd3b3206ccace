#pragma once

#include "core/battle/muster-state.h"

/* Which enemies touch, and how, in a game whose first field of a pair is a Contact. */

#define PAIR_CONTACT 0

typedef enum
{
  CONTACT_NONE,
  CONTACT_FRONT,
  CONTACT_A_FLANKS,
  CONTACT_B_FLANKS,
} Contact;

extern const MusterTerm muster_contacts[];

/* The contact in which @unit strikes the flank or rear of its enemy. */
static inline Contact
muster_contact_flanking_by (MusterSubject unit)
{
  return muster_side_of (unit) == MUSTER_SIDE_A ? CONTACT_A_FLANKS : CONTACT_B_FLANKS;
}

/* Whether @unit is on the flank or rear of @enemy. */
gboolean muster_state_flanks (const MusterState *self, MusterSubject unit, MusterSubject enemy);

/* The standing enemies that touch @unit; none, unless it stands itself. */
MusterUnits muster_state_list_opponents (const MusterState *self, MusterSubject unit);

/* For settling: zeroes every pair that @unit is in. */
void muster_state_clear_pairs (MusterState *self, MusterSubject unit);
