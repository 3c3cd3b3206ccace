#pragma once

#include "core/battle/muster-play.h"

extern const MusterPlay muster_impetus_play;
extern const MusterTerm muster_impetus_scales[];
