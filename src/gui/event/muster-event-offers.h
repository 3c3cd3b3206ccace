#pragma once

#include "gui/muster-window.h"

/* Shows what @event would mean for those of its armies that have other terms, and updates those
 * that the player ticks. Returns FALSE, having shown nothing, if there are none. */
gboolean muster_event_offer_update (MusterWindow *window, MusterEvent *event);

/* The same for the player's other armies of its game, of which copies are entered. */
void muster_event_offer_entry (MusterWindow *window, MusterEvent *event);
