#include "storage/muster-library.h"

#include "core/muster-text.h"
#include "storage/muster-army-file.h"
#include "storage/muster-bin.h"
#include "storage/muster-file.h"
#include "storage/muster-folder.h"
#include "storage/muster-litter.h"

struct _MusterLibrary
{
  GObject parent_instance;

  MusterPlayer *player;
  MusterBattleLibrary *battles;
  MusterOwnLists *lists;
  MusterEvents *events;
  MusterFolder *folder;
  char *problem;
  gboolean loaded;

  GListStore *entries;
  GHashTable *by_path; /* owns the entries, the removed ones too */
  GPtrArray *removed;
};

enum
{
  LOADED,
  ENTRY_CHANGED,
  CONFLICT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterLibrary, muster_library, G_TYPE_OBJECT)

static void refresh_path (MusterLibrary *self, const char *path);

static void
on_entry_changed (MusterLibrary *self, MusterEntry *entry)
{
  g_signal_emit (self, signals[ENTRY_CHANGED], 0, entry);
}

static void
on_entry_moved (MusterLibrary *self, const char *old_path, MusterEntry *entry)
{
  g_hash_table_insert (self->by_path, g_strdup (muster_entry_get_path (entry)),
                       g_object_ref (entry));
  g_hash_table_remove (self->by_path, old_path);
  if (!muster_folder_holds (self->folder, old_path))
    return;

  refresh_path (self, old_path);
  g_signal_emit (self, signals[CONFLICT], 0, entry);
}

/* Takes @entry, which is still to be listed. */
static MusterEntry *
track (MusterLibrary *self, MusterEntry *entry)
{
  g_hash_table_insert (self->by_path, g_strdup (muster_entry_get_path (entry)), entry);
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_entry_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "moved", G_CALLBACK (on_entry_moved), self, G_CONNECT_SWAPPED);

  return entry;
}

static MusterEntry *
track_stored (MusterLibrary *self, const MusterStoredArmy *stored)
{
  return track (
      self, muster_entry_new_stored (muster_folder_get_path (self->folder), self->player, stored));
}

static void
unlist (MusterLibrary *self, MusterEntry *entry)
{
  guint position;

  if (g_list_store_find (self->entries, entry, &position))
    g_list_store_remove (self->entries, position);
}

static void
forget (MusterLibrary *self, MusterEntry *entry)
{
  unlist (self, entry);
  g_ptr_array_remove (self->removed, entry);
  g_hash_table_remove (self->by_path, muster_entry_get_path (entry));
}

static void
refresh_path (MusterLibrary *self, const char *path)
{
  MusterEntry *entry = g_hash_table_lookup (self->by_path, path);
  g_autoptr (MusterStoredArmy) stored = NULL;

  if (entry != NULL)
    {
      if (!muster_entry_refresh (entry))
        forget (self, entry);
      return;
    }

  stored = muster_stored_army_read (path);
  if (!muster_stored_army_is_missing (stored))
    g_list_store_append (self->entries, track_stored (self, stored));
}

static void
read_folder_in_thread (GTask *task,
                       G_GNUC_UNUSED gpointer source,
                       gpointer folder,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", &error);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  GPtrArray *files;

  if (paths == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  muster_bin_expire (now);
  muster_litter_sweep (now);
  files = g_ptr_array_new_full (paths->len, (GDestroyNotify) muster_stored_army_free);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (files, muster_stored_army_read (paths->pdata[i]));
  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

static void
on_folder_read (GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  MusterLibrary *self = MUSTER_LIBRARY (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  if (error != NULL)
    self->problem = g_strdup (error->message);

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const MusterStoredArmy *stored = files->pdata[i];

      if (!g_hash_table_contains (self->by_path, stored->path))
        g_ptr_array_add (found, track_stored (self, stored));
    }

  g_list_store_splice (self->entries, g_list_model_get_n_items (G_LIST_MODEL (self->entries)), 0,
                       found->pdata, found->len);
  self->loaded = TRUE;
  g_signal_emit (self, signals[LOADED], 0);
}

static void
on_player_changed (MusterLibrary *self)
{
  g_autoptr (GList) entries = g_hash_table_get_values (self->by_path);

  for (const GList *entry = entries; entry != NULL; entry = entry->next)
    muster_entry_rejudge (entry->data);
}

static void
on_list_changed (MusterLibrary *self, const char *id)
{
  g_autoptr (GList) entries = g_hash_table_get_values (self->by_path);

  for (const GList *entry = entries; entry != NULL; entry = entry->next)
    muster_entry_follow_list (entry->data, id);
}

static gboolean
has_name (G_GNUC_UNUSED gpointer path, gpointer entry, gpointer name)
{
  return g_str_equal (muster_entry_get_name (entry), name);
}

static char *
make_unique_name (MusterLibrary *self, const char *wanted)
{
  g_autoptr (GRegex) numbered = g_regex_new (" \\(\\d+\\)$", 0, 0, NULL);
  g_autofree char *stem = g_regex_replace_literal (numbered, wanted, -1, 0, "", 0, NULL);
  glong room = MUSTER_MAX_NAME_LENGTH - (glong) strlen (" (999999)");
  char *name = g_strdup (wanted);

  if (g_utf8_strlen (stem, -1) > room)
    *g_utf8_offset_to_pointer (stem, room) = '\0';

  for (int number = 2; g_hash_table_find (self->by_path, has_name, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%d)", stem, number);
    }

  return name;
}

static void
muster_library_finalize (GObject *object)
{
  MusterLibrary *self = MUSTER_LIBRARY (object);

  muster_folder_free (self->folder);
  g_clear_object (&self->battles);
  g_clear_object (&self->lists);
  g_clear_object (&self->events);
  g_clear_object (&self->entries);
  g_clear_object (&self->player);
  g_ptr_array_unref (self->removed);
  g_hash_table_unref (self->by_path);
  g_free (self->problem);

  G_OBJECT_CLASS (muster_library_parent_class)->finalize (object);
}

static void
muster_library_class_init (MusterLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_library_finalize;

  signals[LOADED] = g_signal_new ("loaded", MUSTER_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[ENTRY_CHANGED] = g_signal_new ("entry-changed", MUSTER_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, MUSTER_TYPE_ENTRY);
  signals[CONFLICT] = g_signal_new ("conflict", MUSTER_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, MUSTER_TYPE_ENTRY);
}

static void
muster_library_init (MusterLibrary *self)
{
  self->battles = muster_battle_library_new ();
  self->events = muster_events_new ();
  self->lists = muster_own_lists_new ();
  g_signal_connect_object (self->lists, "list-changed", G_CALLBACK (on_list_changed), self,
                           G_CONNECT_SWAPPED);
  self->folder =
      muster_folder_new (MUSTER_ARMY_FOLDER, "json", (MusterFolderFunc) refresh_path, self);
  self->entries = g_list_store_new (MUSTER_TYPE_ENTRY);
  self->by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->removed = g_ptr_array_new ();
}

MusterLibrary *
muster_library_new (MusterPlayer *player)
{
  MusterLibrary *self = g_object_new (MUSTER_TYPE_LIBRARY, NULL);

  self->player = g_object_ref (player);
  g_signal_connect_object (player, "changed", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

MusterPlayer *
muster_library_get_player (MusterLibrary *self)
{
  return self->player;
}

MusterBattleLibrary *
muster_library_get_battles (MusterLibrary *self)
{
  return self->battles;
}

MusterOwnLists *
muster_library_get_lists (MusterLibrary *self)
{
  return self->lists;
}

MusterEvents *
muster_library_get_events (MusterLibrary *self)
{
  return self->events;
}

GListModel *
muster_library_get_entries (MusterLibrary *self)
{
  return G_LIST_MODEL (self->entries);
}

void
muster_library_load (MusterLibrary *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_folder_read, NULL);

  muster_folder_watch (self->folder);
  muster_own_lists_watch (self->lists);
  muster_events_watch (self->events);
  g_task_set_task_data (task, g_strdup (muster_folder_get_path (self->folder)), g_free);
  g_task_run_in_thread (task, read_folder_in_thread);
  muster_battle_library_load (self->battles);
}

gboolean
muster_library_is_loaded (MusterLibrary *self)
{
  return self->loaded;
}

const char *
muster_library_get_problem (MusterLibrary *self)
{
  return self->problem;
}

MusterEntry *
muster_library_open (MusterLibrary *self, const char *path, GError **error)
{
  g_autofree char *known_path = muster_folder_normalize (self->folder, path);
  g_autoptr (MusterStoredArmy) stored = NULL;
  MusterEntry *entry = g_hash_table_lookup (self->by_path, known_path);

  if (entry != NULL && muster_entry_refresh (entry))
    {
      muster_library_restore (self, entry);
      return entry;
    }

  stored = muster_stored_army_read (known_path);
  if (stored->data == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&stored->error));
      muster_file_prefix_error (error, path);
      return NULL;
    }

  entry = track_stored (self, stored);
  g_list_store_append (self->entries, entry);

  return entry;
}

MusterEntry *
muster_library_add (MusterLibrary *self, MusterArmyData *data)
{
  MusterEntry *entry =
      track (self, muster_entry_new (muster_folder_get_path (self->folder), self->player, data));

  g_list_store_append (self->entries, entry);

  return entry;
}

MusterEntry *
muster_library_add_own (MusterLibrary *self, MusterArmyData *data)
{
  g_autoptr (MusterArmyData) own = muster_army_data_copy (data);
  g_autofree char *name = make_unique_name (self, data->name);

  muster_text_assign (&own->name, name);
  muster_text_assign (&own->player, muster_player_get_name (self->player));
  muster_text_assign (&own->club, muster_player_get_club (self->player));
  muster_text_assign (&own->submitted, "");

  return muster_library_add (self, own);
}

void
muster_library_set_identity (MusterLibrary *self, const char *name, const char *club)
{
  g_autoptr (GList) entries = g_hash_table_get_values (self->by_path);

  for (const GList *entry = entries; entry != NULL; entry = entry->next)
    {
      const MusterArmyData *data = muster_entry_get_data (entry->data);

      if (data != NULL && !muster_entry_is_outside (entry->data) &&
          (*data->player == '\0' ||
           g_str_equal (data->player, muster_player_get_name (self->player))))
        muster_army_sign (muster_entry_get_army (entry->data), name, club);
    }

  muster_player_set_identity (self->player, name, club);
}

void
muster_library_remove (MusterLibrary *self, MusterEntry *entry)
{
  g_ptr_array_add (self->removed, entry);
  unlist (self, entry);
}

gboolean
muster_library_restore (MusterLibrary *self, MusterEntry *entry)
{
  if (g_ptr_array_remove (self->removed, entry))
    g_list_store_append (self->entries, entry);

  return g_list_store_find (self->entries, entry, NULL);
}

gboolean
muster_library_purge (MusterLibrary *self, MusterEntry *entry, GError **error)
{
  if (!g_ptr_array_find (self->removed, entry, NULL))
    return TRUE;

  if (!muster_entry_delete (entry, error))
    {
      muster_library_restore (self, entry);
      return FALSE;
    }

  forget (self, entry);
  return TRUE;
}

MusterEntry *
muster_library_flush (MusterLibrary *self)
{
  g_autoptr (GList) entries = NULL;
  MusterEntry *unsaved = NULL;

  muster_player_flush (self->player, NULL);
  muster_battle_library_flush (self->battles);
  while (self->removed->len > 0)
    muster_library_purge (self, self->removed->pdata[0], NULL);

  entries = g_hash_table_get_values (self->by_path);
  for (const GList *entry = entries; entry != NULL; entry = entry->next)
    if (!muster_entry_flush (entry->data))
      unsaved = entry->data;

  return unsaved;
}
