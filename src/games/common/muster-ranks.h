#pragma once

#include "games/common/muster-play-moves.h"

/* The order of a side's tiles, from the left. A game keeps it in a field of each unit, where 0
 * stands after all the others. */

/* The argument “to” of the action “place”, as the table's tiles give it. */
typedef enum
{
  TO_BEFORE,
  TO_AFTER,
  TO_BEHIND,
  TO_ALONE_BEFORE,
  TO_ALONE_AFTER,
  TO_LEFT,
  TO_RIGHT,
} Destination;

extern const MusterTerm muster_destinations[];

MusterUnits muster_ranks_list (const MusterState *state, MusterSubject side, guint field);

/* Puts @unit at @place, counted without the unit itself. */
void muster_ranks_put (MusterUnits *ranks, MusterSubject unit, guint place);

/* Adds the changes to the move's present event. */
void muster_ranks_write (const MusterUnits *ranks, MusterMove *move, guint field);
