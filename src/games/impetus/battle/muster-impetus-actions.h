#pragma once

#include "games/impetus/battle/muster-impetus-units.h"

/* The game's actions, and the steps that they share. */

extern const MusterActionKind muster_impetus_muster_actions[];
extern const MusterActionKind muster_impetus_set_up_actions[];
extern const MusterActionKind muster_impetus_contest_actions[];
extern const MusterActionKind muster_impetus_activation_actions[];
extern const MusterActionKind muster_impetus_combat_actions[];
extern const MusterActionKind muster_impetus_loss_actions[];

void muster_impetus_start (MusterMove *move);
void muster_impetus_settle (MusterState *state);
char *muster_impetus_describe_loss (const MusterState *state, MusterSubject unit);
