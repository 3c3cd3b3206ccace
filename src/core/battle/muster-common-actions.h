#pragma once

#include "core/battle/muster-move.h"

#define MUSTER_MAX_NOTE_LENGTH 2000

/* The kind of an event that only keeps the books. It is dropped if it changes nothing. */
#define MUSTER_LOG_EVENT_UPKEEP "upkeep"

/* What every game can do. The log itself runs those whose “run” is NULL. */
extern const MusterActionKind muster_common_actions[];
extern const MusterLogEventKind muster_common_events[];

/* Returns a new array of the game's MusterActionKinds, and then the common ones. */
GPtrArray *muster_actions_list (const MusterGame *game);

/* Returns the action, or NULL. */
const MusterActionKind *muster_actions_lookup (const MusterGame *game, const char *id);

/* Returns a new, zero-terminated array of the MusterParams that @command may have. Those of “set”
 * are the fields of the subject that it names, each with its present value as the initial one. */
GArray *muster_actions_list_params (const MusterState *state, const MusterCommand *command);

/* For actions: goes on by one phase, as “next” does. */
void muster_move_advance (MusterMove *move);
