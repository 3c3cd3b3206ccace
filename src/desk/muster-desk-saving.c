#include "desk/muster-desk-private.h"

typedef struct
{
  GWeakRef desk;
  MusterDeskDrawer *drawer;
  GBytes *contents;
  guint serial;
} Save;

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
}

static gboolean
on_saving_due (gpointer data)
{
  MusterDesk *self = data;
  Save *save = g_new (Save, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, save);

  self->saving_idle = 0;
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
  if (self->saving_idle == 0)
    self->saving_idle = g_idle_add (on_saving_due, self);
}

gboolean
muster_desk_flush (MusterDesk *self, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  g_clear_handle_id (&self->saving_idle, g_source_remove);
  if (self->saved_serial == self->serial)
    return TRUE;

  contents = format_desk (self);
  if (!muster_desk_drawer_write (self->drawer, contents, self->serial, error))
    return FALSE;

  self->saved_serial = self->serial;
  return TRUE;
}
