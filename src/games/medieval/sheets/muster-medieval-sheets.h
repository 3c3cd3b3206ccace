#pragma once

#include "core/muster-game.h"

extern const MusterSheetKind muster_medieval_sheets[];
