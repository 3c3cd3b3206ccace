#pragma once

#include "storage/battle/muster-battle-item.h"

#include <gio/gio.h>

/* The player's battles: the files of one folder, and any opened from elsewhere. MusterLibrary owns
 * it, and loads and flushes it along with the armies.
 *
 * “loaded” is emitted once the folder has been read. “item-changed” passes on an item's “changed”.
 */
#define MUSTER_TYPE_BATTLE_LIBRARY (muster_battle_library_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleLibrary, muster_battle_library, MUSTER, BATTLE_LIBRARY, GObject)

/* It reads nothing until asked. */
MusterBattleLibrary *muster_battle_library_new (void);

/* The MusterBattleItems, in no order. */
GListModel *muster_battle_library_get_items (MusterBattleLibrary *self);

/* Reads the folder in the background, and then follows its changes. */
void muster_battle_library_load (MusterBattleLibrary *self);
gboolean muster_battle_library_is_loaded (MusterBattleLibrary *self);

/* Why the folder could not be read, or NULL. */
const char *muster_battle_library_get_problem (MusterBattleLibrary *self);

/* These return a new reference to the one MusterBattleFile that everybody shares for a path. For as
 * long as anybody holds it, it takes up what other programs add, and its item follows it. Opening
 * reads the file at once, wherever it is, and restores a battle that was removed. Creating takes
 * the contents of @header. The errors name the file. */
MusterBattleFile *
muster_battle_library_open (MusterBattleLibrary *self, const char *path, GError **error);
MusterBattleFile *muster_battle_library_create (MusterBattleLibrary *self,
                                                MusterBattleHeader *header,
                                                GError **error);

/* Returns the library's item for a path, removed or not; or NULL. */
MusterBattleItem *muster_battle_library_lookup (MusterBattleLibrary *self, const char *path);

/* Removing takes an item out of the list. It is then either restored, or purged from the disk.
 * Restoring returns whether the item is in the list now. */
void muster_battle_library_remove (MusterBattleLibrary *self, MusterBattleItem *item);
gboolean muster_battle_library_restore (MusterBattleLibrary *self, MusterBattleItem *item);
gboolean
muster_battle_library_purge (MusterBattleLibrary *self, MusterBattleItem *item, GError **error);

/* Purges what was removed, and waits until every open battle is safely on the disk. */
void muster_battle_library_flush (MusterBattleLibrary *self);

/* How an army has fared. Unfinished battles are among its battles, but not in its counts. */
typedef struct
{
  guint won;
  guint drawn;
  guint lost;
  GPtrArray *battles; /* of MusterBattleItem, the last played first */
} MusterRecord;

/* Returns the new record of the army whose file is called @source, without its folder. A battle in
 * which it met itself is counted once, for side A, and one from elsewhere not at all. Of the copies
 * of one battle, only the last played is counted. */
MusterRecord *muster_battle_library_dup_record (MusterBattleLibrary *self, const char *source);
void muster_record_free (MusterRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRecord, muster_record_free)
