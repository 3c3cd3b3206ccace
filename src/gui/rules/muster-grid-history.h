#pragma once

#include "storage/muster-player.h"

/* The changes made in one sitting at a grid. Each is saved as the player's own as it is made or
 * undone; if that fails, nothing changes. */
typedef struct MusterGridHistory MusterGridHistory;

/* @first are the values to start from: the player's, or a battle's. */
MusterGridHistory *
muster_grid_history_new (MusterPlayer *player, const MusterGame *game, MusterRuleValues *first);
void muster_grid_history_free (MusterGridHistory *self);

MusterRuleValues *muster_grid_history_get_first (const MusterGridHistory *self);
MusterRuleValues *muster_grid_history_get_values (const MusterGridHistory *self);

/* @cell is where the change was made. */
gboolean muster_grid_history_add (MusterGridHistory *self,
                                  MusterRuleValues *values,
                                  const MusterRule *cell,
                                  GError **error);

/* @way is -1 to undo, and 1 to redo. Going returns the cell of that change, or NULL if it fails. */
gboolean muster_grid_history_can_go (const MusterGridHistory *self, int way);
const MusterRule *muster_grid_history_go (MusterGridHistory *self, int way, GError **error);
