#include "storage/battle/muster-battle-file.h"

#include "core/muster-error.h"
#include "storage/battle/muster-header-json.h"
#include "storage/battle/muster-journal.h"
#include "storage/battle/muster-log-entry-json.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SNIFF_SIZE 256

struct _MusterBattleFile
{
  GObject parent_instance;

  MusterJournal *journal; /* NULL for a battle in memory */
  MusterBattle *battle;   /* NULL until the header has been read */
  guint line;             /* the number of the one in which the journal's known text ends */
  char *id;
  char *warning;
};

G_DEFINE_FINAL_TYPE (MusterBattleFile, muster_battle_file, G_TYPE_OBJECT)

static guint moved_signal;

static const MusterGame *
get_game (MusterBattleFile *self)
{
  return muster_battle_get_header (self->battle)->game;
}

static gboolean
name_file (MusterBattleFile *self, GError **error)
{
  muster_file_prefix_error (error, muster_battle_file_get_path (self));
  return FALSE;
}

static gboolean
read_header (MusterBattleFile *self, GString *line, GError **error)
{
  g_auto (MusterBattleHeader) header = { 0 };

  if (!muster_battle_header_read (&header, &self->id, line, error))
    return FALSE;

  self->battle = muster_battle_new (&header);
  return TRUE;
}

static gboolean
read_entry (MusterBattleFile *self, GString *line, GError **error)
{
  MusterLogEntry *entry = muster_log_entry_read (line->str, NULL, get_game (self), error);

  return entry != NULL && muster_battle_append (self->battle, entry, error);
}

/* Only a last line that lacks its end can be torn: a line and its end are written together. */
static gboolean
read_line (MusterBattleFile *self, GString *line, gboolean is_ended, GError **error)
{
  gboolean may_be_torn = !is_ended && self->battle != NULL;

  if (strspn (line->str, " \t\r") == line->len)
    return TRUE;

  if (!muster_json_check_line (line, self->line, may_be_torn ? NULL : error))
    {
      if (may_be_torn)
        self->warning =
            g_strdup_printf (_ ("The last entry, on line %u, was only partly written, and has been "
                                "left out."),
                             self->line);
      return may_be_torn;
    }

  if (self->battle == NULL ? read_header (self, line, error) : read_entry (self, line, error))
    return TRUE;

  /* Translators: this stands before what is wrong with a line of a file. */
  g_prefix_error (error, _ ("Line %u: "), self->line);
  return FALSE;
}

/* Takes up the lines of @text, as far as they are sound. */
static gboolean
read_lines (MusterBattleFile *self, const GString *text, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  const char *end = text->str + text->len;

  g_clear_pointer (&self->warning, g_free);
  for (const char *at = text->str, *next; at < end; at = next)
    {
      const char *newline = memchr (at, '\n', (gsize) (end - at));

      next = newline != NULL ? newline + 1 : end;
      g_string_append_len (g_string_truncate (line, 0), at, (newline != NULL ? newline : end) - at);
      if (self->line == 1 && g_str_has_prefix (line->str, BYTE_ORDER_MARK))
        g_string_erase (line, 0, (gssize) strlen (BYTE_ORDER_MARK));
      if (!read_line (self, line, newline != NULL, error))
        return FALSE;

      if (self->warning == NULL)
        muster_journal_accept (self->journal, at, (gsize) (next - at));
      self->line += newline != NULL;
    }

  return TRUE;
}

/* Leaves the file locked. */
static MusterJournalState
catch_up (MusterBattleFile *self, gboolean to_write, GError **error)
{
  g_autoptr (GString) news = g_string_new (NULL);
  MusterJournalState state = muster_journal_lock (self->journal, to_write, news, error);
  gboolean spoils_line = !muster_journal_is_at_line_start (self->journal) &&
                         strspn (news->str, " \t\r") < strcspn (news->str, "\n");

  if (state == MUSTER_JOURNAL_WHOLE && (spoils_line || !read_lines (self, news, NULL)))
    return MUSTER_JOURNAL_FOREIGN;

  return state;
}

static gboolean
fail_changed (GError **error)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_CHANGED_OUTSIDE,
                       _ ("Another program has changed the file"));
  return FALSE;
}

static gboolean
write_again (MusterBattleFile *self, MusterJournalState state, GError **error)
{
  const char *path = muster_battle_file_get_path (self);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *fresh = muster_file_make_up_path (folder, MUSTER_BATTLE_EXTENSION);

  return muster_file_make_parents (path, error) &&
         muster_journal_rewrite (self->journal, state == MUSTER_JOURNAL_FOREIGN ? fresh : path,
                                 error);
}

/* Leaves a file that holds the whole battle locked for writing. */
static gboolean
secure (MusterBattleFile *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gboolean is_synced = muster_journal_sync (self->journal, NULL);
  MusterJournalState state = catch_up (self, TRUE, &cause);

  if (state == MUSTER_JOURNAL_WHOLE && is_synced)
    return TRUE;
  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (!write_again (self, state, error))
    return FALSE;

  state = catch_up (self, TRUE, error);
  return state == MUSTER_JOURNAL_WHOLE || (state != MUSTER_JOURNAL_FAILED && fail_changed (error));
}

/* The battle takes the entry as it reads back, so what is in play is always what is on the disk. */
static gboolean
record (MusterBattleFile *self, const MusterLogEntry *planned, GError **error)
{
  gboolean ends_line = !muster_journal_is_at_line_start (self->journal);
  g_autoptr (GString) text = g_string_new (ends_line ? "\n" : "");
  g_autoptr (GString) copy = NULL;
  g_autoptr (MusterLogEntry) entry = NULL;

  muster_log_entry_write (planned, get_game (self), text);
  copy = g_string_new (text->str);
  g_string_append_c (text, '\n');
  if (!muster_json_check_line (copy, self->line + ends_line, error))
    return FALSE;

  entry = muster_log_entry_read (copy->str, NULL, get_game (self), error);
  if (entry == NULL || !muster_journal_append (self->journal, text, error))
    return FALSE;

  self->line += ends_line + 1;
  g_clear_pointer (&self->warning, g_free);

  return muster_battle_append (self->battle, g_steal_pointer (&entry), error);
}

static gboolean
act (MusterBattleFile *self, MusterRequest *request, GError **error)
{
  g_autoptr (MusterLogEntry) entry = muster_battle_plan (self->battle, request, error);

  return entry != NULL && (record (self, entry, error) || name_file (self, error));
}

/* Handlers run once the lock is gone, since they may act in their turn. */
static void
unlock_and_notify (MusterBattleFile *self, guint old_n_entries, const char *old_path)
{
  g_autoptr (MusterBattleFile) held = g_object_ref (self);

  muster_journal_unlock (held->journal);
  if (!g_str_equal (old_path, muster_battle_file_get_path (self)))
    g_signal_emit (self, moved_signal, 0, old_path);
  if (old_n_entries != muster_battle_get_n_entries (self->battle))
    muster_battle_notify (self->battle);
}

static gboolean
act_in_memory (MusterBattleFile *self, MusterRequest *request, GError **error)
{
  g_autoptr (MusterBattle) battle = g_object_ref (self->battle);
  MusterLogEntry *entry = muster_battle_plan (battle, request, error);

  if (entry == NULL || !muster_battle_append (battle, entry, error))
    return FALSE;

  muster_battle_notify (battle);
  return TRUE;
}

/* @request may be NULL. */
static gboolean
keep_and_act (MusterBattleFile *self, MusterRequest *request, GError **error)
{
  g_autofree char *path = g_strdup (muster_battle_file_get_path (self));
  guint n_entries = muster_battle_get_n_entries (self->battle);
  gboolean done = (secure (self, error) || name_file (self, error)) &&
                  (request == NULL || act (self, request, error));

  unlock_and_notify (self, n_entries, path);

  return done;
}

static void
muster_battle_file_finalize (GObject *object)
{
  MusterBattleFile *self = MUSTER_BATTLE_FILE (object);

  g_clear_pointer (&self->journal, muster_journal_free);
  g_clear_object (&self->battle);
  g_free (self->id);
  g_free (self->warning);

  G_OBJECT_CLASS (muster_battle_file_parent_class)->finalize (object);
}

static void
muster_battle_file_class_init (MusterBattleFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_battle_file_finalize;

  moved_signal = g_signal_new ("moved", MUSTER_TYPE_BATTLE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_battle_file_init (MusterBattleFile *self)
{
  self->line = 1;
}

static MusterBattleFile *
new_unread (const char *path)
{
  MusterBattleFile *self = g_object_new (MUSTER_TYPE_BATTLE_FILE, NULL);

  self->journal = muster_journal_new (path, MUSTER_MAX_BATTLE_SIZE);

  return self;
}

MusterBattleFile *
muster_battle_file_create (const char *path, MusterBattleHeader *header, GError **error)
{
  g_autoptr (MusterBattleFile) self = new_unread (path);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *id = g_uuid_string_random ();
  gboolean done = muster_battle_header_write (header, id, text, error) &&
                  read_lines (self, g_string_append_c (text, '\n'), error) &&
                  muster_journal_rewrite (self->journal, path, error);

  muster_battle_header_clear (header);

  return done || name_file (self, error) ? g_steal_pointer (&self) : NULL;
}

MusterBattleFile *
muster_battle_file_new_in_memory (MusterBattleHeader *header)
{
  MusterBattleFile *self = g_object_new (MUSTER_TYPE_BATTLE_FILE, NULL);

  self->battle = muster_battle_new (header);

  return self;
}

MusterBattleFile *
muster_battle_file_open (const char *path, GError **error)
{
  g_autoptr (MusterBattleFile) self = new_unread (path);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean done = muster_journal_lock (self->journal, FALSE, text, error) == MUSTER_JOURNAL_WHOLE;

  muster_journal_unlock (self->journal);
  done = done && read_lines (self, text, error);
  if (done && self->battle != NULL)
    return g_steal_pointer (&self);

  if (done)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("The file is empty"));
  name_file (self, error);

  return NULL;
}

gboolean
muster_battle_file_sniff (const char *path)
{
  char start[SNIFF_SIZE] = "";
  int fd = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_open (path, O_RDONLY | O_CLOEXEC, 0) : -1;
  gboolean is_read = fd >= 0 && read (fd, start, sizeof start - 1) > 0;

  if (fd >= 0)
    close (fd);

  return is_read && g_regex_match_simple ("\"format\"\\s*:\\s*\"" MUSTER_BATTLE_FORMAT "\"", start,
                                          G_REGEX_RAW, 0);
}

const char *
muster_battle_file_get_path (MusterBattleFile *self)
{
  return self->journal != NULL ? muster_journal_get_path (self->journal) : "";
}

const char *
muster_battle_file_get_id (MusterBattleFile *self)
{
  return self->id;
}

MusterBattle *
muster_battle_file_get_battle (MusterBattleFile *self)
{
  return self->battle;
}

const char *
muster_battle_file_get_warning (MusterBattleFile *self)
{
  return self->warning;
}

gboolean
muster_battle_file_refresh (MusterBattleFile *self, GError **error)
{
  guint n_entries = muster_battle_get_n_entries (self->battle);
  MusterJournalState state;

  if (self->journal == NULL)
    return TRUE;

  state = catch_up (self, FALSE, error);
  if (state == MUSTER_JOURNAL_SHORT || state == MUSTER_JOURNAL_FOREIGN)
    fail_changed (error);
  if (state != MUSTER_JOURNAL_WHOLE)
    name_file (self, error);
  unlock_and_notify (self, n_entries, muster_battle_file_get_path (self));

  return state == MUSTER_JOURNAL_WHOLE;
}

gboolean
muster_battle_file_keep (MusterBattleFile *self, GError **error)
{
  return self->journal == NULL || keep_and_act (self, NULL, error);
}

gboolean
muster_battle_file_sync (MusterBattleFile *self, GError **error)
{
  return self->journal == NULL || muster_journal_sync (self->journal, error) ||
         name_file (self, error);
}

gboolean
muster_battle_file_do (MusterBattleFile *self, MusterRequest *request, GError **error)
{
  return self->journal != NULL ? keep_and_act (self, request, error)
                               : act_in_memory (self, request, error);
}
