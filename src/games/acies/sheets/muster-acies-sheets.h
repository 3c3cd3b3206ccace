#pragma once

#include "games/acies/muster-acies.h"

MusterSheet *muster_acies_build_deck_list (const MusterSheetOrder *order);
MusterSheet *muster_acies_build_rules_summary (const MusterSheetOrder *order);
