#pragma once

#include "core/muster-army-data.h"

#include <gtk/gtk.h>

/* Offers the sheet of the rules in force, which @game has, under a battle's @rules. @army, which
 * may be NULL, keeps none of its own values, nor its budget if @budget is above 0. */
void muster_rules_printout_show (GtkWindow *parent,
                                 const MusterGame *game,
                                 const MusterArmyData *army,
                                 MusterRuleValues *rules,
                                 int budget);
