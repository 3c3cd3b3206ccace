#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* Names the event that the open army is for, and offers a newer version of it. */
#define MUSTER_TYPE_EVENT_BAR (muster_event_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventBar, muster_event_bar, MUSTER, EVENT_BAR, GtkBox)

GtkWidget *muster_event_bar_new (MusterEvents *events);

/* It is hidden for NULL, and for an army that is for no event. */
void muster_event_bar_set_entry (MusterEventBar *self, MusterEntry *entry);
