#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* The library's armies by name, its events and its battles, with a search. “chosen” is emitted with
 * an entry, and with whether the player means to go on to it, not just to select it. */
#define MUSTER_TYPE_SIDEBAR (muster_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MusterSidebar, muster_sidebar, MUSTER, SIDEBAR, GtkBox)

void muster_sidebar_set_library (MusterSidebar *self, MusterLibrary *library);

/* @entry may be NULL. */
void muster_sidebar_select (MusterSidebar *self, MusterEntry *entry);

/* @id may be NULL. */
void muster_sidebar_select_event (MusterSidebar *self, const char *id);

/* Returns the entry that stands nearest to where the selection last was, or NULL. */
MusterEntry *muster_sidebar_get_nearest (MusterSidebar *self);

void muster_sidebar_focus_search (MusterSidebar *self);
