#pragma once

#include "core/battle/muster-prompt.h"

/* What the conditions in prompts.json can ask of a side. */
extern const MusterTerm muster_medieval_facts[];

void muster_medieval_gather_facts (const MusterState *state, MusterFacts *facts);
