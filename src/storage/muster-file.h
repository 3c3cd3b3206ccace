#pragma once

#include <gio/gio.h>

#define MUSTER_MAX_FILE_SIZE (4 * 1024 * 1024)

/* Returns the new contents of a file or a pipe, with a NUL after them. One that is larger than
 * MUSTER_MAX_FILE_SIZE is refused unread. Errors give the cause alone, without the path. */
GBytes *muster_file_read (const char *path, GError **error);

/* Replaces the file, or the file that it links to, all at once or not at all. Errors give the cause
 * alone. */
gboolean muster_file_write (const char *path, GBytes *contents, GError **error);

/* Makes the folders that lead to @path. Errors give the cause alone. */
gboolean muster_file_make_parents (const char *path, GError **error);

/* Puts the file's name before the message of @error. */
void muster_file_prefix_error (GError **error, const char *path);

/* Whether @name is that of a JSON file that is not hidden. */
gboolean muster_file_is_json_name (const char *name);

/* Returns a new array of the paths of a folder's files with such names, in order. */
GPtrArray *muster_file_list_json (const char *folder, GError **error);

/* Returns the new path of @name in the player's data folder. */
char *muster_file_build_data_path (const char *name);
