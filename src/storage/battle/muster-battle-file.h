#pragma once

#include "core/battle/muster-battle.h"

/* The format is in docs/file-formats.md. */
#define MUSTER_BATTLE_FORMAT "muster-battle"
#define MUSTER_BATTLE_VERSION 1
#define MUSTER_BATTLE_EXTENSION "jsonl"
#define MUSTER_MAX_BATTLE_SIZE (32 * 1024 * 1024)

/* A battle and its append-only file, which other programs may add to as well. It belongs to one
 * thread at a time. Errors about the file name it, with the line and the cause.
 *
 * “moved” is emitted, with the old path, when the battle has taken a new file beside the old one
 * and left that as it was, because another program had put something else in it. */
#define MUSTER_TYPE_BATTLE_FILE (muster_battle_file_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleFile, muster_battle_file, MUSTER, BATTLE_FILE, GObject)

/* Writes a new battle, all at once or not at all. Takes the contents of @header, which
 * muster_battle_header_begin() has filled in. */
MusterBattleFile *
muster_battle_file_create (const char *path, MusterBattleHeader *header, GError **error);

/* The same for a battle that is never written, and whose path is empty. */
MusterBattleFile *muster_battle_file_new_in_memory (MusterBattleHeader *header);

/* Reads the file, and changes nothing in it. */
MusterBattleFile *muster_battle_file_open (const char *path, GError **error);

/* Whether the file begins as a battle's does. */
gboolean muster_battle_file_sniff (const char *path);

const char *muster_battle_file_get_path (MusterBattleFile *self);
MusterBattle *muster_battle_file_get_battle (MusterBattleFile *self);

/* What every copy of the battle has, and no other battle; or NULL. */
const char *muster_battle_file_get_id (MusterBattleFile *self);

/* What to tell the player if a torn last entry was dropped; otherwise NULL. */
const char *muster_battle_file_get_warning (MusterBattleFile *self);

/* Takes up the entries that another program has added, and writes nothing. It fails with
 * G_IO_ERROR_NOT_FOUND if the file is gone, and with MUSTER_ERROR_CHANGED_OUTSIDE if the file no
 * longer holds the whole battle. */
gboolean muster_battle_file_refresh (MusterBattleFile *self, GError **error);

/* Refreshes, and sees to it that a file holds the whole battle: one that is gone or cut short is
 * written again, and one that holds something else is left for a new one. */
gboolean muster_battle_file_keep (MusterBattleFile *self, GError **error);

/* An entry is in the file at once, where no crash of the program can lose it, and is forced to the
 * disk in the background. This waits for that, as the next write and the last unref do. */
gboolean muster_battle_file_sync (MusterBattleFile *self, GError **error);

/* Under the file's lock: keeps the battle, plans @request, writes its entry, and only then adds it
 * to the battle. After any failure the file and the battle are as they were. The errors of
 * muster_battle_plan() are passed on as they are. */
gboolean muster_battle_file_do (MusterBattleFile *self, MusterRequest *request, GError **error);
