#pragma once

#include "gui/advisor/muster-advisor.h"

#include <adwaita.h>

/* The list and the summary of one army. Its controls work through the “army” actions, and its own
 * “advice” actions. */
#define MUSTER_TYPE_BUILDER (muster_builder_get_type ())
G_DECLARE_FINAL_TYPE (MusterBuilder, muster_builder, MUSTER, BUILDER, AdwBin)

/* @army may be NULL. */
void muster_builder_set_army (MusterBuilder *self, MusterArmy *army);
void muster_builder_focus_bonus (MusterBuilder *self);
void muster_builder_focus_notes (MusterBuilder *self);

MusterAdvisor *muster_builder_get_advisor (MusterBuilder *self);
