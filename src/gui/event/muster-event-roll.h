#pragma once

#include "core/muster-event.h"
#include "storage/muster-own-lists.h"

#include <adwaita.h>

/* Every list of an event's game, ticked if the event allows it. A tick makes an exception in the
 * draft, or puts one of the organiser's own lists in it, and then “changed” is emitted. */
#define MUSTER_TYPE_EVENT_ROLL (muster_event_roll_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventRoll, muster_event_roll, MUSTER, EVENT_ROLL, GtkBox)

void muster_event_roll_set_draft (MusterEventRoll *self, MusterEvent *draft, MusterOwnLists *own);

/* For when the draft has changed: brings the lists that it allows to the top. */
void muster_event_roll_update (MusterEventRoll *self);

/* As in “12 lists allowed”. */
const char *muster_event_roll_get_count (MusterEventRoll *self);
