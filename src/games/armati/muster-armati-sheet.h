#pragma once

#include "core/muster-verdict.h"

/* Returns a new tournament sheet, which borrows nothing from @verdict. */
MusterSheet *muster_armati_build_sheet (const MusterVerdict *verdict);
