#include "storage/muster-folder.h"

#include "storage/muster-file.h"

#include <stdlib.h>

/* Some editors save by deleting a file and making it again. */
#define SETTLE_DELAY_MS 200

struct MusterFolder
{
  char *path;
  const char *extension;
  MusterFolderFunc func;
  gpointer data;

  GFileMonitor *monitor; /* of the folder itself */
  GPtrArray *monitors;
  GHashTable *stale_paths;
  guint settle_source;
  guint rewatch_source;
};

static void
report_stale_paths (gpointer data)
{
  MusterFolder *self = data;
  GHashTableIter iter;
  gpointer path;

  self->settle_source = 0;
  g_hash_table_iter_init (&iter, self->stale_paths);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    self->func (self->data, path);
  g_hash_table_remove_all (self->stale_paths);
}

/* Takes @path. */
static void
mark_stale (MusterFolder *self, char *path)
{
  g_hash_table_add (self->stale_paths, path);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  self->settle_source = g_timeout_add_once (SETTLE_DELAY_MS, report_stale_paths, self);
}

static void
on_file_changed (MusterFolder *self, GFile *file)
{
  mark_stale (self, g_file_get_path (file));
}

/* A folder that comes back, as from a backup, has its files before it has a watch again. */
static void
mark_all_stale (MusterFolder *self)
{
  g_autoptr (GPtrArray) paths = muster_file_list (self->path, self->extension, NULL);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    mark_stale (self, g_strdup (paths->pdata[i]));
}

static void
on_folder_changed (MusterFolder *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_strcmp0 (g_file_peek_path (file), self->path) == 0)
    mark_all_stale (self);
  else if (muster_file_has_extension (name, self->extension))
    on_file_changed (self, file);
}

/* Takes @monitor, which may be NULL. */
static void
add_monitor (MusterFolder *self, GFileMonitor *monitor, GCallback callback)
{
  if (monitor == NULL)
    return;

  g_signal_connect_swapped (monitor, "changed", callback, self);
  g_ptr_array_add (self->monitors, monitor);
}

static void
stop_watching (MusterFolder *self)
{
  if (self->monitor == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->monitor, self);
  g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
start_watching (MusterFolder *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->path);

  stop_watching (self);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_folder_changed), self);
}

static void
watch_again (gpointer data)
{
  MusterFolder *self = data;

  self->rewatch_source = 0;
  start_watching (self);
  mark_all_stale (self);
}

/* A watch follows its folder to wherever the data folder is moved, such as the wastebasket. It is
 * replaced once it has told what it still has to tell. */
static void
on_data_folder_changed (MusterFolder *self)
{
  g_clear_handle_id (&self->rewatch_source, g_source_remove);
  self->rewatch_source = g_timeout_add_once (SETTLE_DELAY_MS, watch_again, self);
}

MusterFolder *
muster_folder_new (const char *name, const char *extension, MusterFolderFunc func, gpointer data)
{
  MusterFolder *self = g_new0 (MusterFolder, 1);
  g_autofree char *path = muster_file_build_data_path (name);

  self->path = g_canonicalize_filename (path, NULL);
  self->extension = extension;
  self->func = func;
  self->data = data;
  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
  self->stale_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
muster_folder_free (MusterFolder *self)
{
  stop_watching (self);
  for (guint i = 0; i < self->monitors->len; i++)
    g_signal_handlers_disconnect_by_data (self->monitors->pdata[i], self);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_handle_id (&self->rewatch_source, g_source_remove);
  g_ptr_array_unref (self->monitors);
  g_hash_table_unref (self->stale_paths);
  g_free (self->path);
  g_free (self);
}

const char *
muster_folder_get_path (const MusterFolder *self)
{
  return self->path;
}

char *
muster_folder_normalize (const MusterFolder *self, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (absolute);
  g_autofree char *name = g_path_get_basename (absolute);
  g_autofree char *real_parent = realpath (parent, NULL);
  g_autofree char *real_folder = realpath (self->path, NULL);

  if (real_parent != NULL && g_strcmp0 (real_parent, real_folder) == 0)
    return g_build_filename (self->path, name, NULL);

  return g_steal_pointer (&absolute);
}

gboolean
muster_folder_holds (const MusterFolder *self, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_str_equal (parent, self->path);
}

void
muster_folder_watch (MusterFolder *self)
{
  g_autofree char *data_path = muster_file_build_data_path (NULL);
  g_autoptr (GFile) data_folder = g_file_new_for_path (data_path);

  /* If this fails, so does reading the folder, which is reported. */
  g_mkdir_with_parents (self->path, 0700);
  start_watching (self);
  add_monitor (self, g_file_monitor_file (data_folder, G_FILE_MONITOR_NONE, NULL, NULL),
               G_CALLBACK (on_data_folder_changed));
}

void
muster_folder_watch_file (MusterFolder *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  add_monitor (self, g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL),
               G_CALLBACK (on_file_changed));
}
