#pragma once

#include <glib.h>

/* One of the folders of the player's data, and the watch on its files. */
typedef struct MusterFolder MusterFolder;

/* Told of a file that has been made, changed or deleted, once the folder has been quiet a moment.
 */
typedef void (*MusterFolderFunc) (gpointer data, const char *path);

/* @extension, which must be static, is that of its files. */
MusterFolder *
muster_folder_new (const char *name, const char *extension, MusterFolderFunc func, gpointer data);
void muster_folder_free (MusterFolder *self);

const char *muster_folder_get_path (const MusterFolder *self);

/* Returns the new path by which the folder knows a file, however that was reached. */
char *muster_folder_normalize (const MusterFolder *self, const char *path);

/* Whether such a path is in the folder. */
gboolean muster_folder_holds (const MusterFolder *self, const char *path);

/* Makes the folder if it can, and follows its changes. */
void muster_folder_watch (MusterFolder *self);

/* Follows a file from elsewhere too. */
void muster_folder_watch_file (MusterFolder *self, const char *path);
