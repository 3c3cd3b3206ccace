#pragma once

#include "core/battle/muster-move.h"

/* The action “rules”, which sets several values in one entry. Its argument is a list such as
 * “wheel:3,rally-score:?”, where “?” goes back to Muster's own value. */
extern const MusterParam muster_rule_actions_params[];
void muster_rule_actions_run (MusterMove *move);

/* These return the new line of such a command, or NULL if it would have nothing to do. */
char *muster_rule_actions_change (const MusterRuleValues *from, const MusterRuleValues *to);

/* It gives a battle the values that it lacks, and that the player has entered since it began. */
char *muster_rule_actions_catch_up (const MusterState *state, const MusterRuleValues *players);
