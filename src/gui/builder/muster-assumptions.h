#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* The quiet mark for the unconfirmed values that a verdict rests on, which opens a list of them.
 * It is hidden if there are none. */
#define MUSTER_TYPE_ASSUMPTIONS (muster_assumptions_get_type ())
G_DECLARE_FINAL_TYPE (MusterAssumptions, muster_assumptions, MUSTER, ASSUMPTIONS, AdwBin)

void muster_assumptions_show (MusterAssumptions *self, MusterVerdict *verdict);
