#pragma once

#include "core/muster-army.h"
#include "storage/muster-player.h"
#include "storage/muster-stored-army.h"

/* An army and its file, or a file that could not be read. Edits are saved by themselves, off the
 * main thread, and a write that fails is tried again.
 *
 * “changed” is emitted when anything below has changed. “moved” is emitted, with the old path, when
 * the army has taken a new file and left the old one as it was: it came from outside the library,
 * or another program changed it first. */
#define MUSTER_TYPE_ENTRY (muster_entry_get_type ())
G_DECLARE_FINAL_TYPE (MusterEntry, muster_entry, MUSTER, ENTRY, GObject)

/* @folder is the library's. */
MusterEntry *
muster_entry_new_stored (const char *folder, MusterPlayer *player, const MusterStoredArmy *stored);
MusterEntry *muster_entry_new (const char *folder, MusterPlayer *player, MusterArmyData *data);

const char *muster_entry_get_path (MusterEntry *self);

/* The army's name, or else the file's. */
const char *muster_entry_get_name (MusterEntry *self);

/* Both are NULL if the file has never been readable. The army is made when first asked for. */
MusterArmyData *muster_entry_get_data (MusterEntry *self);
MusterArmy *muster_entry_get_army (MusterEntry *self);

MusterStanding muster_entry_get_standing (MusterEntry *self);

/* As “70/75” or “VDT 16”. NULL until the army has been read. */
const char *muster_entry_get_size (MusterEntry *self);

/* Why the file cannot be read, and why the latest edits are not in it; or NULL. */
const char *muster_entry_get_read_problem (MusterEntry *self);
const char *muster_entry_get_save_problem (MusterEntry *self);

/* Whether the read problem is that the file has been deleted or moved. */
gboolean muster_entry_is_gone (MusterEntry *self);

/* Whether the file is outside the library, and so is never written. */
gboolean muster_entry_is_outside (MusterEntry *self);

/* Gives an army a file in the library, as an edit would, if its own is outside, gone or spoilt. */
void muster_entry_keep (MusterEntry *self);

/* Saves any edits now, and returns whether the file then holds them all. */
gboolean muster_entry_flush (MusterEntry *self);

/* Takes up what is in the file now. Returns FALSE if it is gone, unless the army has been
 * opened: that one stays, for the player to keep or not. */
gboolean muster_entry_refresh (MusterEntry *self);

/* Judges the army under the player's present rule values. */
void muster_entry_rejudge (MusterEntry *self);

/* Judges the army again if it is on the own list of that id, or on any for NULL. */
void muster_entry_follow_list (MusterEntry *self, const char *id);

/* Stops saving, and moves the file to the bin. */
gboolean muster_entry_delete (MusterEntry *self, GError **error);
