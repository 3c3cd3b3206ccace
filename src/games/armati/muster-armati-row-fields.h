#pragma once

#include "core/muster-game.h"

/* The keys of a row of an Armati list. */

#define MUSTER_ARMATI_MAX_STAT 20

extern const MusterField muster_armati_fields[];
extern const MusterTerm muster_armati_foot_types[];
extern const MusterTerm muster_armati_foot_weapons[];
