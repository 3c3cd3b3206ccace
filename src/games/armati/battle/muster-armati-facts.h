#pragma once

#include "core/battle/muster-prompt-book.h"

/* What the conditions in prompts.json can ask of a side. */
extern const MusterTerm muster_armati_facts[];

void muster_armati_gather_facts (const MusterState *state, MusterFacts *facts);

/* All that may come to hold for side A against a stranger, for a quick reference. */
void muster_armati_foresee_facts (const MusterState *state, MusterFacts *facts);
