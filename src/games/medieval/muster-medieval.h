#pragma once

#include "core/muster-verdict.h"
#include "games/medieval/muster-medieval-troops.h"

/* Places in a side's ratings. */
enum
{
  MUSTER_MEDIEVAL_COMMAND,
  MUSTER_MEDIEVAL_TOKENS,
  MUSTER_MEDIEVAL_LEADERS, /* or MUSTER_UNKNOWN */
  MUSTER_MEDIEVAL_BANNERS, /* that it needs; 0 where nothing is counted */
  MUSTER_MEDIEVAL_BEGINS,
  MUSTER_MEDIEVAL_MID_EASTERN,
};

extern const MusterGame muster_medieval;

static inline MusterMedievalSet
muster_medieval_get_set (const MusterList *scenario)
{
  return (MusterMedievalSet) (scenario->edition - muster_medieval.editions);
}
