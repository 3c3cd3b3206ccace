#include "storage/muster-events.h"

#include "core/muster-text.h"
#include "storage/muster-bin.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-folder.h"

#include <glib/gi18n.h>

/* What a name is cut to before words are added to it. */
#define STEM_LENGTH (MUSTER_MAX_NAME_LENGTH * 2 / 3)

struct _MusterEvents
{
  GObject parent_instance;

  MusterFolder *folder;
  GHashTable *by_path; /* path → MusterEvent; NULL until the folder is read */
  GPtrArray *problems;
};

G_DEFINE_FINAL_TYPE (MusterEvents, muster_events, G_TYPE_OBJECT)

static guint changed_signal;
static guint conflict_signal;

static MusterEvent *
load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = muster_file_read_regular (path, error);

  return contents != NULL ? muster_event_file_parse (contents, error) : NULL;
}

static void
read_file (MusterEvents *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  MusterEvent *event = load (path, &error);

  if (event != NULL)
    {
      g_hash_table_insert (self->by_path, g_strdup (path), event);
      return;
    }

  muster_file_prefix_error (&error, path);
  g_ptr_array_add (self->problems, g_strdup (error->message));
}

static void
forget (MusterEvents *self)
{
  g_clear_pointer (&self->by_path, g_hash_table_unref);
  g_clear_pointer (&self->problems, g_ptr_array_unref);
}

static GHashTable *
get_files (MusterEvents *self)
{
  g_autoptr (GPtrArray) paths = NULL;

  if (self->by_path != NULL)
    return self->by_path;

  self->by_path =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) muster_event_unref);
  self->problems = g_ptr_array_new_with_free_func (g_free);
  paths = muster_file_list (muster_folder_get_path (self->folder), MUSTER_EVENT_EXTENSION, NULL);
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    read_file (self, paths->pdata[i]);

  return self->by_path;
}

/* Syncing can leave two files of one event, of which the newer stands for it. */
static MusterEvent *
find (MusterEvents *self, const char *id, const char **found_path)
{
  MusterEvent *found = NULL;
  GHashTableIter iter;
  gpointer path;
  gpointer value;

  g_hash_table_iter_init (&iter, get_files (self));
  while (g_hash_table_iter_next (&iter, &path, &value))
    {
      MusterEvent *event = value;

      if (!g_str_equal (event->id, id))
        continue;

      if (found == NULL || event->revision > found->revision ||
          (event->revision == found->revision && muster_file_compare_twins (path, *found_path) < 0))
        {
          found = event;
          *found_path = path;
        }
    }

  return found;
}

static int
compare_events (gconstpointer a, gconstpointer b)
{
  const MusterEvent *one = *(const MusterEvent *const *) a;
  const MusterEvent *other = *(const MusterEvent *const *) b;
  int order = strcmp (other->date, one->date);

  return order != 0 ? order : g_utf8_collate (one->name, other->name);
}

static int
compare_lists (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const MusterList *const *) a)->name,
                         (*(const MusterList *const *) b)->name);
}

static void
add_lists (GPtrArray *lists, const GPtrArray *others, const MusterEvent *event)
{
  for (guint i = 0; others != NULL && i < others->len; i++)
    {
      MusterList *list = others->pdata[i];

      if (list->game == event->game &&
          (others == event->lists || muster_event_lookup_list (event, list->id) == NULL))
        g_ptr_array_add (lists, muster_list_ref (list));
    }
}

/* Muster's own writes come back through the watch too, and are no news. */
static void
file_changed_cb (gpointer data, const char *path)
{
  MusterEvents *self = data;
  const MusterEvent *known = g_hash_table_lookup (get_files (self), path);
  g_autoptr (MusterEvent) event = load (path, NULL);

  if (known != NULL && muster_event_equal (known, event) && known->revision == event->revision)
    return;

  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Without @known, the event gets a new file. */
static gboolean
write_event (MusterEvents *self, MusterEvent *event, const char *known, GError **error)
{
  g_autofree char *path = known != NULL
                              ? g_strdup (known)
                              : muster_file_make_up_path (muster_folder_get_path (self->folder),
                                                          MUSTER_EVENT_EXTENSION);
  g_autoptr (GBytes) contents = muster_event_file_format (event, error);

  if (contents == NULL)
    return FALSE;
  if (!muster_file_make_parents (path, error) || !muster_file_write (path, contents, error))
    {
      muster_file_prefix_error (error, path);
      return FALSE;
    }

  g_hash_table_insert (self->by_path, g_steal_pointer (&path), muster_event_ref (event));
  return TRUE;
}

static MusterEvent *
copy_rival (const MusterEvent *rival)
{
  MusterEvent *copy = muster_event_copy (rival);
  g_autofree char *stem = muster_text_cut (rival->name, STEM_LENGTH);

  g_free (copy->id);
  copy->id = g_uuid_string_random ();
  g_free (copy->name);
  copy->name = g_strdup_printf (_ ("%s (changed outside Muster)"), stem);

  return copy;
}

/* Any version on the disk but @base is kept, and so is a file that no longer holds the event. */
static gboolean
put_over (MusterEvents *self,
          MusterEvent *event,
          const MusterEvent *base,
          gboolean is_revision,
          GError **error)
{
  const char *path = NULL;
  const MusterEvent *known = find (self, event->id, &path);
  g_autoptr (MusterEvent) found = known != NULL ? load (path, NULL) : NULL;
  gboolean is_there = found != NULL && g_str_equal (found->id, event->id);
  gboolean is_spoilt = known != NULL && !is_there && g_file_test (path, G_FILE_TEST_EXISTS);
  g_autoptr (MusterEvent) copy = NULL;
  gboolean written;

  if (is_revision && known != NULL)
    event->revision = MAX (known->revision, is_there ? found->revision : 0) + 1;
  if (is_there && !muster_event_equal (found, base) && !muster_event_equal (found, event))
    copy = copy_rival (found);
  if (copy != NULL && !write_event (self, copy, NULL, error))
    return FALSE;

  written = write_event (self, event, is_spoilt ? NULL : path, error);
  if (written && is_spoilt)
    forget (self);
  if (written || copy != NULL)
    g_signal_emit (self, changed_signal, 0);
  if (copy != NULL)
    g_signal_emit (self, conflict_signal, 0, copy);

  return written;
}

static void
muster_events_finalize (GObject *object)
{
  MusterEvents *self = MUSTER_EVENTS (object);

  forget (self);
  muster_folder_free (self->folder);

  G_OBJECT_CLASS (muster_events_parent_class)->finalize (object);
}

static void
muster_events_class_init (MusterEventsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_events_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  conflict_signal = g_signal_new ("conflict", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
muster_events_init (MusterEvents *self)
{
  self->folder =
      muster_folder_new (MUSTER_EVENT_FOLDER, MUSTER_EVENT_EXTENSION, file_changed_cb, self);
}

MusterEvents *
muster_events_new (void)
{
  return g_object_new (MUSTER_TYPE_EVENTS, NULL);
}

void
muster_events_watch (MusterEvents *self)
{
  muster_folder_watch (self->folder);
}

GPtrArray *
muster_events_get_all (MusterEvents *self)
{
  GPtrArray *events = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_event_unref);
  g_autoptr (GList) files = g_hash_table_get_values (get_files (self));

  for (const GList *file = files; file != NULL; file = file->next)
    if (muster_events_lookup (self, ((const MusterEvent *) file->data)->id) == file->data)
      g_ptr_array_add (events, muster_event_ref (file->data));
  g_ptr_array_sort (events, compare_events);

  return events;
}

MusterEvent *
muster_events_lookup (MusterEvents *self, const char *id)
{
  const char *path;

  return find (self, id, &path);
}

GHashTable *
muster_events_find_twins (MusterEvents *self)
{
  GHashTable *twins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GHashTableIter iter;
  gpointer path;
  gpointer event;

  g_hash_table_iter_init (&iter, get_files (self));
  while (g_hash_table_iter_next (&iter, &path, &event))
    {
      const char *used = NULL;

      find (self, ((const MusterEvent *) event)->id, &used);
      if (used != path)
        g_hash_table_insert (twins, g_strdup (path), g_strdup (used));
    }

  return twins;
}

gboolean
muster_events_put (MusterEvents *self, MusterEvent *event, GError **error)
{
  return put_over (self, event, muster_events_lookup (self, event->id), FALSE, error);
}

gboolean
muster_events_revise (MusterEvents *self, MusterEvent *changed, GError **error)
{
  return muster_events_revise_over (self, changed, muster_events_lookup (self, changed->id), error);
}

gboolean
muster_events_revise_over (MusterEvents *self,
                           MusterEvent *changed,
                           const MusterEvent *base,
                           GError **error)
{
  return muster_event_equal (muster_events_lookup (self, changed->id), changed) ||
         put_over (self, changed, base, TRUE, error);
}

gboolean
muster_events_remove (MusterEvents *self, const char *id, GError **error)
{
  g_autofree char *wanted = g_strdup (id);
  const char *path;

  while (find (self, wanted, &path) != NULL)
    {
      if (!muster_bin_put (MUSTER_BIN_EVENT, path, error))
        {
          muster_file_prefix_error (error, path);
          return FALSE;
        }
      g_hash_table_remove (self->by_path, path);
    }
  g_signal_emit (self, changed_signal, 0);

  return TRUE;
}

GPtrArray *
muster_events_get_problems (MusterEvents *self)
{
  get_files (self);

  return g_ptr_array_ref (self->problems);
}

GPtrArray *
muster_event_collect_lists (const MusterEvent *event, const GPtrArray *own_lists)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  g_autoptr (GPtrArray) built_in = muster_catalogue_get_lists (event->game);

  add_lists (lists, event->lists, event);
  add_lists (lists, built_in, event);
  add_lists (lists, own_lists, event);
  g_ptr_array_sort (lists, compare_lists);

  return lists;
}
