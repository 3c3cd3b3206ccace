#include "storage/battle/muster-battle-library.h"

#include "core/muster-error.h"
#include "storage/battle/muster-battle-item-private.h"
#include "storage/muster-bin.h"
#include "storage/muster-file.h"
#include "storage/muster-folder.h"

struct _MusterBattleLibrary
{
  GObject parent_instance;

  MusterFolder *folder;
  char *problem;
  gboolean loaded;

  GListStore *items;
  GHashTable *by_path; /* owns the items, those that are not listed too */
  GPtrArray *removed;

  /* One task reads at a time, so that an older reading never follows a newer. */
  gboolean is_reading;
  GPtrArray *unread; /* of paths */
};

enum
{
  LOADED,
  ITEM_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterBattleLibrary, muster_battle_library, G_TYPE_OBJECT)

static void read_unread (MusterBattleLibrary *self);

static void
on_item_changed (MusterBattleLibrary *self, MusterBattleItem *item)
{
  if (g_list_store_find (self->items, item, NULL))
    g_signal_emit (self, signals[ITEM_CHANGED], 0, item);
}

/* Returns a new item, which is still to be listed. */
static MusterBattleItem *
track (MusterBattleLibrary *self, const char *path)
{
  gboolean is_outside = !muster_folder_holds (self->folder, path);
  MusterBattleItem *item = muster_battle_item_new (path, is_outside);

  g_hash_table_insert (self->by_path, g_strdup (path), item);
  g_signal_connect_object (item, "changed", G_CALLBACK (on_item_changed), self, G_CONNECT_SWAPPED);
  if (is_outside)
    muster_folder_watch_file (self->folder, path);

  return item;
}

static void
set_listed (MusterBattleLibrary *self, MusterBattleItem *item, gboolean is_listed)
{
  guint position;
  gboolean was_listed = g_list_store_find (self->items, item, &position);

  if (was_listed && !is_listed)
    g_list_store_remove (self->items, position);
  else if (!was_listed && is_listed && !g_ptr_array_find (self->removed, item, NULL))
    g_list_store_append (self->items, item);
}

static void
forget (MusterBattleLibrary *self, MusterBattleItem *item)
{
  set_listed (self, item, FALSE);
  g_ptr_array_remove (self->removed, item);
  g_hash_table_remove (self->by_path, muster_battle_item_get_path (item));
}

/* A battle whose file was deleted is out of the list, until its next action writes it again. */
static void
refresh_open_item (MusterBattleLibrary *self, MusterBattleItem *item)
{
  g_autoptr (MusterBattleFile) file = g_object_ref (muster_battle_item_get_file (item));
  g_autoptr (GError) error = NULL;

  muster_battle_file_refresh (file, &error);
  if (g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_CHANGED_OUTSIDE))
    muster_battle_file_keep (file, NULL);
  set_listed (self, item, !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND));
}

static gboolean
is_open (MusterBattleItem *item)
{
  return item != NULL && muster_battle_item_get_file (item) != NULL;
}

static void
refresh_path (gpointer data, const char *path)
{
  MusterBattleLibrary *self = data;
  MusterBattleItem *item = g_hash_table_lookup (self->by_path, path);

  if (is_open (item))
    refresh_open_item (self, item);
  else if (item != NULL || muster_folder_holds (self->folder, path))
    g_ptr_array_add (self->unread, g_strdup (path));

  read_unread (self);
}

/* Takes @summary, and adds its item to @found if that is new. */
static void
take_summary (MusterBattleLibrary *self, MusterBattleSummary *summary, GPtrArray *found)
{
  MusterBattleItem *item = g_hash_table_lookup (self->by_path, summary->path);

  if (is_open (item))
    refresh_open_item (self, item);
  else if (!g_error_matches (summary->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      MusterBattleItem *shown = item != NULL ? item : track (self, summary->path);

      muster_battle_item_set_summary (shown, g_steal_pointer (&summary));
      if (item != NULL)
        set_listed (self, item, TRUE);
      else
        g_ptr_array_add (found, shown);
    }
  else if (item != NULL)
    forget (self, item);

  g_clear_pointer (&summary, muster_battle_summary_free);
}

static void
read_paths_in_thread (GTask *task,
                      G_GNUC_UNUSED gpointer source,
                      gpointer data,
                      G_GNUC_UNUSED GCancellable *cancellable)
{
  const GPtrArray *paths = data;
  GPtrArray *summaries =
      g_ptr_array_new_full (paths->len, (GDestroyNotify) muster_battle_summary_free);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (summaries, muster_battle_summary_read (paths->pdata[i]));
  g_task_return_pointer (task, summaries, (GDestroyNotify) g_ptr_array_unref);
}

static void
read_folder_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) paths = muster_file_list (folder, MUSTER_BATTLE_EXTENSION, &error);

  if (paths != NULL)
    read_paths_in_thread (task, source, paths, cancellable);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer is_whole_folder)
{
  MusterBattleLibrary *self = MUSTER_BATTLE_LIBRARY (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) summaries = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  if (error != NULL)
    self->problem = g_strdup (error->message);

  while (summaries != NULL && summaries->len > 0)
    take_summary (self, g_ptr_array_steal_index (summaries, summaries->len - 1), found);
  if (found->len > 0)
    g_list_store_splice (self->items, g_list_model_get_n_items (G_LIST_MODEL (self->items)), 0,
                         found->pdata, found->len);

  self->is_reading = FALSE;
  read_unread (self);
  if (is_whole_folder == NULL)
    return;

  self->loaded = TRUE;
  g_signal_emit (self, signals[LOADED], 0);
}

static void
read_unread (MusterBattleLibrary *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->is_reading || self->unread->len == 0)
    return;

  task = g_task_new (self, NULL, on_read, NULL);
  g_task_set_task_data (task, self->unread, (GDestroyNotify) g_ptr_array_unref);
  self->unread = g_ptr_array_new_with_free_func (g_free);
  self->is_reading = TRUE;
  g_task_run_in_thread (task, read_paths_in_thread);
}

static void
on_file_moved (MusterBattleLibrary *self, const char *old_path, MusterBattleFile *file)
{
  const char *path = muster_battle_file_get_path (file);
  MusterBattleItem *item = g_hash_table_lookup (self->by_path, old_path);

  if (item == NULL || muster_battle_item_get_file (item) != file)
    return;

  g_hash_table_insert (self->by_path, g_strdup (path), g_object_ref (item));
  g_hash_table_remove (self->by_path, old_path);
  if (muster_battle_item_is_outside (item))
    muster_folder_watch_file (self->folder, path);
  refresh_path (self, old_path);
}

/* Lists @file, which may be NULL, and returns it. */
static MusterBattleFile *
share (MusterBattleLibrary *self, MusterBattleFile *file)
{
  MusterBattleItem *item;

  if (file == NULL)
    return NULL;

  item = g_hash_table_lookup (self->by_path, muster_battle_file_get_path (file));
  if (item == NULL)
    item = track (self, muster_battle_file_get_path (file));
  muster_battle_item_set_file (item, file);
  g_signal_connect_object (file, "moved", G_CALLBACK (on_file_moved), self, G_CONNECT_SWAPPED);
  g_ptr_array_remove (self->removed, item);
  set_listed (self, item, TRUE);

  return file;
}

static void
muster_battle_library_finalize (GObject *object)
{
  MusterBattleLibrary *self = MUSTER_BATTLE_LIBRARY (object);

  muster_folder_free (self->folder);
  g_clear_object (&self->items);
  g_ptr_array_unref (self->removed);
  g_ptr_array_unref (self->unread);
  g_hash_table_unref (self->by_path);
  g_free (self->problem);

  G_OBJECT_CLASS (muster_battle_library_parent_class)->finalize (object);
}

static void
muster_battle_library_class_init (MusterBattleLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_battle_library_finalize;

  signals[LOADED] = g_signal_new ("loaded", MUSTER_TYPE_BATTLE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[ITEM_CHANGED] =
      g_signal_new ("item-changed", MUSTER_TYPE_BATTLE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, MUSTER_TYPE_BATTLE_ITEM);
}

static void
muster_battle_library_init (MusterBattleLibrary *self)
{
  self->folder = muster_folder_new ("battles", MUSTER_BATTLE_EXTENSION, refresh_path, self);
  self->items = g_list_store_new (MUSTER_TYPE_BATTLE_ITEM);
  self->by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->removed = g_ptr_array_new ();
  self->unread = g_ptr_array_new_with_free_func (g_free);
}

MusterBattleLibrary *
muster_battle_library_new (void)
{
  return g_object_new (MUSTER_TYPE_BATTLE_LIBRARY, NULL);
}

GListModel *
muster_battle_library_get_items (MusterBattleLibrary *self)
{
  return G_LIST_MODEL (self->items);
}

void
muster_battle_library_load (MusterBattleLibrary *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, GINT_TO_POINTER (TRUE));

  muster_folder_watch (self->folder);
  self->is_reading = TRUE;
  g_task_set_task_data (task, g_strdup (muster_folder_get_path (self->folder)), g_free);
  g_task_run_in_thread (task, read_folder_in_thread);
}

gboolean
muster_battle_library_is_loaded (MusterBattleLibrary *self)
{
  return self->loaded;
}

const char *
muster_battle_library_get_problem (MusterBattleLibrary *self)
{
  return self->problem;
}

MusterBattleFile *
muster_battle_library_open (MusterBattleLibrary *self, const char *path, GError **error)
{
  g_autofree char *known_path = muster_folder_normalize (self->folder, path);
  MusterBattleItem *item = g_hash_table_lookup (self->by_path, known_path);
  MusterBattleFile *file;

  if (!is_open (item))
    return share (self, muster_battle_file_open (known_path, error));

  file = g_object_ref (muster_battle_item_get_file (item));
  g_ptr_array_remove (self->removed, item);
  refresh_open_item (self, item);

  return file;
}

MusterBattleFile *
muster_battle_library_create (MusterBattleLibrary *self, MusterBattleHeader *header, GError **error)
{
  g_autofree char *path =
      muster_file_make_up_path (muster_folder_get_path (self->folder), MUSTER_BATTLE_EXTENSION);

  /* If this fails, so does the writing, which is reported. */
  muster_file_make_parents (path, NULL);

  return share (self, muster_battle_file_create (path, header, error));
}

MusterBattleItem *
muster_battle_library_lookup (MusterBattleLibrary *self, const char *path)
{
  g_autofree char *known_path = muster_folder_normalize (self->folder, path);

  return g_hash_table_lookup (self->by_path, known_path);
}

void
muster_battle_library_remove (MusterBattleLibrary *self, MusterBattleItem *item)
{
  if (!g_list_store_find (self->items, item, NULL))
    return;

  g_ptr_array_add (self->removed, item);
  set_listed (self, item, FALSE);
}

gboolean
muster_battle_library_restore (MusterBattleLibrary *self, MusterBattleItem *item)
{
  if (g_ptr_array_remove (self->removed, item))
    set_listed (self, item, TRUE);

  return g_list_store_find (self->items, item, NULL);
}

gboolean
muster_battle_library_purge (MusterBattleLibrary *self, MusterBattleItem *item, GError **error)
{
  gboolean is_removed = g_ptr_array_find (self->removed, item, NULL);
  gboolean is_gone =
      is_removed && (muster_battle_item_is_outside (item) ||
                     muster_bin_put (MUSTER_BIN_BATTLE, muster_battle_item_get_path (item), error));

  if (is_gone)
    forget (self, item);
  else if (is_removed)
    muster_battle_library_restore (self, item);

  return is_gone || !is_removed;
}

void
muster_battle_library_flush (MusterBattleLibrary *self)
{
  GHashTableIter iter;
  gpointer item;

  while (self->removed->len > 0)
    muster_battle_library_purge (self, self->removed->pdata[0], NULL);

  g_hash_table_iter_init (&iter, self->by_path);
  while (g_hash_table_iter_next (&iter, NULL, &item))
    if (is_open (item))
      muster_battle_file_sync (muster_battle_item_get_file (item), NULL);
}
