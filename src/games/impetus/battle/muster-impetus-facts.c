#include "games/impetus/battle/muster-impetus-facts.h"

const MusterTerm muster_impetus_facts[] = { { NULL } };

void
muster_impetus_gather_facts (G_GNUC_UNUSED const MusterState *state,
                             G_GNUC_UNUSED MusterFacts *facts)
{
}
