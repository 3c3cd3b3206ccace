#pragma once

#include "core/muster-event.h"

#include <adwaita.h>

/* The fields of a draft of an event, but for its lists and rule values. It changes the draft, and
 * then emits “changed”. */
#define MUSTER_TYPE_EVENT_FORM (muster_event_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventForm, muster_event_form, MUSTER, EVENT_FORM, GtkBox)

MusterEventForm *muster_event_form_new (MusterEvent *draft);

/* Returns NULL if the draft holds all that has been typed. Otherwise it focuses the first field at
 * fault, and says what is wrong. */
const char *muster_event_form_find_fault (MusterEventForm *self);

void muster_event_form_focus (MusterEventForm *self);
