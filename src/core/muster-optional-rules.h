#pragma once

#include "core/muster-army-data.h"

/* A set of a game's optional rules is bits, by their places in its table. Players number them from
 * 1. */

/* What a command line calls the whole set. */
#define MUSTER_OPTIONAL_RULES_KEY "rules"

guint muster_optional_rules_count (const MusterGame *game);

const MusterRule *
muster_optional_rules_get (const MusterGame *game, const MusterRuleValues *values, guint index);

gboolean muster_optional_rules_include (const MusterGame *game, const MusterRule *rule);

/* Those that @values switch on, with all that they need. */
guint muster_optional_rules_in_force (const MusterGame *game, const MusterRuleValues *values);

/* Returns @set with one rule switched. What it needs comes on with it, and what needs it goes off
 * with it. */
guint muster_optional_rules_switch (const MusterGame *game, guint set, guint index, gboolean on);

/* Sets every one of them in @values, which is unshared. */
void muster_optional_rules_store (const MusterGame *game, MusterRuleValues *values, guint set);

/* The same in an unshared army. */
void muster_optional_rules_give (MusterArmyData *army, guint set);

/* Adds to a battle's @settings the MusterCommands that put @set in force. */
void muster_optional_rules_add_settings (const MusterGame *game, guint set, GPtrArray *settings);

/* Reads “2,4”, “all” or “none”, and adds what those rules need. */
gboolean
muster_optional_rules_parse (const MusterGame *game, const char *text, guint *set, GError **error);

/* Returns the new, translated text “2. Activation points”. */
char *muster_optional_rules_dup_title (const MusterGame *game,
                                       const MusterRuleValues *values,
                                       guint index);

/* Returns the new text “2, 4”, which is empty for none. */
char *muster_optional_rules_format (guint set);
