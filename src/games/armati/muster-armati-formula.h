#pragma once

#include "core/muster-roster.h"

/* The 2nd edition's design formula, as derived from the published lists. It is a hint: a printed
 * cost is the truth. */

#define MUSTER_ARMATI_MIN_CORE_VALUE 92
#define MUSTER_ARMATI_MAX_CORE_VALUE 98

/* The cost of a unit of one of the game's own types, or MUSTER_UNKNOWN. */
int muster_armati_price_unit (const MusterProfile *profile);

/* What an army's ratings add to the value of its core. */
int muster_armati_price_ratings (const int *ratings);

/* See MusterGame. */
int muster_armati_suggest_cost (const MusterList *list, const MusterProfile *profile);
gboolean muster_armati_value_core (const MusterRoster *roster, MusterCoreValue *value);
