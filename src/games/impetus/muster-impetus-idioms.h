#pragma once

#include "core/muster-game.h"

extern const MusterIdiom muster_impetus_idioms[];
