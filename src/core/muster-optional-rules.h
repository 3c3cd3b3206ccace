#pragma once

#include "core/muster-game.h"
#include "core/muster-rules.h"

/* A set of a game's optional rules is bits, by their places in its table. Players number them from
 * 1. */

guint muster_optional_rules_count (const MusterGame *game);

const MusterRule *
muster_optional_rules_get (const MusterGame *game, const MusterRuleValues *values, guint index);

/* Those that @values switch on, with all that they need. */
guint muster_optional_rules_in_force (const MusterGame *game, const MusterRuleValues *values);

/* Returns @set with one rule switched. What it needs comes on with it, and what needs it goes off
 * with it. */
guint muster_optional_rules_switch (const MusterGame *game, guint set, guint index, gboolean on);

/* Sets every one of them in @values, which is unshared. */
void muster_optional_rules_store (const MusterGame *game, MusterRuleValues *values, guint set);

/* Reads “2,4”, “all” or “none”, and adds what those rules need. */
gboolean
muster_optional_rules_parse (const MusterGame *game, const char *text, guint *set, GError **error);

/* Returns the new text “2, 4”, which is empty for none. */
char *muster_optional_rules_format (guint set);
