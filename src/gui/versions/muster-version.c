#include "gui/versions/muster-version.h"

#include "desk/muster-desk-drawer.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-notebook.h"
#include "storage/muster-shelf.h"

#include <errno.h>
#include <glib/gstdio.h>

static void
free_version (gpointer data)
{
  MusterVersion *self = data;

  g_free (self->path);
  g_free (self->used_path);
  g_free (self);
}

static gboolean
hold_the_same (const char *path, const char *other_path)
{
  g_autoptr (GBytes) one = muster_file_read_regular (path, NULL);
  g_autoptr (GBytes) other = muster_file_read_regular (other_path, NULL);

  return one != NULL && other != NULL && g_bytes_equal (one, other);
}

static void
add (GPtrArray *versions, MusterVersionKind kind, const char *path, const char *used_path)
{
  MusterVersion *self;

  if (g_str_equal (path, used_path) || hold_the_same (path, used_path))
    return;

  self = g_new (MusterVersion, 1);
  *self = (MusterVersion){ kind, g_strdup (path), g_strdup (used_path) };
  g_ptr_array_add (versions, self);
}

/* Each tool names its copies in its own way, but all keep the start of the name. */
static void
add_namesakes (GPtrArray *versions, MusterVersionKind kind, const char *used_path)
{
  g_autofree char *folder = g_path_get_dirname (used_path);
  g_autofree char *stem = g_strndup (used_path, strlen (used_path) - strlen (".json"));
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (kind == MUSTER_VERSION_DESK || g_str_has_prefix (paths->pdata[i], stem))
      add (versions, kind, paths->pdata[i], used_path);
}

static void
add_desks (GPtrArray *versions)
{
  g_autofree char *folder = muster_file_build_data_path (MUSTER_DESK_FOLDER);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, MUSTER_DESK_FILE, NULL);

      add_namesakes (versions, MUSTER_VERSION_DESK, path);
    }
}

/* A glance at the ids, which spares parsing every list at each start. */
static gboolean
may_have_twin_lists (void)
{
  g_autofree char *folder = muster_file_build_data_path (MUSTER_LIST_FOLDER);
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      g_autoptr (GBytes) contents = muster_file_read_regular (paths->pdata[i], NULL);
      const char *text = contents != NULL ? g_bytes_get_data (contents, NULL) : "";
      const char *id = strstr (text, "\"" MUSTER_OWN_LIST_PREFIX);

      if (id == NULL || !g_hash_table_add (ids, g_strndup (id + 1, strcspn (id + 1, "\""))))
        return TRUE;
    }

  return FALSE;
}

static void
add_lists (GPtrArray *versions)
{
  g_autoptr (MusterShelf) shelf = muster_shelf_read (NULL);
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, shelf->files);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const MusterShelfFile *file = value;
      const MusterShelfFile *used = g_hash_table_lookup (shelf->by_id, file->list->id);

      add (versions, MUSTER_VERSION_LIST, file->path, used->path);
    }
}

static void
add_events (GPtrArray *versions, MusterEvents *events)
{
  g_autoptr (GHashTable) twins = muster_events_find_twins (events);
  GHashTableIter iter;
  gpointer path;
  gpointer used_path;

  g_hash_table_iter_init (&iter, twins);
  while (g_hash_table_iter_next (&iter, &path, &used_path))
    add (versions, MUSTER_VERSION_EVENT, path, used_path);
}

static int
compare_versions (gconstpointer a, gconstpointer b)
{
  const MusterVersion *one = *(const MusterVersion *const *) a;
  const MusterVersion *other = *(const MusterVersion *const *) b;

  return one->kind != other->kind ? (int) one->kind - (int) other->kind
                                  : strcmp (one->path, other->path);
}

/* The highest revision of an event is the one in use. */
static GBytes *
revise_event (const MusterVersion *self, GError **error)
{
  g_autoptr (MusterEvent) used = muster_event_file_load (self->used_path, NULL);
  g_autoptr (GBytes) contents = muster_file_read_regular (self->path, error);
  g_autoptr (MusterEvent) event =
      contents != NULL ? muster_event_file_parse (contents, error) : NULL;

  if (event == NULL)
    return NULL;

  event->revision = MAX (event->revision, used != NULL ? used->revision : 0) + 1;
  return muster_event_file_format (event, error);
}

static gboolean
fail_at (const char *path, GError **error)
{
  muster_file_prefix_error (error, path);
  return FALSE;
}

GPtrArray *
muster_versions_find (MusterLibrary *library)
{
  GPtrArray *versions = g_ptr_array_new_with_free_func (free_version);
  g_autofree char *player = muster_file_build_data_path (MUSTER_PLAYER_FILE);
  g_autofree char *notebook = muster_file_build_data_path (MUSTER_NOTEBOOK_FILE);

  add_namesakes (versions, MUSTER_VERSION_PLAYER, player);
  add_namesakes (versions, MUSTER_VERSION_NOTEBOOK, notebook);
  add_desks (versions);
  if (may_have_twin_lists ())
    add_lists (versions);
  add_events (versions, muster_library_get_events (library));
  g_ptr_array_sort (versions, compare_versions);

  return versions;
}

char *
muster_version_dup_event_id (const MusterVersion *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  return g_path_get_basename (folder);
}

/* At every step, both versions are on the disk. */
gboolean
muster_version_use (const MusterVersion *self, GError **error)
{
  g_autoptr (GBytes) wanted = self->kind == MUSTER_VERSION_EVENT
                                  ? revise_event (self, error)
                                  : muster_file_read_regular (self->path, error);
  g_autoptr (GBytes) used = NULL;

  if (wanted == NULL)
    return fail_at (self->path, error);

  if (g_file_test (self->used_path, G_FILE_TEST_EXISTS))
    {
      used = muster_file_read_regular (self->used_path, error);
      if (used == NULL || !muster_file_keep_other (self->used_path, used, error))
        return fail_at (self->used_path, error);
    }
  if (!muster_file_write (self->used_path, wanted, error))
    return fail_at (self->used_path, error);

  return muster_version_erase (self, error);
}

gboolean
muster_version_erase (const MusterVersion *self, GError **error)
{
  return g_unlink (self->path) == 0 || errno == ENOENT || muster_file_fail (error, errno) ||
         fail_at (self->path, error);
}
