#pragma once

#include "core/muster-scenario.h"

#include <gtk/gtk.h>

/* What the views of a scenario have in common. */

/* Returns a new, empty box for rows. */
GtkBox *muster_scenario_table_new (void);

/* Adds a row to @table, and returns it. @glyph may be NULL. */
GtkWidget *
muster_scenario_table_add (GtkBox *table, const char *glyph, const char *name, GtkWidget *end);

/* Shows the errors of both sides in @label, or hides it. */
void muster_scenario_show_errors (GtkLabel *label, MusterList *scenario);

/* Returns “19 units”, or that the forces are not known, as a new string. */
char *muster_scenario_describe_forces (const MusterList *scenario, int side);

/* Returns a new card that shows one side. */
GtkWidget *muster_scenario_card_new (const MusterList *scenario, int side);
