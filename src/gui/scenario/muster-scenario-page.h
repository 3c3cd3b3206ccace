#pragma once

#include "core/muster-list.h"

#include <adwaita.h>

/* Both sides of a scenario to look through, with what can be done to it short of playing. */
#define MUSTER_TYPE_SCENARIO_PAGE (muster_scenario_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterScenarioPage, muster_scenario_page, MUSTER, SCENARIO_PAGE, AdwBin)

void muster_scenario_page_show (MusterScenarioPage *self, MusterList *scenario);

/* The same for one that is not the player’s yet, so that nothing can be done to it. */
void muster_scenario_page_preview (MusterScenarioPage *self, MusterList *scenario);
