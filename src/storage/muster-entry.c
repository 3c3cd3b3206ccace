#include "storage/muster-entry.h"

#include "core/muster-error.h"
#include "core/muster-figures.h"
#include "storage/muster-bin.h"
#include "storage/muster-file.h"

#include <gio/gio.h>

/* Long enough to gather a burst of typing into one write. */
#define SAVE_DELAY_MS 150

/* After a write has failed, as on a full disk. */
#define RETRY_DELAY_MS 2000

/* A write in another thread. Its result comes through a queue, so that quitting can wait for it. */
typedef struct
{
  char *path;
  char *expected;
  MusterArmyData *data;
  GAsyncQueue *results;
} Write;

struct _MusterEntry
{
  GObject parent_instance;

  MusterPlayer *player;
  char *folder;
  char *path;
  char *file_name;
  char *checksum;
  char *read_problem;
  char *save_problem;
  gboolean was_missing; /* when it was last read */

  MusterArmyData *data;
  MusterArmy *army;
  MusterStanding standing;
  char *size;

  gboolean dirty;
  guint save_source;
  GAsyncQueue *writing;
};

enum
{
  CHANGED,
  MOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterEntry, muster_entry, G_TYPE_OBJECT)

static void schedule_save (MusterEntry *self);
static void start_write (gpointer data);

static void
replace_string (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

static MusterRuleValues *
get_player_rules (MusterEntry *self, const MusterArmyData *data)
{
  return muster_player_get_rules (self->player, data->list->game);
}

static void
take_verdict (MusterEntry *self, const MusterVerdict *verdict)
{
  g_autoptr (MusterArmyData) previous = self->data;

  self->data = muster_army_data_ref (verdict->army);
  self->standing = verdict->standing;
  g_free (self->size);
  self->size = muster_verdict_dup_size (verdict, TRUE);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
take_data (MusterEntry *self, MusterArmyData *data)
{
  g_autoptr (MusterVerdict) verdict = NULL;

  if (self->army != NULL)
    {
      muster_army_reload (self->army, data);
      return;
    }

  verdict = muster_verdict_new (data, get_player_rules (self, data));
  take_verdict (self, verdict);
}

/* An army whose file has become unreadable stays, and its next edit gives it another file. */
static void
take_stored (MusterEntry *self, const MusterStoredArmy *stored)
{
  replace_string (&self->read_problem, stored->error != NULL ? stored->error->message : NULL);
  self->was_missing = muster_stored_army_is_missing (stored);
  if (stored->data != NULL)
    {
      replace_string (&self->checksum, stored->checksum);
      take_data (self, stored->data);
    }
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
move_to_new_file (MusterEntry *self)
{
  g_autofree char *old_path = self->path;

  self->path = muster_file_make_up_path (self->folder, "json");
  g_clear_pointer (&self->checksum, g_free);
  g_clear_pointer (&self->read_problem, g_free);
  self->dirty = TRUE;
  g_signal_emit (self, signals[MOVED], 0, old_path);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Takes @result, and returns whether it is worth writing again at once. */
static gboolean
finish_write (MusterEntry *self, MusterStoredArmy *result)
{
  g_autoptr (MusterStoredArmy) stored = result;
  gboolean failed = stored->error != NULL;
  const char *problem = failed ? stored->error->message : NULL;

  if (g_error_matches (stored->error, MUSTER_ERROR, MUSTER_ERROR_CHANGED_OUTSIDE) &&
      self->checksum != NULL)
    {
      move_to_new_file (self);
      return TRUE;
    }

  self->dirty = self->dirty || failed;
  if (!failed)
    replace_string (&self->checksum, stored->checksum);
  else if (self->save_source == 0)
    self->save_source = g_timeout_add_once (RETRY_DELAY_MS, start_write, self);

  if (g_strcmp0 (problem, self->save_problem) != 0 || self->read_problem != NULL)
    {
      g_clear_pointer (&self->read_problem, g_free);
      replace_string (&self->save_problem, problem);
      g_signal_emit (self, signals[CHANGED], 0);
    }

  return self->dirty && !failed;
}

static gboolean
await_write (MusterEntry *self)
{
  g_autoptr (GAsyncQueue) results = g_steal_pointer (&self->writing);

  return results != NULL && finish_write (self, g_async_queue_pop (results));
}

static void
free_write (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_free (write->expected);
  muster_army_data_unref (write->data);
  g_async_queue_unref (write->results);
  g_free (write);
}

static void
write_in_thread (GTask *task,
                 G_GNUC_UNUSED gpointer source,
                 gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
  const Write *write = data;

  g_async_queue_push (write->results,
                      muster_stored_army_write (write->path, write->data, write->expected));
  g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  MusterEntry *self = MUSTER_ENTRY (source);
  const Write *write = g_task_get_task_data (G_TASK (result));

  if (write->results == self->writing && await_write (self))
    schedule_save (self);
}

static void
start_write (gpointer data)
{
  MusterEntry *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Write *write = g_new (Write, 1);

  self->save_source = 0;
  self->dirty = FALSE;
  self->writing = g_async_queue_new ();
  *write = (Write){ g_strdup (self->path), g_strdup (self->checksum),
                    muster_army_data_ref (self->data), g_async_queue_ref (self->writing) };
  g_task_set_task_data (task, write, free_write);
  g_task_run_in_thread (task, write_in_thread);
}

static void
schedule_save (MusterEntry *self)
{
  if (muster_entry_is_outside (self))
    move_to_new_file (self);

  self->dirty = TRUE;
  if (self->save_source == 0 && self->writing == NULL)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, start_write, self);
}

static void
on_army_changed (MusterEntry *self)
{
  take_verdict (self, muster_army_get_verdict (self->army));
}

static MusterEntry *
create (const char *folder, MusterPlayer *player, char *path)
{
  MusterEntry *self = g_object_new (MUSTER_TYPE_ENTRY, NULL);

  self->folder = g_strdup (folder);
  self->player = g_object_ref (player);
  self->path = path;

  return self;
}

static void
muster_entry_finalize (GObject *object)
{
  MusterEntry *self = MUSTER_ENTRY (object);

  g_free (self->size);
  g_clear_handle_id (&self->save_source, g_source_remove);
  g_clear_object (&self->player);
  g_clear_object (&self->army);
  g_clear_pointer (&self->data, muster_army_data_unref);
  g_free (self->folder);
  g_free (self->path);
  g_free (self->file_name);
  g_free (self->checksum);
  g_free (self->read_problem);
  g_free (self->save_problem);

  G_OBJECT_CLASS (muster_entry_parent_class)->finalize (object);
}

static void
muster_entry_class_init (MusterEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_entry_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[MOVED] = g_signal_new ("moved", MUSTER_TYPE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_entry_init (G_GNUC_UNUSED MusterEntry *self)
{
}

MusterEntry *
muster_entry_new_stored (const char *folder, MusterPlayer *player, const MusterStoredArmy *stored)
{
  MusterEntry *self = create (folder, player, g_strdup (stored->path));

  if (stored->data == NULL)
    self->file_name = g_filename_display_basename (stored->path);
  take_stored (self, stored);

  return self;
}

MusterEntry *
muster_entry_new (const char *folder, MusterPlayer *player, MusterArmyData *data)
{
  MusterEntry *self = create (folder, player, muster_file_make_up_path (folder, "json"));

  take_data (self, data);
  schedule_save (self);

  return self;
}

const char *
muster_entry_get_path (MusterEntry *self)
{
  return self->path;
}

const char *
muster_entry_get_name (MusterEntry *self)
{
  return self->data != NULL ? self->data->name : self->file_name;
}

MusterArmyData *
muster_entry_get_data (MusterEntry *self)
{
  return self->data;
}

MusterArmy *
muster_entry_get_army (MusterEntry *self)
{
  if (self->army != NULL || self->data == NULL)
    return self->army;

  self->army = muster_army_new (self->data, get_player_rules (self, self->data));
  g_signal_connect_object (self->army, "changed", G_CALLBACK (on_army_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->army, "edited", G_CALLBACK (schedule_save), self,
                           G_CONNECT_SWAPPED);

  return self->army;
}

MusterStanding
muster_entry_get_standing (MusterEntry *self)
{
  return self->standing;
}

const char *
muster_entry_get_size (MusterEntry *self)
{
  return self->size;
}

const char *
muster_entry_get_read_problem (MusterEntry *self)
{
  return self->read_problem;
}

const char *
muster_entry_get_save_problem (MusterEntry *self)
{
  return self->save_problem;
}

gboolean
muster_entry_is_gone (MusterEntry *self)
{
  return self->read_problem != NULL && self->was_missing;
}

gboolean
muster_entry_is_outside (MusterEntry *self)
{
  g_autofree char *parent = g_path_get_dirname (self->path);

  return !g_str_equal (parent, self->folder);
}

void
muster_entry_keep (MusterEntry *self)
{
  if (self->data != NULL && (muster_entry_is_outside (self) || self->read_problem != NULL))
    schedule_save (self);
}

gboolean
muster_entry_flush (MusterEntry *self)
{
  await_write (self);
  g_clear_handle_id (&self->save_source, g_source_remove);

  for (gboolean again = self->dirty; again;)
    {
      self->dirty = FALSE;
      again =
          finish_write (self, muster_stored_army_write (self->path, self->data, self->checksum));
    }

  return !self->dirty;
}

gboolean
muster_entry_refresh (MusterEntry *self)
{
  g_autoptr (MusterStoredArmy) stored = NULL;

  /* The write that is due will find any change for itself. */
  if (self->dirty || self->writing != NULL)
    return TRUE;

  stored = muster_stored_army_read (self->path);
  if (muster_stored_army_is_missing (stored) && self->army == NULL)
    return FALSE;

  if (self->read_problem != NULL || g_strcmp0 (stored->checksum, self->checksum) != 0)
    take_stored (self, stored);

  return TRUE;
}

void
muster_entry_rejudge (MusterEntry *self)
{
  if (self->army != NULL)
    muster_army_set_player_rules (self->army, get_player_rules (self, self->data));
  else if (self->data != NULL)
    take_data (self, self->data);
}

void
muster_entry_follow_list (MusterEntry *self, const char *id)
{
  if (self->data == NULL || !muster_list_is_own (self->data->list) ||
      (id != NULL && !g_str_equal (id, self->data->list->id)))
    return;

  if (self->army != NULL)
    muster_army_rejudge (self->army);
  else
    take_data (self, self->data);
}

gboolean
muster_entry_delete (MusterEntry *self, GError **error)
{
  /* The army is to be restored as it was last seen. */
  muster_entry_flush (self);
  if (!muster_entry_is_outside (self) && !muster_bin_put (MUSTER_BIN_ARMY, self->path, error))
    return FALSE;

  g_clear_handle_id (&self->save_source, g_source_remove);
  self->dirty = FALSE;
  return TRUE;
}
