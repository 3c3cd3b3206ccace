#pragma once

#include "storage/battle/muster-battle-library.h"
#include "storage/muster-entry.h"
#include "storage/muster-events.h"
#include "storage/muster-own-lists.h"

#include <gio/gio.h>

/* The player's armies: the files of one folder, and any opened from elsewhere.
 *
 * “loaded” is emitted once muster_library_load() has finished. “entry-changed” passes on an entry's
 * “changed”. “conflict” is emitted with an entry that another program changed while it had edits of
 * its own, after both versions have been kept. */
#define MUSTER_TYPE_LIBRARY (muster_library_get_type ())
G_DECLARE_FINAL_TYPE (MusterLibrary, muster_library, MUSTER, LIBRARY, GObject)

/* It reads nothing until asked. */
MusterLibrary *muster_library_new (MusterPlayer *player);

MusterPlayer *muster_library_get_player (MusterLibrary *self);

/* The player's battles, which are loaded and flushed along with the armies. */
MusterBattleLibrary *muster_library_get_battles (MusterLibrary *self);

/* The player's own lists, whose folder is followed once the armies' is. */
MusterOwnLists *muster_library_get_lists (MusterLibrary *self);

/* The player's events, whose folder is followed likewise. */
MusterEvents *muster_library_get_events (MusterLibrary *self);

/* The entries, in no order. */
GListModel *muster_library_get_entries (MusterLibrary *self);

/* Reads the folder in the background, and then follows its changes. */
void muster_library_load (MusterLibrary *self);
gboolean muster_library_is_loaded (MusterLibrary *self);

/* Why the folder could not be read, or NULL. */
const char *muster_library_get_problem (MusterLibrary *self);

/* These return an entry that the library owns. Opening reads one file at once, wherever it is, and
 * its errors name the file. */
MusterEntry *muster_library_open (MusterLibrary *self, const char *path, GError **error);
MusterEntry *muster_library_add (MusterLibrary *self, MusterArmyData *data);

/* Puts the player's name and club on a new army, and gives it a name that no other has. */
MusterEntry *muster_library_add_own (MusterLibrary *self, MusterArmyData *data);

/* Changes the player's name and club, here and on the armies that bore the old ones. */
void muster_library_set_identity (MusterLibrary *self, const char *name, const char *club);

/* Removing takes an entry out of the list. It is then either restored, or purged from the disk.
 * Restoring returns whether the entry is in the list now. */
void muster_library_remove (MusterLibrary *self, MusterEntry *entry);
gboolean muster_library_restore (MusterLibrary *self, MusterEntry *entry);
gboolean muster_library_purge (MusterLibrary *self, MusterEntry *entry, GError **error);

/* Saves every edit and purges what was removed. Returns an entry that could not be saved, or NULL.
 */
MusterEntry *muster_library_flush (MusterLibrary *self);
