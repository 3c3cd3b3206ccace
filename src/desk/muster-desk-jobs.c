/* Reading and judging many files in other threads, which touch nothing but their job. */

#include "core/muster-text.h"
#include "desk/muster-batch.h"
#include "desk/muster-desk-private.h"

/* A file or a text, with one of its first three sources. */
typedef struct
{
  char *path;
  char *text;
  const MusterDeskRecord *record; /* whose name, checksum and trouble do not change meanwhile */
  MusterPost *post;
  GPtrArray *checks; /* one for each of its entries; NULL if it was not reached */
  GError *error;     /* in keeping a copy */
} Piece;

typedef struct
{
  MusterDesk *desk;
  GTask *caller; /* NULL when the desk reads its own entries again */
  MusterChecker *checker;
  MusterDeskDrawer *drawer;
  GStrv paths;
  GArray *pieces;
  GCancellable *cancellable;
  int n_pieces;
  int n_done;
} Job;

static void
clear_piece (gpointer data)
{
  Piece *self = data;

  g_free (self->path);
  g_free (self->text);
  g_clear_pointer (&self->post, muster_post_unref);
  g_clear_pointer (&self->checks, g_ptr_array_unref);
  g_clear_error (&self->error);
}

static Job *
new_job (MusterDesk *desk, GTask *caller)
{
  Job *self = g_new0 (Job, 1);

  self->desk = g_object_ref (desk);
  self->caller = caller;
  self->checker = muster_checker_ref (desk->checker);
  self->drawer = desk->drawer;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  self->cancellable = caller != NULL ? g_task_get_cancellable (caller) : NULL;
  g_array_set_clear_func (self->pieces, clear_piece);

  return self;
}

static void
free_job (Job *self)
{
  g_array_unref (self->pieces);
  g_strfreev (self->paths);
  muster_checker_unref (self->checker);
  g_clear_object (&self->caller);
  g_object_unref (self->desk);
  g_free (self);
}

static void
add_path (Job *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = NULL;
  g_autofree char *name = g_filename_display_basename (path);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_array_append_vals (self->pieces, &(Piece){ g_strdup (path) }, 1);
      return;
    }

  files = muster_batch_list_folder (path, &error);
  if (files == NULL)
    g_array_append_vals (self->pieces,
                         &(Piece){ .post = muster_post_new_unreadable (name, error->message) }, 1);
  for (guint i = 0; files != NULL && i < files->len; i++)
    g_array_append_vals (self->pieces, &(Piece){ g_strdup (files->pdata[i]) }, 1);
}

static MusterPost *
read_piece (const Job *self, const Piece *piece)
{
  const MusterDeskRecord *record = piece->record;

  if (record == NULL)
    return piece->path != NULL ? muster_post_new_for_path (piece->path)
                               : muster_post_new_for_text (piece->text);

  return record->trouble != NULL
             ? muster_post_new_unreadable (record->name, record->trouble)
             : muster_desk_drawer_fetch_post (self->drawer, record->name, record->checksum);
}

static void
work_on_piece (gpointer data, guint index)
{
  Job *self = data;
  Piece *piece = &g_array_index (self->pieces, Piece, index);

  if (piece->post == NULL)
    piece->post = read_piece (self, piece);

  piece->checks = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_check_unref);
  if (piece->record != NULL || piece->post->kind != MUSTER_POST_EVENT)
    for (guint i = 0; i < MAX (piece->post->submissions->len, 1); i++)
      g_ptr_array_add (piece->checks, muster_checker_check (self->checker, piece->post, i, NULL));
  if (piece->record == NULL && piece->checks->len > 0)
    muster_desk_drawer_keep_post (self->drawer, piece->post, &piece->error);
  g_atomic_int_inc (&self->n_done);
}

static void
work_in_thread (GTask *task,
                G_GNUC_UNUSED gpointer source,
                gpointer data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *self = data;

  for (guint i = 0; self->paths != NULL && self->paths[i] != NULL; i++)
    add_path (self, self->paths[i]);
  g_atomic_int_set (&self->n_pieces, (int) self->pieces->len);
  muster_batch_run (self->pieces->len, work_on_piece, self, self->cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
fill (const Job *self, MusterDeskEntry *entry, const Piece *piece)
{
  guint part = entry->record->part;

  muster_desk_entry_fill (entry, piece->post, self->checker,
                          part < piece->checks->len ? piece->checks->pdata[part] : NULL);
}

static MusterDeskEntry *
new_entry (const Job *self, const Piece *piece, guint part)
{
  const MusterPost *post = piece->post;
  const MusterSubmission *submission = muster_post_get_submission (post, part);
  const MusterLetter *letter = submission != NULL ? submission->letter : NULL;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  MusterDeskRecord *record = muster_desk_record_new ();
  MusterDeskEntry *entry;

  record->name = g_strdup (post->name);
  record->checksum = g_strdup (post->checksum);
  record->trouble = post->contents == NULL ? g_strdup (post->trouble) : NULL;
  record->part = part;
  record->received = letter != NULL && letter->date != NULL ? g_strdup (letter->date)
                                                            : g_date_time_format (now, "%F");
  entry = muster_desk_entry_new (self->desk, record);
  fill (self, entry, piece);

  return entry;
}

static char *
make_key (const char *checksum, guint part)
{
  return g_strdup_printf ("%s/%u", checksum, part);
}

static void
index_entry (gpointer data, gpointer known)
{
  MusterDeskEntry *entry = data;

  g_hash_table_insert (known, make_key (entry->record->checksum, entry->record->part), entry);
}

/* What a reply quotes was sent before it, though it stands below. */
static int
compare_parts (gconstpointer a, gconstpointer b, gpointer post)
{
  return (int) muster_post_get_submission (post, *(const guint *) b)->quoting -
         (int) muster_post_get_submission (post, *(const guint *) a)->quoting;
}

static void
add_entries (Job *self, const Piece *piece, GHashTable *known, GPtrArray *added)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint part = 0; part < piece->checks->len; part++)
    g_array_append_val (parts, part);
  g_array_sort_with_data (parts, compare_parts, piece->post);

  for (guint i = 0; i < parts->len; i++)
    {
      guint part = g_array_index (parts, guint, i);
      g_autofree char *key = make_key (piece->post->checksum, part);
      MusterDeskEntry *entry = g_hash_table_lookup (known, key);

      if (entry == NULL)
        {
          entry = new_entry (self, piece, part);
          g_ptr_array_add (added, entry);
          index_entry (entry, known);
        }
      else if (entry->post != NULL && entry->post->contents == NULL)
        {
          /* Its copy had been lost, and the new one is found by the new name's extension. */
          muster_text_assign (&entry->record->name, piece->post->name);
          fill (self, entry, piece);
        }
    }
}

static void
finish_taking (Job *self)
{
  MusterDesk *desk = self->desk;
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *added = g_ptr_array_new_with_free_func (g_object_unref);
  const GError *error = NULL;
  guint *n_known = g_new0 (guint, 1);

  g_ptr_array_foreach (desk->unread, index_entry, known);
  g_ptr_array_foreach (desk->entries, index_entry, known);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const Piece *piece = &g_array_index (self->pieces, Piece, i);
      guint n_before = added->len;

      if (piece->checks == NULL || piece->checks->len == 0)
        continue;

      add_entries (self, piece, known, added);
      *n_known += added->len == n_before;
      error = error != NULL ? error : piece->error;
    }

  muster_desk_insert (desk, desk->entries->len, added);
  muster_desk_take_stock (desk);
  if (error != NULL)
    muster_desk_tell_trouble (desk, error->message);
  g_task_set_task_data (self->caller, n_known, g_free);
  g_task_return_pointer (self->caller, added, (GDestroyNotify) g_ptr_array_unref);
}

static void
finish_reading (Job *self)
{
  MusterDesk *desk = self->desk;
  g_autoptr (GHashTable) pieces = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) entries = desk->unread;

  for (guint i = 0; i < self->pieces->len; i++)
    {
      Piece *piece = &g_array_index (self->pieces, Piece, i);

      g_hash_table_insert (pieces, piece->record->checksum, piece);
    }
  for (guint i = 0; i < entries->len; i++)
    {
      MusterDeskEntry *entry = entries->pdata[i];

      fill (self, entry, g_hash_table_lookup (pieces, entry->record->checksum));
    }

  desk->unread = g_ptr_array_new_with_free_func (g_object_unref);
  muster_desk_insert (desk, 0, entries);
  muster_desk_take_stock (desk);
}

static void
on_worked (G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, gpointer data)
{
  Job *self = data;

  g_ptr_array_remove (self->desk->jobs, self);
  if (self->caller != NULL)
    finish_taking (self);
  else
    finish_reading (self);
  muster_desk_tell_progress (self->desk);
  free_job (self);
}

static void
start (Job *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_worked, self);

  g_ptr_array_add (self->desk->jobs, self);
  muster_desk_tell_progress (self->desk);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static Job *
new_taking (MusterDesk *desk,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer data)
{
  GTask *caller = g_task_new (desk, cancellable, callback, data);

  /* What was read before cancelling is kept. */
  g_task_set_check_cancellable (caller, FALSE);

  return new_job (desk, caller);
}

void
muster_desk_read_unread (MusterDesk *self)
{
  g_autoptr (GHashTable) checksums = g_hash_table_new (g_str_hash, g_str_equal);
  Job *job = new_job (self, NULL);

  for (guint i = 0; i < self->unread->len; i++)
    {
      const MusterDeskRecord *record = MUSTER_DESK_ENTRY (self->unread->pdata[i])->record;

      if (g_hash_table_add (checksums, record->checksum))
        g_array_append_vals (job->pieces, &(Piece){ .record = record }, 1);
    }
  start (job);
}

void
muster_desk_count_jobs (MusterDesk *self, guint *n_done, guint *n_files)
{
  for (guint i = 0; i < self->jobs->len; i++)
    {
      Job *job = self->jobs->pdata[i];

      *n_done += (guint) g_atomic_int_get (&job->n_done);
      *n_files += (guint) g_atomic_int_get (&job->n_pieces);
    }
}

void
muster_desk_take_paths_async (MusterDesk *self,
                              const char *const *paths,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  Job *job = new_taking (self, cancellable, callback, data);

  job->paths = g_strdupv ((char **) paths);
  start (job);
}

void
muster_desk_take_text_async (MusterDesk *self,
                             const char *text,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  Job *job = new_taking (self, cancellable, callback, data);

  g_array_append_vals (job->pieces, &(Piece){ .text = g_strdup (text) }, 1);
  start (job);
}

GPtrArray *
muster_desk_take_finish (MusterDesk *self, GAsyncResult *result, guint *n_known, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  if (n_known != NULL)
    *n_known = *(guint *) g_task_get_task_data (G_TASK (result));

  return g_task_propagate_pointer (G_TASK (result), error);
}
