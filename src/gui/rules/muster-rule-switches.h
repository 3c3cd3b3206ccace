#pragma once

#include "core/muster-optional-rules.h"

#include <adwaita.h>

/* A switch for each of a game's optional rules. Switching one switches those that go with it, and
 * then “changed” is emitted. */
#define MUSTER_TYPE_RULE_SWITCHES (muster_rule_switches_get_type ())
G_DECLARE_FINAL_TYPE (MusterRuleSwitches, muster_rule_switches, MUSTER, RULE_SWITCHES, AdwBin)

/* It is hidden for a game that has none. */
void muster_rule_switches_show (MusterRuleSwitches *self,
                                const MusterGame *game,
                                const MusterRuleValues *values);

/* The rules that are on, as bits. */
guint muster_rule_switches_get (MusterRuleSwitches *self);
