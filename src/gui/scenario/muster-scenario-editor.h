#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* Edits a scenario, and keeps each change at once among the player's own lists. */
#define MUSTER_TYPE_SCENARIO_EDITOR (muster_scenario_editor_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterScenarioEditor, muster_scenario_editor, MUSTER, SCENARIO_EDITOR, AdwWindow)

/* A built-in @scenario is edited as the player's version of it, which is kept only while it
 * differs. A new one is kept from its first change. */
GtkWindow *
muster_scenario_editor_new (GtkWindow *parent, MusterLibrary *library, MusterList *scenario);
