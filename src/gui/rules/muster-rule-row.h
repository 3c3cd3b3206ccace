#pragma once

#include "core/muster-game.h"
#include "core/muster-rules.h"
#include "storage/muster-player.h"

#include <adwaita.h>

/* A rule value with its basis and source. “edited” asks for a new value and MusterRuleState. */
#define MUSTER_TYPE_RULE_ROW (muster_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterRuleRow, muster_rule_row, MUSTER, RULE_ROW, GtkListBoxRow)

MusterRuleRow *muster_rule_row_new (const MusterGame *game, const MusterRule *rule);
const MusterRule *muster_rule_row_get_rule (MusterRuleRow *self);

/* @army_rules are the open army's, or NULL. */
void muster_rule_row_show (MusterRuleRow *self,
                           const MusterRuleValues *rules,
                           const MusterRuleValues *army_rules);

/* Says who checked the value that has just been shown, if that was not the player. */
void muster_rule_row_show_check (MusterRuleRow *self, const MusterRuleCheck *check);

/* For a battle's values, which cannot be reset. @scaled gives a distance at its scale, or is NULL.
 */
void muster_rule_row_show_for_battle (MusterRuleRow *self,
                                      const MusterRuleValues *rules,
                                      const char *scaled);

/* Takes up a number that is still being typed. Returns FALSE if it is not a valid one. */
gboolean muster_rule_row_commit (MusterRuleRow *self);

/* Returns a new text on how a value is known, as in “Assumed · Confirmed by you”. */
char *muster_rule_describe_basis (const MusterRule *rule, const MusterRuleValues *values);
