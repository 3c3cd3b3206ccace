#pragma once

#include "core/battle/muster-battle.h"

/* Battles on a scenario. Side A of the battle is the player who sits nearest, with either of the
 * scenario's sides. */

/* The scenario that is being played, or NULL. */
const MusterList *muster_state_get_scenario (const MusterState *state);

/* Gives a header whose army A is a side of a scenario the other side as army B, in place of none
 * or of the same side again. It fails if army B is on anything but that very scenario. */
gboolean muster_battle_header_pair (MusterBattleHeader *self, GError **error);

/* Whether the battle is over, and the players can now swap sides and play it again. */
gboolean muster_battle_has_return_game (const MusterState *state);

/* Fills in the empty header of the return game of @first. The players keep their seats, and the
 * armies change hands. The options, the handicaps and the rule values are as they were, but for
 * values that were unconfirmed, which come from @rules. */
gboolean muster_battle_header_begin_return (MusterBattleHeader *self,
                                            MusterBattle *first,
                                            const MusterRuleValues *rules,
                                            GError **error);

/* Returns a new “set” for @side, which it adds to @settings. */
MusterCommand *muster_battle_add_side_setting (GPtrArray *settings, MusterSubject side);
