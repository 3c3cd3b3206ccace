#pragma once

#include "core/muster-verdict.h"

extern const MusterSheetKind muster_armati_sheets[];

/* These return new sheets. */
MusterSheet *muster_armati_build_tournament_sheet (const MusterSheetOrder *order);
MusterSheet *muster_armati_build_opponent_sheet (const MusterSheetOrder *order);
MusterSheet *muster_armati_build_blank_sheet (const MusterSheetOrder *order);
MusterSheet *muster_armati_build_cards (const MusterSheetOrder *order);
MusterSheet *muster_armati_build_labels (const MusterSheetOrder *order);
MusterSheet *muster_armati_build_match_sheet (const MusterSheetOrder *order);
MusterSheet *muster_armati_build_reference_sheet (const MusterSheetOrder *order);
