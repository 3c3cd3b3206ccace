#pragma once

#include "gui/table/muster-tabletop.h"

#include <adwaita.h>

#define MUSTER_TYPE_RULE_SEARCH (muster_rule_search_get_type ())
G_DECLARE_FINAL_TYPE (MusterRuleSearch, muster_rule_search, MUSTER, RULE_SEARCH, AdwWindow)

/* Opens the one search over every prompt, ruling and rule value of the battle's game. With
 * @rule_id, it shows that value, to confirm or change for this battle. */
void muster_rule_search_show (GtkWidget *parent, MusterTabletop *tabletop, const char *rule_id);

/* Opens it on several MusterRules. If @parent is in the search already, that one shows them. */
void muster_rule_search_show_values (GtkWidget *parent,
                                     MusterTabletop *tabletop,
                                     const GPtrArray *rules);
