#include "desk/muster-batch.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-file.h"

#include <dirent.h>
#include <errno.h>
#include <glib/gi18n.h>

#define MAX_FILES 10000
#define MAX_THREADS 8

typedef struct
{
  guint count;
  MusterBatchFunc func;
  gpointer data;
  GCancellable *cancellable;
  int next;
} Work;

/* What file managers leave in a folder. */
static gboolean
is_clutter (const char *name)
{
  return *name == '.' || g_str_has_suffix (name, "~") || g_str_equal (name, "__MACOSX") ||
         g_ascii_strcasecmp (name, "Thumbs.db") == 0 ||
         g_ascii_strcasecmp (name, "desktop.ini") == 0;
}

/* Returns 0 or an errno. A link to a folder is not followed, as it may lead in a circle. */
static int
list_folder (const char *folder, GPtrArray *files, GPtrArray *folders)
{
  DIR *dir = opendir (folder);

  if (dir == NULL)
    return errno;

  for (const struct dirent *item; files->len <= MAX_FILES && (item = readdir (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, item->d_name, NULL);

      if (is_clutter (item->d_name))
        continue;

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (files, g_steal_pointer (&path));
      else if (g_file_test (path, G_FILE_TEST_IS_DIR) &&
               !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        g_ptr_array_add (folders, g_steal_pointer (&path));
    }
  closedir (dir);

  return 0;
}

static gpointer
work (gpointer data)
{
  Work *self = data;
  guint index;

  while (!g_cancellable_is_cancelled (self->cancellable) &&
         (index = (guint) g_atomic_int_add (&self->next, 1)) < self->count)
    self->func (self->data, index);

  return NULL;
}

GPtrArray *
muster_batch_list_folder (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  int result = list_folder (folder, files, folders);

  /* A folder within that cannot be opened goes among the files, so that its cause is told. */
  for (guint i = 0; i < MIN (folders->len, MAX_FILES); i++)
    if (list_folder (folders->pdata[i], files, folders) != 0)
      g_ptr_array_add (files, g_strdup (folders->pdata[i]));

  if (result == 0 && MAX (files->len, folders->len) <= MAX_FILES)
    {
      g_ptr_array_sort (files, muster_text_compare_elements);
      return g_steal_pointer (&files);
    }

  if (result != 0)
    muster_file_fail (error, result);
  else
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                 ngettext ("The folder holds more than %d file",
                           "The folder holds more than %d files", MAX_FILES),
                 MAX_FILES);
  muster_file_prefix_error (error, folder);

  return NULL;
}

void
muster_batch_run (guint count, MusterBatchFunc func, gpointer data, GCancellable *cancellable)
{
  /* Twice as many as there are processors, since each waits for the disk at times. */
  guint n_threads = MIN (count, MIN (2 * g_get_num_processors (), MAX_THREADS));
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  Work self = { count, func, data, cancellable };

  for (guint i = 1; i < n_threads; i++)
    g_ptr_array_add (helpers, g_thread_new ("muster-batch", work, &self));
  work (&self);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
}
