#pragma once

#include "core/battle/muster-play.h"

extern const MusterPlay muster_acies_play;
