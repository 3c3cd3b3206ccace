#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* Asks which side sits nearest, and for the handicaps and options, and then goes to the table. */
#define MUSTER_TYPE_SCENARIO_START (muster_scenario_start_get_type ())
G_DECLARE_FINAL_TYPE (MusterScenarioStart, muster_scenario_start, MUSTER, SCENARIO_START, AdwWindow)

/* With @event, @scenario is played as it is, by the event's rule values. For NULL, a built-in one
 * is played in the player's version. */
void muster_scenario_start_show (GtkWindow *parent, MusterList *scenario, MusterEvent *event);

/* The same for the scenario and the event of @side, which it proposes as the nearest. @entry, which
 * may be NULL, holds it in the library, and the battle joins its record. */
void
muster_scenario_start_show_side (GtkWindow *parent, const MusterArmyData *side, MusterEntry *entry);
