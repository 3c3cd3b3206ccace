#pragma once

#include "core/muster-verdict.h"

typedef enum
{
  MUSTER_SWAP_OUT = -1,
  MUSTER_SWAP_IN = 1,
} MusterSwapWay;

extern const MusterFindingKind muster_finding_swap;

/* Whether the option, or any of its choices, changes the counts of rows. */
gboolean muster_swap_is_offered_by (const MusterList *list, const MusterSlot *option);

/* Returns the units that go one @way when @option has @value, as a new string that may be empty:
 * “1 FL Slav, 1 S Slav”. */
char *muster_swap_dup_units (const MusterList *list,
                             const MusterSlot *option,
                             int value,
                             MusterSwapWay way);

/* How much the first rating of the army is higher with @value than without the option. */
int muster_swap_get_gain (const MusterVerdict *verdict, const MusterSlot *option, int value);

/* Adds a finding for each row of which the swaps take more units than there are. */
void muster_swap_judge (MusterVerdict *verdict);

/* For an unshared army whose slot @changed has just been set: takes back the variants and the
 * automatic picks of units that are no longer there. */
void muster_swap_make_way (MusterArmyData *army, const MusterSlot *changed);
