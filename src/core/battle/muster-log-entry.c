#include "core/battle/muster-log-entry.h"

const MusterTerm muster_log_kinds[] = {
  [MUSTER_LOG_ACTION] = { "action" },
  [MUSTER_LOG_UNDO] = { "undo" },
  [MUSTER_LOG_REDO] = { "redo" },
  [MUSTER_LOG_STRIKE] = { "strike" },
  [MUSTER_LOG_RESTORE] = { "restore" },
  [MUSTER_LOG_CORRECT] = { "correct" },
  { NULL },
};

static void
free_event (gpointer data)
{
  MusterLogEvent *event = data;

  muster_command_free (event->what);
  g_array_unref (event->changes);
  g_free (event);
}

MusterLogEntry *
muster_log_entry_new (MusterLogKind kind)
{
  MusterLogEntry *self = g_new0 (MusterLogEntry, 1);

  self->kind = kind;
  self->events = g_ptr_array_new_with_free_func (free_event);
  self->time = g_get_real_time () / G_USEC_PER_SEC;

  return self;
}

void
muster_log_entry_free (MusterLogEntry *self)
{
  g_clear_pointer (&self->command, muster_command_free);
  g_ptr_array_unref (self->events);
  g_free (self);
}

MusterLogEvent *
muster_log_entry_add_event (MusterLogEntry *self, MusterCommand *what)
{
  MusterLogEvent *event = g_new (MusterLogEvent, 1);

  event->what = what;
  event->changes = g_array_new (FALSE, FALSE, sizeof (MusterChange));
  g_ptr_array_add (self->events, event);

  return event;
}

void
muster_log_event_add_change (MusterLogEvent *self, MusterChange change)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      MusterChange *other = &g_array_index (self->changes, MusterChange, i);

      if (other->subject == change.subject && other->field == change.field &&
          other->adds == change.adds)
        {
          other->value = change.value + (change.adds ? other->value : 0);
          return;
        }
    }

  g_array_append_val (self->changes, change);
}
