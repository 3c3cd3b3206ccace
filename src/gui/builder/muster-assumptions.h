#pragma once

#include "core/muster-rules.h"

#include <adwaita.h>

/* The quiet mark for the unconfirmed values that something rests on, which opens a list of them.
 * It is hidden if there are none. A “brief” one has fewer words, and no way to the rulebook. */
#define MUSTER_TYPE_ASSUMPTIONS (muster_assumptions_get_type ())
G_DECLARE_FINAL_TYPE (MusterAssumptions, muster_assumptions, MUSTER, ASSUMPTIONS, AdwBin)

/* @assumed are MusterRules. */
void
muster_assumptions_show (MusterAssumptions *self, GPtrArray *assumed, MusterRuleValues *values);
