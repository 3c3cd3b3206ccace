#include "storage/battle/muster-journal.h"

#include "core/muster-error.h"
#include "storage/muster-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* A lock is held for a millisecond or so. One that is held for ever must not hang the window. */
#define LOCK_PATIENCE_US (10 * G_TIME_SPAN_SECOND)
#define LOCK_RETRY_US G_TIME_SPAN_MILLISECOND

struct MusterJournal
{
  char *path;
  int limit;
  GString *known;
  int fd;           /* while it is locked; otherwise -1 */
  struct stat seen; /* when the file last began with the known text */
  GThread *syncer;
};

static gboolean
is_same_file (const struct stat *a, const struct stat *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static gboolean
is_untouched (const MusterJournal *self, const struct stat *now)
{
  return is_same_file (&self->seen, now) && (gsize) now->st_size == self->known->len &&
         now->st_ctim.tv_sec == self->seen.st_ctim.tv_sec &&
         now->st_ctim.tv_nsec == self->seen.st_ctim.tv_nsec;
}

static gboolean
open_regular (MusterJournal *self, gboolean to_write, GError **error)
{
  struct stat status;

  /* Without O_NONBLOCK, opening a pipe would wait for its writer. */
  self->fd =
      g_open (self->path, (to_write ? O_RDWR | O_APPEND : O_RDONLY) | O_CLOEXEC | O_NONBLOCK, 0);
  if (self->fd < 0 || fstat (self->fd, &status) != 0)
    return muster_file_fail (error, errno);
  if (S_ISREG (status.st_mode))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                       _ ("It is a folder, or some other thing that is not a file"));
  return FALSE;
}

/* A file system that has no locks is used without them. A file that was replaced meanwhile is the
 * wrong one to hold. */
static gboolean
try_lock (MusterJournal *self, gboolean to_write, struct stat *status)
{
  struct stat named;

  if (flock (self->fd, (to_write ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return FALSE;

  return fstat (self->fd, status) == 0 && stat (self->path, &named) == 0 &&
         is_same_file (status, &named);
}

static gboolean
open_and_lock (MusterJournal *self, gboolean to_write, struct stat *status, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE_US;

  while (g_get_monotonic_time () < deadline)
    {
      if (!open_regular (self, to_write, error))
        return FALSE;
      if (try_lock (self, to_write, status))
        return TRUE;

      muster_journal_unlock (self);
      g_usleep (LOCK_RETRY_US);
    }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                       _ ("Another program is keeping the file locked"));
  return FALSE;
}

/* Closes the descriptor, and returns 0 or an errno. */
static gpointer
sync_and_close (gpointer data)
{
  int fd = GPOINTER_TO_INT (data);
  int result = fdatasync (fd) != 0 && errno != EINVAL ? errno : 0;

  close (fd);

  return GINT_TO_POINTER (result);
}

/* A disk can take longer than a frame. */
static void
sync_in_background (MusterJournal *self, int fd)
{
  muster_journal_sync (self, NULL);
  if (fd >= 0)
    self->syncer = g_thread_new ("sync", sync_and_close, GINT_TO_POINTER (fd));
}

MusterJournal *
muster_journal_new (const char *path, int limit)
{
  MusterJournal *self = g_new0 (MusterJournal, 1);

  self->path = g_strdup (path);
  self->limit = limit;
  self->known = g_string_new (NULL);
  self->fd = -1;

  return self;
}

void
muster_journal_free (MusterJournal *self)
{
  muster_journal_unlock (self);
  muster_journal_sync (self, NULL);
  g_string_free (self->known, TRUE);
  g_free (self->path);
  g_free (self);
}

const char *
muster_journal_get_path (const MusterJournal *self)
{
  return self->path;
}

gboolean
muster_journal_is_at_line_start (const MusterJournal *self)
{
  return self->known->len == 0 || self->known->str[self->known->len - 1] == '\n';
}

MusterJournalState
muster_journal_lock (MusterJournal *self, gboolean to_write, GString *news, GError **error)
{
  struct stat status;

  muster_journal_unlock (self);
  if (!open_and_lock (self, to_write, &status, error))
    return MUSTER_JOURNAL_FAILED;
  if (is_untouched (self, &status))
    return MUSTER_JOURNAL_WHOLE;
  if (status.st_size > self->limit && self->known->len > 0)
    return MUSTER_JOURNAL_FOREIGN;
  if (!muster_file_read_all (self->fd, news, self->limit, error))
    return MUSTER_JOURNAL_FAILED;

  if (memcmp (news->str, self->known->str, MIN (news->len, self->known->len)) != 0)
    return MUSTER_JOURNAL_FOREIGN;
  if (news->len < self->known->len)
    return MUSTER_JOURNAL_SHORT;

  g_string_erase (news, 0, (gssize) self->known->len);
  self->seen = status;

  return MUSTER_JOURNAL_WHOLE;
}

void
muster_journal_unlock (MusterJournal *self)
{
  if (self->fd < 0)
    return;

  /* Closing is not enough while the syncer has a copy of the descriptor. */
  flock (self->fd, LOCK_UN);
  close (self->fd);
  self->fd = -1;
}

void
muster_journal_accept (MusterJournal *self, const char *text, gsize length)
{
  g_string_append_len (self->known, text, (gssize) length);
}

gboolean
muster_journal_append (MusterJournal *self, const GString *text, GError **error)
{
  off_t end = (off_t) self->known->len;
  int result;

  if (self->known->len + text->len > (gsize) self->limit)
    {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                   _ ("The file would be larger than %d MB"), self->limit / (1024 * 1024));
      return FALSE;
    }
  if (self->seen.st_size > end && ftruncate (self->fd, end) != 0)
    return muster_file_fail (error, errno);

  /* If even the cutting back fails, what is left is a torn line, which readers drop. */
  result = muster_file_write_all (self->fd, text->str, text->len);
  if (result != 0)
    return muster_file_fail (error, ftruncate (self->fd, end) == 0 ? result : errno);

  muster_journal_accept (self, text->str, text->len);
  fstat (self->fd, &self->seen);
  sync_in_background (self, fcntl (self->fd, F_DUPFD_CLOEXEC, 0));

  return TRUE;
}

gboolean
muster_journal_rewrite (MusterJournal *self, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (self->known->str, self->known->len);
  g_autofree char *folder = g_path_get_dirname (path);

  if (!muster_file_write (path, contents, error))
    return FALSE;

  /* The contents are on the disk, but their name may not be yet. */
  sync_in_background (self, g_open (folder, O_RDONLY | O_CLOEXEC, 0));
  if (path != self->path)
    {
      g_free (self->path);
      self->path = g_strdup (path);
    }

  return TRUE;
}

gboolean
muster_journal_sync (MusterJournal *self, GError **error)
{
  int result = 0;

  if (self->syncer != NULL)
    result = GPOINTER_TO_INT (g_thread_join (g_steal_pointer (&self->syncer)));

  return result == 0 || muster_file_fail (error, result);
}
