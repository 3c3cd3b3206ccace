#pragma once

#include "core/muster-army-data.h"

/* The format is in docs/file-formats.md. All of these may be called from any thread. */
#define MUSTER_ARMY_FORMAT "muster-army"
#define MUSTER_ARMY_VERSION 1
#define MUSTER_ARMY_FOLDER "armies" /* in the player's data folder */

/* Returns a new army. Errors give the place and the cause. */
MusterArmyData *muster_army_file_parse (GBytes *contents, GError **error);

/* Returns the new contents of the army's file, or NULL if they could not be read back. */
GBytes *muster_army_file_format (const MusterArmyData *army, GError **error);

/* The same for a copy that may go to an opponent, who must not learn the army's line from it. */
GBytes *muster_army_file_export (const MusterArmyData *army, GError **error);

/* The errors of these three name the file too. */
MusterArmyData *muster_army_file_load (const char *path, GError **error);
gboolean muster_army_file_save (const MusterArmyData *army, const char *path, GError **error);

/* Returns the new list in a list's file, or the one that an army's file holds. */
MusterList *muster_list_file_load (const char *path, GError **error);

/* The same for a file's contents. Errors give the place and the cause. */
MusterList *muster_list_file_parse (GBytes *contents, GError **error);
