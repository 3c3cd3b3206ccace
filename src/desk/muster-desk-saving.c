#include "desk/muster-desk-private.h"

#include "storage/muster-file.h"

/* After a write has failed, as on a full disk. */
#define RETRY_DELAY_MS 2000

typedef struct
{
  GWeakRef desk;
  MusterDeskDrawer *drawer;
  GBytes *contents;
  guint serial;
} Save;

static gboolean on_saving_due (gpointer data);

static void
free_save (gpointer data)
{
  Save *self = data;

  g_weak_ref_clear (&self->desk);
  muster_desk_drawer_unref (self->drawer);
  g_bytes_unref (self->contents);
  g_free (self);
}

static void
add_record (gpointer entry, gpointer records)
{
  g_ptr_array_add (records, MUSTER_DESK_ENTRY (entry)->record);
}

static GBytes *
format_desk (MusterDesk *self)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  g_ptr_array_foreach (self->unread, add_record, records);
  g_ptr_array_foreach (self->entries, add_record, records);

  return muster_desk_file_format (records, self->expected);
}

static void
write_in_thread (GTask *task,
                 G_GNUC_UNUSED gpointer source,
                 gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (muster_desk_drawer_write (save->drawer, save->contents, save->serial, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
  Save *save = data;
  g_autoptr (MusterDesk) self = g_weak_ref_get (&save->desk);
  g_autoptr (GError) error = NULL;

  if (self == NULL)
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    self->saved_serial = MAX (self->saved_serial, save->serial);

  if (self->saved_serial == self->serial)
    muster_desk_tell_trouble (self, NULL);
  else if (error != NULL)
    muster_desk_tell_trouble (self, error->message);

  if (error != NULL && self->saving_source == 0)
    self->saving_source = g_timeout_add (RETRY_DELAY_MS, on_saving_due, self);
}

static gboolean
on_saving_due (gpointer data)
{
  MusterDesk *self = data;
  Save *save = g_new (Save, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, save);

  self->saving_source = 0;
  g_weak_ref_init (&save->desk, self);
  save->drawer = muster_desk_drawer_ref (self->drawer);
  save->contents = format_desk (self);
  save->serial = self->serial;
  g_task_set_task_data (task, save, free_save);
  g_task_run_in_thread (task, write_in_thread);

  return G_SOURCE_REMOVE;
}

void
muster_desk_save_soon (MusterDesk *self)
{
  self->serial++;
  g_clear_handle_id (&self->saving_source, g_source_remove);
  self->saving_source = g_idle_add (on_saving_due, self);
}

gboolean
muster_desk_flush (MusterDesk *self, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (self->saved_serial == self->serial)
    return TRUE;

  contents = format_desk (self);
  if (!muster_desk_drawer_write (self->drawer, contents, self->serial, error))
    return FALSE;

  self->saved_serial = self->serial;
  return TRUE;
}

MusterDeskFileState
muster_desk_check_file (MusterDesk *self)
{
  g_autofree char *path =
      g_build_filename (muster_desk_drawer_get_folder (self->drawer), MUSTER_DESK_FILE, NULL);
  g_autoptr (GPtrArray) records =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_desk_record_free);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) contents = NULL;

  /* The write that is due will find any change for itself. */
  if (self->saved_serial != self->serial || muster_desk_drawer_is_untouched (self->drawer))
    return MUSTER_DESK_FILE_OURS;

  contents = muster_file_read_regular (path, NULL);

  return contents != NULL && muster_desk_file_parse (contents, records, expected, NULL)
             ? MUSTER_DESK_FILE_CHANGED
             : MUSTER_DESK_FILE_LOST;
}
