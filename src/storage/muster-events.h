#pragma once

#include "core/muster-event.h"

#include <gio/gio.h>

#define MUSTER_EVENT_FOLDER "events" /* in the player's data folder */

/* The events that the player has made or opened, a file each.
 *
 * “changed” is emitted after any change, whoever made it. “conflict” is emitted with the copy in
 * which another program's version of an event has been kept. */
#define MUSTER_TYPE_EVENTS (muster_events_get_type ())
G_DECLARE_FINAL_TYPE (MusterEvents, muster_events, MUSTER, EVENTS, GObject)

/* It reads the folder when first asked. */
MusterEvents *muster_events_new (void);

/* Follows the changes that other programs make to the folder. */
void muster_events_watch (MusterEvents *self);

/* Returns a new array of references, by date and name. */
GPtrArray *muster_events_get_all (MusterEvents *self);

/* Returns NULL, or an event that lasts until the next change. */
MusterEvent *muster_events_lookup (MusterEvents *self, const char *id);

/* Returns a new table from the path of each file that is passed over for another with the same id,
 * to the path of that one. */
GHashTable *muster_events_find_twins (MusterEvents *self);

/* Adds @event as it is, or replaces the one of its id, and has it on the disk on return. A version
 * that another program has written since the folder was last read is kept as an event of its own.
 */
gboolean muster_events_put (MusterEvents *self, MusterEvent *event, GError **error);

/* The same for the organiser's change, made to an unshared copy, which becomes the next revision.
 * It does nothing if nothing has changed. */
gboolean muster_events_revise (MusterEvents *self, MusterEvent *changed, GError **error);

/* The same for one who holds an event for long, such as an editor. @base, which may be NULL, is the
 * version that it began from, and any other is kept. */
gboolean muster_events_revise_over (MusterEvents *self,
                                    MusterEvent *changed,
                                    const MusterEvent *base,
                                    GError **error);

/* Moves the event's file to the bin. Putting the event back undoes it. */
gboolean muster_events_remove (MusterEvents *self, const char *id, GError **error);

/* Returns a new reference to an array of messages, which name the files that cannot be used. */
GPtrArray *muster_events_get_problems (MusterEvents *self);

/* Returns a new array of references to the lists that @event may take, by name: its own, the
 * built-in ones of its game and those of @own_lists, which may be NULL. Each id is there once. */
GPtrArray *muster_event_collect_lists (const MusterEvent *event, const GPtrArray *own_lists);
