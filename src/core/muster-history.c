#include "core/muster-history.h"

typedef struct
{
  gpointer snapshot;
  char *label;
} Step;

static gpointer
travel (GQueue *from, GQueue *to, gpointer present)
{
  Step *step = g_queue_pop_head (from);
  gpointer reached = step->snapshot;

  step->snapshot = present;
  g_queue_push_head (to, step);

  return reached;
}

static const char *
peek_label (const GQueue *steps)
{
  return steps->head != NULL ? ((const Step *) steps->head->data)->label : NULL;
}

static void
clear_steps (MusterHistory *self, GQueue *steps)
{
  Step *step;

  while ((step = g_queue_pop_head (steps)) != NULL)
    {
      self->unref (step->snapshot);
      g_free (step->label);
      g_free (step);
    }
}

void
muster_history_add (MusterHistory *self, gpointer before, const char *label)
{
  Step *step = g_new (Step, 1);

  *step = (Step){ before, g_strdup (label) };
  g_queue_push_head (&self->undo, step);
  clear_steps (self, &self->redo);
}

gpointer
muster_history_undo (MusterHistory *self, gpointer present)
{
  return travel (&self->undo, &self->redo, present);
}

gpointer
muster_history_redo (MusterHistory *self, gpointer present)
{
  return travel (&self->redo, &self->undo, present);
}

const char *
muster_history_get_undo_label (const MusterHistory *self)
{
  return peek_label (&self->undo);
}

const char *
muster_history_get_redo_label (const MusterHistory *self)
{
  return peek_label (&self->redo);
}

void
muster_history_clear (MusterHistory *self)
{
  clear_steps (self, &self->undo);
  clear_steps (self, &self->redo);
}
