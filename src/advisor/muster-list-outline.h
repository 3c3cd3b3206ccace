#pragma once

#include "core/muster-outline.h"
#include "core/muster-verdict.h"

/* Fills in a blank outline with the list's rules and the game's. @effects says which apply, and
 * @verdict is of the player's army, and @held are the purchases to start from. */
void muster_outline_list (MusterOutline *self,
                          const MusterVerdict *verdict,
                          const int *held,
                          const gboolean *effects);

/* Whether the clauses of @when, which may be NULL, that concern options hold in @purchases. */
gboolean muster_options_meet (const int *purchases, const GArray *when);

/* Whether a clause of @when counts units. */
gboolean muster_condition_counts_units (const GArray *when);
