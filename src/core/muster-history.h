#pragma once

#include <glib.h>

/* Undo and redo for anything that is kept as immutable, reference-counted snapshots. */
typedef struct
{
  GDestroyNotify unref;
  GQueue undo;
  GQueue redo;
} MusterHistory;

/* Takes @before, the snapshot that a step called @label is about to replace. */
void muster_history_add (MusterHistory *self, gpointer before, const char *label);

/* These take @present and return the snapshot to replace it with, which is the caller's. There must
 * be a step to go to. */
gpointer muster_history_undo (MusterHistory *self, gpointer present);
gpointer muster_history_redo (MusterHistory *self, gpointer present);

/* What would be undone or redone, or NULL if nothing would. */
const char *muster_history_get_undo_label (const MusterHistory *self);
const char *muster_history_get_redo_label (const MusterHistory *self);

void muster_history_clear (MusterHistory *self);
