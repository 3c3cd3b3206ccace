#include "games/medieval/battle/muster-medieval-facts.h"

const MusterTerm muster_medieval_facts[] = { { NULL } };

void
muster_medieval_gather_facts (G_GNUC_UNUSED const MusterState *state,
                              G_GNUC_UNUSED MusterFacts *facts)
{
}
