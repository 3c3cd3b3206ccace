#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* An event's rules, the lists that it allows and the player's armies for it. */
#define MUSTER_TYPE_EVENT_PAGE (muster_event_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventPage, muster_event_page, MUSTER, EVENT_PAGE, AdwBin)

/* @split_view is the one that it will stand in. */
MusterEventPage *muster_event_page_new (MusterLibrary *library, GtkWidget *split_view);

MusterEvent *muster_event_page_get_event (MusterEventPage *self);
void muster_event_page_set_event (MusterEventPage *self, MusterEvent *event);

void muster_event_page_focus (MusterEventPage *self);
