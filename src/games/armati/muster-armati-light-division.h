#pragma once

#include "core/muster-outline.h"
#include "core/muster-verdict.h"

#define MUSTER_ARMATI_LIGHT_CONDITION_RULE "light-division-condition"

/* If the army has the extra light division, raises L and checks its condition. */
void muster_armati_judge_light_division (MusterVerdict *verdict);

/* If the outline has the division, adds what its condition surely demands. */
void muster_armati_outline_light_division (MusterOutline *outline);

/* Returns a new phrase on whether the army may have the division, and if not, what it lacks. */
char *muster_armati_describe_light_division (const MusterVerdict *verdict);
