#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* Asks which side sits nearest, and for the handicaps and options, and then goes to the table. */
#define MUSTER_TYPE_SCENARIO_START (muster_scenario_start_get_type ())
G_DECLARE_FINAL_TYPE (MusterScenarioStart, muster_scenario_start, MUSTER, SCENARIO_START, AdwWindow)

/* It proposes @side as the nearest. A built-in scenario is played in the player's version. @entry,
 * which may be NULL, is an army of the library on that side, whose record the battle joins. */
void
muster_scenario_start_show (GtkWindow *parent, MusterList *scenario, int side, MusterEntry *entry);

/* The same for @scenario as it is, by the rule values of @event; or as above if that is NULL. */
void
muster_scenario_start_show_for_event (GtkWindow *parent, MusterList *scenario, MusterEvent *event);
