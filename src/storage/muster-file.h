#pragma once

#include <gio/gio.h>

#define MUSTER_MAX_FILE_SIZE (4 * 1024 * 1024)

/* Six more characters make the name of a file that is being written. */
#define MUSTER_TEMPORARY_PREFIX ".muster-"

/* Sets @error from an errno, and returns FALSE. */
gboolean muster_file_fail (GError **error, int number);

/* Appends the rest of @fd to @contents, unless that is more than @limit bytes. */
gboolean muster_file_read_all (int fd, GString *contents, int limit, GError **error);

/* Returns 0 or an errno. */
int muster_file_write_all (int fd, const char *contents, gsize length);

/* Returns the new contents of a file or a pipe, with a NUL after them. One that is larger than
 * MUSTER_MAX_FILE_SIZE is refused unread. Errors give the cause alone, without the path. */
GBytes *muster_file_read (const char *path, GError **error);

/* The same with another limit, in bytes. */
GBytes *muster_file_read_up_to (const char *path, int limit, GError **error);

/* The same for a file that was found in a folder, where a pipe would block its reader for ever. */
GBytes *muster_file_read_regular (const char *path, GError **error);

/* Replaces the file, or the file that it links to, all at once or not at all. Errors give the cause
 * alone. */
gboolean muster_file_write (const char *path, GBytes *contents, GError **error);

/* Keeps another program's version of “name.json” beside it, as “name-other-….json”. Errors give the
 * cause alone. */
gboolean muster_file_keep_other (const char *path, GBytes *contents, GError **error);

/* The same for the file that is at @path, if any, which is then gone. Errors name it. */
gboolean muster_file_set_aside (const char *path, GError **error);

/* Orders two files that hold one thing, the one to use first. A sync tool marks its copy by adding
 * to the name. */
int muster_file_compare_twins (const char *a, const char *b);

/* Whether a sync tool has named the file as its copy from a conflict. */
gboolean muster_file_is_conflict_copy (const char *path);

/* Makes the folders that lead to @path. Errors give the cause alone. */
gboolean muster_file_make_parents (const char *path, GError **error);

/* Returns a new path in @folder that no file has. */
char *muster_file_make_up_path (const char *folder, const char *extension);

/* Returns a new UUID that is the same for the same bytes, so that a second import finds the first.
 */
char *muster_file_derive_uuid (const void *data, gsize size);

/* Puts the file's name before the message of @error. */
void muster_file_prefix_error (GError **error, const char *path);

/* Whether @name ends in a dot and @extension, and is not hidden. */
gboolean muster_file_has_extension (const char *name, const char *extension);

/* Returns a new array of the paths of a folder's files with such names, in order. */
GPtrArray *muster_file_list (const char *folder, const char *extension, GError **error);
GPtrArray *muster_file_list_any (const char *folder, const char *const *extensions, GError **error);

/* Returns the new path of @name in the player's data folder. */
char *muster_file_build_data_path (const char *name);
