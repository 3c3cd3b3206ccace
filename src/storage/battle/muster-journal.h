#pragma once

#include <glib.h>

/* A file that several programs add to, each under its lock. The journal remembers the text that it
 * has taken from the file or given to it, so it can tell what has been done to the file since, and
 * put back what was lost. Errors give the cause alone. */
typedef struct MusterJournal MusterJournal;

typedef enum
{
  MUSTER_JOURNAL_WHOLE,   /* the file begins with the known text */
  MUSTER_JOURNAL_SHORT,   /* it has only a part of it */
  MUSTER_JOURNAL_FOREIGN, /* it has something else */
  MUSTER_JOURNAL_FAILED,
} MusterJournalState;

/* @limit is the largest size of the file, in bytes. */
MusterJournal *muster_journal_new (const char *path, int limit);
void muster_journal_free (MusterJournal *self);

const char *muster_journal_get_path (const MusterJournal *self);

/* Whether the known text is empty or ends with a line. */
gboolean muster_journal_is_at_line_start (const MusterJournal *self);

/* Locks the file until muster_journal_unlock(), whatever the result, and gives @news what follows
 * the known text. A file that nobody else has touched is not read. */
MusterJournalState
muster_journal_lock (MusterJournal *self, gboolean to_write, GString *news, GError **error);
void muster_journal_unlock (MusterJournal *self);

/* Adds to the known text, without writing. */
void muster_journal_accept (MusterJournal *self, const char *text, gsize length);

/* Writes @text after the known text, in place of any news that was not accepted, or else none of
 * it. It needs the lock for writing. */
gboolean muster_journal_append (MusterJournal *self, const GString *text, GError **error);

/* Replaces the file at @path with the known text, all at once, and makes it the journal's. */
gboolean muster_journal_rewrite (MusterJournal *self, const char *path, GError **error);

/* Waits until the last text to be appended is on the disk. */
gboolean muster_journal_sync (MusterJournal *self, GError **error);
