#pragma once

#include "storage/muster-events.h"

#include <adwaita.h>

/* The events in the sidebar. It is hidden while there are none. */
#define MUSTER_TYPE_EVENT_SHELF (muster_event_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventShelf, muster_event_shelf, MUSTER, EVENT_SHELF, GtkBox)

MusterEventShelf *muster_event_shelf_new (MusterEvents *events);

void muster_event_shelf_search (MusterEventShelf *self, const char *folded_query);

/* @id may be NULL. */
void muster_event_shelf_select (MusterEventShelf *self, const char *id);
