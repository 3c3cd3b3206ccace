#include "storage/muster-file.h"

#include "core/muster-error.h"
#include "core/muster-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define CHUNK_SIZE 16384

static gboolean
fail_too_large (GError **error, int limit)
{
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE, _ ("The file is larger than %d MB"),
               limit / (1024 * 1024));
  return FALSE;
}

gboolean
muster_file_read_all (int fd, GString *contents, int limit, GError **error)
{
  char chunk[CHUNK_SIZE];
  struct stat status;
  gssize length;

  if (fstat (fd, &status) == 0 && status.st_size > limit)
    return fail_too_large (error, limit);

  while ((length = read (fd, chunk, sizeof chunk)) != 0)
    {
      if (length < 0 && errno != EINTR)
        return muster_file_fail (error, errno);

      g_string_append_len (contents, chunk, MAX (length, 0));
      if (contents->len > (gsize) limit)
        return fail_too_large (error, limit);
    }

  return TRUE;
}

int
muster_file_write_all (int fd, const char *contents, gsize length)
{
  int result = 0;

  while (length > 0 && result == 0)
    {
      gssize written = write (fd, contents, length);

      if (written < 0 && errno != EINTR)
        result = errno;
      contents += MAX (written, 0);
      length -= (gsize) MAX (written, 0);
    }

  return result;
}

/* Closes @fd, and returns 0 or an errno. */
static int
write_and_close (int fd, const char *contents, gsize length, gboolean sync)
{
  int result = muster_file_write_all (fd, contents, length);

  if (result == 0 && sync && fsync (fd) != 0 && errno != EINVAL)
    result = errno;
  if (close (fd) != 0 && result == 0)
    result = errno;

  return result;
}

/* g_file_set_contents() would do, but for its messages, which name a temporary file, and for that
 * file's name, which can be too long where the target's is not. */
static int
replace (const char *path, const struct stat *old, const char *contents, gsize length)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, MUSTER_TEMPORARY_PREFIX "XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  int result;

  if (fd < 0)
    return errno;

  if (old != NULL)
    fchmod (fd, old->st_mode & 0777);
  result = write_and_close (fd, contents, length, TRUE);
  if (result == 0 && g_rename (temporary, path) != 0)
    result = errno;
  if (result != 0)
    g_unlink (temporary);

  return result;
}

gboolean
muster_file_fail (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}

GBytes *
muster_file_read (const char *path, GError **error)
{
  return muster_file_read_up_to (path, MUSTER_MAX_FILE_SIZE, error);
}

GBytes *
muster_file_read_up_to (const char *path, int limit, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean complete =
      fd >= 0 ? muster_file_read_all (fd, contents, limit, error) : muster_file_fail (error, errno);

  if (fd >= 0)
    close (fd);

  return complete ? g_string_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

GBytes *
muster_file_read_regular (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_EXISTS))
    return muster_file_read (path, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                       _ ("It is a folder, or some other thing that is not a file"));
  return NULL;
}

gboolean
muster_file_write (const char *path, GBytes *contents, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (contents, &length);
  struct stat old;
  int result;

  if (stat (path, &old) != 0)
    {
      /* A link to a drive that is not plugged in must stay a link. */
      result = errno;
      if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        result = replace (path, NULL, data, length);
    }
  else if (!S_ISREG (old.st_mode))
    {
      /* A device or a pipe is written to, not replaced. */
      int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);

      result = fd >= 0 ? write_and_close (fd, data, length, FALSE) : errno;
    }
  else
    {
      g_autofree char *target = realpath (path, NULL);

      result = target != NULL && g_access (target, W_OK) == 0 ? replace (target, &old, data, length)
                                                              : errno;
    }

  return result == 0 || muster_file_fail (error, result);
}

gboolean
muster_file_keep_other (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
  const char *dot = strrchr (path, '.');
  g_autofree char *other =
      g_strdup_printf ("%.*s-other-%.8s%s", (int) (dot - path), path, checksum, dot);

  return muster_file_write (other, contents, error);
}

gboolean
muster_file_set_aside (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  contents = muster_file_read_regular (path, error);
  if (contents != NULL && muster_file_keep_other (path, contents, error) &&
      (g_unlink (path) == 0 || muster_file_fail (error, errno)))
    return TRUE;

  muster_file_prefix_error (error, path);
  return FALSE;
}

int
muster_file_compare_twins (const char *a, const char *b)
{
  int by_length = (int) strlen (a) - (int) strlen (b);

  return by_length != 0 ? by_length : strcmp (a, b);
}

gboolean
muster_file_is_conflict_copy (const char *path)
{
  static const char *const marks[] = { ".sync-conflict-", "conflicted copy", "(SFConflict ",
                                       "(conflict " };
  const char *slash = strrchr (path, '/');

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (strstr (slash != NULL ? slash : path, marks[i]) != NULL)
      return TRUE;

  return FALSE;
}

gboolean
muster_file_make_parents (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || muster_file_fail (error, errno);
}

char *
muster_file_make_up_path (const char *folder, const char *extension)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (uuid, ".", extension, NULL);

  return g_build_filename (folder, name, NULL);
}

char *
muster_file_derive_uuid (const void *data, gsize size)
{
  g_autofree char *hash = g_compute_checksum_for_data (G_CHECKSUM_SHA256, data, size);

  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", hash, hash + 8, hash + 12, hash + 15,
                          hash + 18);
}

void
muster_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

gboolean
muster_file_has_extension (const char *name, const char *extension)
{
  const char *dot = strrchr (name, '.');

  return *name != '.' && dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

GPtrArray *
muster_file_list (const char *folder, const char *extension, GError **error)
{
  return muster_file_list_any (folder, (const char *const[]){ extension, NULL }, error);
}

GPtrArray *
muster_file_list_any (const char *folder, const char *const *extensions, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  GPtrArray *paths;
  const char *name;

  if (dir == NULL)
    return NULL;

  paths = g_ptr_array_new_with_free_func (g_free);
  while ((name = g_dir_read_name (dir)) != NULL)
    for (guint i = 0; extensions[i] != NULL; i++)
      if (muster_file_has_extension (name, extensions[i]))
        g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, muster_text_compare_elements);

  return paths;
}

char *
muster_file_build_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "muster", name, NULL);
}
