#include "desk/muster-desk-drawer.h"

#include "desk/muster-desk-record.h"
#include "storage/muster-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct MusterDeskDrawer
{
  char *folder;
  char *path;
  GMutex lock;  /* over the rest */
  GBytes *last; /* read or written; or NULL */
  guint serial;
  GHashTable *posts; /* the path of a copy → its MusterPost */
};

static void
clear_drawer (gpointer data)
{
  MusterDeskDrawer *self = data;

  g_free (self->folder);
  g_free (self->path);
  g_mutex_clear (&self->lock);
  g_clear_pointer (&self->last, g_bytes_unref);
  g_hash_table_unref (self->posts);
}

static gboolean
write_file (const char *path, GBytes *contents, GError **error)
{
  if (muster_file_make_parents (path, error) && muster_file_write (path, contents, error))
    return TRUE;

  muster_file_prefix_error (error, path);
  return FALSE;
}

static gboolean
holds (const char *path, GBytes *contents)
{
  g_autoptr (GBytes) found =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? muster_post_read_file (path, NULL) : NULL;

  return found != NULL && contents != NULL && g_bytes_equal (found, contents);
}

static gboolean
set_aside (MusterDeskDrawer *self, GError **error)
{
  g_autofree char *copy = NULL;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) || holds (self->path, self->last))
    return TRUE;

  copy = muster_file_make_up_path (self->folder, "json");
  if (g_rename (self->path, copy) == 0)
    return TRUE;

  muster_file_fail (error, errno);
  muster_file_prefix_error (error, self->path);
  return FALSE;
}

static void
remember_post (MusterDeskDrawer *self, const char *path, MusterPost *post)
{
  g_mutex_lock (&self->lock);
  g_hash_table_insert (self->posts, g_strdup (path), muster_post_ref (post));
  g_mutex_unlock (&self->lock);
}

static gboolean
write_missing_posts (MusterDeskDrawer *self, GError **error)
{
  GHashTableIter iter;
  gpointer path;
  gpointer post;

  g_hash_table_iter_init (&iter, self->posts);
  while (g_hash_table_iter_next (&iter, &path, &post))
    if (!g_file_test (path, G_FILE_TEST_EXISTS) &&
        !write_file (path, ((MusterPost *) post)->contents, error))
      return FALSE;

  return TRUE;
}

MusterDeskDrawer *
muster_desk_drawer_new (const char *event_id)
{
  MusterDeskDrawer *self = g_atomic_rc_box_new0 (MusterDeskDrawer);
  g_autofree char *desks = muster_file_build_data_path (MUSTER_DESK_FOLDER);

  self->folder = g_build_filename (desks, event_id, NULL);
  self->path = g_build_filename (self->folder, MUSTER_DESK_FILE, NULL);
  self->posts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) muster_post_unref);
  g_mutex_init (&self->lock);

  return self;
}

MusterDeskDrawer *
muster_desk_drawer_ref (MusterDeskDrawer *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_desk_drawer_unref (MusterDeskDrawer *self)
{
  g_atomic_rc_box_release_full (self, clear_drawer);
}

const char *
muster_desk_drawer_get_folder (const MusterDeskDrawer *self)
{
  return self->folder;
}

gboolean
muster_desk_drawer_read (MusterDeskDrawer *self,
                         GPtrArray *records,
                         GPtrArray *expected,
                         GError **error)
{
  g_autoptr (GError) cause = NULL;

  self->last = muster_post_read_file (self->path, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      (self->last != NULL && muster_desk_file_parse (self->last, records, expected, &cause)))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  muster_file_prefix_error (error, self->path);
  return FALSE;
}

gboolean
muster_desk_drawer_write (MusterDeskDrawer *self, GBytes *contents, guint serial, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (serial <= self->serial)
    return write_missing_posts (self, error);
  if (!set_aside (self, error) || !write_file (self->path, contents, error))
    return FALSE;

  g_clear_pointer (&self->last, g_bytes_unref);
  self->last = g_bytes_ref (contents);
  self->serial = serial;
  return write_missing_posts (self, error);
}

gboolean
muster_desk_drawer_is_untouched (MusterDeskDrawer *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->last != NULL ? holds (self->path, self->last)
                            : !g_file_test (self->path, G_FILE_TEST_EXISTS);
}

gboolean
muster_desk_drawer_keep_post (MusterDeskDrawer *self, MusterPost *post, GError **error)
{
  g_autofree char *path = muster_desk_build_copy_path (self->folder, post->name, post->checksum);
  gboolean is_kept;

  if (post->contents == NULL)
    return TRUE;

  is_kept = holds (path, post->contents) || write_file (path, post->contents, error);
  remember_post (self, path, post);

  return is_kept;
}

MusterPost *
muster_desk_drawer_fetch_post (MusterDeskDrawer *self, const char *name, const char *checksum)
{
  g_autofree char *path = muster_desk_build_copy_path (self->folder, name, checksum);
  g_autoptr (GBytes) contents =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? muster_post_read_file (path, NULL) : NULL;
  g_autoptr (MusterPost) post = contents != NULL ? muster_post_new (name, contents) : NULL;

  if (post != NULL && g_str_equal (post->checksum, checksum))
    {
      remember_post (self, path, post);
      return g_steal_pointer (&post);
    }

  return muster_post_new_unreadable (
      name, _ ("The desk’s copy of this entry is missing or has been changed. Add it again."));
}
