#pragma once

#include "storage/muster-library.h"

/* How the player's rule values reach their armies, each of which keeps the values that it was built
 * with. */

/* Makes @rules the player's for @game, and gives those that changed to @open, which may be NULL, as
 * one step to undo. The error says why the player's file could not be written. */
gboolean muster_rule_changes_apply (MusterPlayer *player,
                                    const MusterGame *game,
                                    MusterRuleValues *rules,
                                    MusterEntry *open,
                                    GError **error);

/* Vouches for the value that an army uses: for that army, and for the player unless they have
 * chosen another. */
gboolean muster_rule_changes_confirm (MusterPlayer *player,
                                      MusterEntry *entry,
                                      const MusterRule *rule,
                                      GError **error);

/* Returns a new array of the library's unlocked armies that keep a value other than the player's.
 */
GPtrArray *muster_rule_changes_find_behind (MusterLibrary *library);

/* Returns the new verdict that an army would have with the player's values. */
MusterVerdict *muster_rule_changes_preview (MusterPlayer *player, MusterEntry *entry);

/* Gives an army the player's values, as one step to undo. */
void muster_rule_changes_catch_up (MusterPlayer *player, MusterEntry *entry);
