#pragma once

#include "core/muster-event.h"
#include "desk/muster-desk-entry.h"

/* The entries for one event, kept in the player's data folder: a GListModel of MusterDeskEntry, in
 * the order that they came. It is for the main thread, and does its long work in others.
 *
 * “busy” (boolean) and “progress” (from 0 to 1) are its properties. “changed” is emitted after any
 * change to it or to an entry, and “trouble” with a message if it cannot be kept, or with NULL
 * when all of it has been. */
#define MUSTER_TYPE_DESK (muster_desk_get_type ())
G_DECLARE_FINAL_TYPE (MusterDesk, muster_desk, MUSTER, DESK, GObject)

/* Returns the event's desk, new. It is busy until its entries have been read, and may be used
 * meanwhile. @own_lists, of MusterList, and @own_rules are the organiser's, and may be NULL. A desk
 * whose file cannot be read is refused, and left as it is. */
MusterDesk *muster_desk_open (MusterEvent *event,
                              const GPtrArray *own_lists,
                              const MusterRuleValues *own_rules,
                              GError **error);

MusterEvent *muster_desk_get_event (MusterDesk *self);

/* Judges everything again, a little at a time, for the same event as edited, or for other lists or
 * rule values. */
void muster_desk_set_terms (MusterDesk *self,
                            MusterEvent *event,
                            const GPtrArray *own_lists,
                            const MusterRuleValues *own_rules);

/* The lists that an entry may be said to be on, of MusterList. */
const GPtrArray *muster_desk_get_lists (MusterDesk *self);

gboolean muster_desk_is_busy (MusterDesk *self);
double muster_desk_get_progress (MusterDesk *self);

/* These take in files and folders, or a pasted text. What is sent is copied, and never changed. */
void muster_desk_take_paths_async (MusterDesk *self,
                                   const char *const *paths,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
void muster_desk_take_text_async (MusterDesk *self,
                                  const char *text,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);

/* Returns a new array of the entries that were added: after cancelling, those that had been read.
 * @n_known, which may be NULL, counts the files that the desk had already. */
GPtrArray *
muster_desk_take_finish (MusterDesk *self, GAsyncResult *result, guint *n_known, GError **error);

/* The second undoes the first, for one who has kept a reference to the entry. */
void muster_desk_remove (MusterDesk *self, MusterDeskEntry *entry);
void muster_desk_put_back (MusterDesk *self, MusterDeskEntry *entry);

/* Says whether @entry replaces its rival, or both are kept. */
void muster_desk_settle (MusterDesk *self, MusterDeskEntry *entry, gboolean replaces);

/* Makes a replaced entry count again, so that it is once more the later one's rival. */
void muster_desk_reinstate (MusterDesk *self, MusterDeskEntry *entry);

/* The players who are to send a list. Blank names and repeats are dropped. */
const char *const *muster_desk_get_expected (MusterDesk *self);
void muster_desk_set_expected (MusterDesk *self, const char *const *players);

/* Returns those of them who have no entry, as a new vector. */
GStrv muster_desk_dup_awaited (MusterDesk *self);

/* Has every change on the disk on return. Call it before the program ends. */
gboolean muster_desk_flush (MusterDesk *self, GError **error);

/* Has the desk written as after a change. Another program's version is kept beside it. */
void muster_desk_save_soon (MusterDesk *self);

typedef enum
{
  MUSTER_DESK_FILE_OURS,
  MUSTER_DESK_FILE_CHANGED, /* by another program */
  MUSTER_DESK_FILE_LOST,    /* deleted, or no longer readable */
} MusterDeskFileState;

MusterDeskFileState muster_desk_check_file (MusterDesk *self);
