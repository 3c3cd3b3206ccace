#pragma once

#include "core/muster-types.h"

/* Cards and decks, where the shared views would speak of lists and armies. */
extern const MusterTerm muster_acies_phrases[];
