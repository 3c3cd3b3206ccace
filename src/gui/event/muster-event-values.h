#pragma once

#include "core/muster-event.h"
#include "gui/widgets/muster-width-bin.h"

/* The rule values that a draft of an event sets, with a search for more. It changes the draft. */
#define MUSTER_TYPE_EVENT_VALUES (muster_event_values_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventValues, muster_event_values, MUSTER, EVENT_VALUES, GtkBox)

/* @players are the organiser's own values, which it offers to copy. @width is around it. */
MusterEventValues *
muster_event_values_new (MusterEvent *draft, MusterRuleValues *players, MusterWidthBin *width);

/* Takes up a number that is still being typed. Returns FALSE if it is not a valid one. */
gboolean muster_event_values_commit (MusterEventValues *self);
