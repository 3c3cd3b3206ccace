#include "storage/muster-own-lists.h"

#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-bin.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-folder.h"
#include "storage/muster-list-json.h"
#include "storage/muster-shelf.h"

#include <glib/gi18n.h>

/* What a name is cut to before words are added to it. */
#define STEM_LENGTH (MUSTER_MAX_NAME_LENGTH * 2 / 3)

struct _MusterOwnLists
{
  GObject parent_instance;

  MusterFolder *folder;
  MusterShelf *shelf;
  guint refresh_source;
};

enum
{
  CHANGED,
  LIST_CHANGED,
  CONFLICT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterOwnLists, muster_own_lists, G_TYPE_OBJECT)

static MusterShelf *
get_shelf (MusterOwnLists *self)
{
  if (self->shelf == NULL)
    {
      self->shelf = muster_shelf_read (NULL);
      muster_shelf_publish (self->shelf);
    }

  return self->shelf;
}

static gboolean
is_same (const MusterList *a, const MusterList *b)
{
  return a != NULL && b != NULL && g_str_equal (a->whole_hash, b->whole_hash);
}

/* Adds the ids of the lists in @shelf that @other has not got as they are. */
static void
collect_changes (GHashTable *ids, const MusterShelf *shelf, const MusterShelf *other)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, shelf->by_id);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    if (!is_same (muster_shelf_lookup (shelf, id), muster_shelf_lookup (other, id)))
      g_hash_table_add (ids, g_strdup (id));
}

static gboolean
have_same_problems (const MusterShelf *a, const MusterShelf *b)
{
  gboolean same = a->problems->len == b->problems->len;

  for (guint i = 0; same && i < a->problems->len; i++)
    same = g_str_equal (a->problems->pdata[i], b->problems->pdata[i]);

  return same;
}

/* Takes @shelf in the place of one that has been read. */
static void
take_shelf (MusterOwnLists *self, MusterShelf *shelf)
{
  g_autoptr (MusterShelf) before = self->shelf;
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean same_problems = have_same_problems (before, shelf);
  GHashTableIter iter;
  gpointer id;

  self->shelf = shelf;
  muster_shelf_publish (shelf);
  collect_changes (ids, before, shelf);
  collect_changes (ids, shelf, before);

  g_hash_table_iter_init (&iter, ids);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    g_signal_emit (self, signals[LIST_CHANGED], 0, id);
  if (g_hash_table_size (ids) > 0 || !same_problems)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
refresh (gpointer data)
{
  MusterOwnLists *self = data;

  self->refresh_source = 0;
  if (self->shelf != NULL)
    {
      take_shelf (self, muster_shelf_read (self->shelf));
      return;
    }

  get_shelf (self);
  g_signal_emit (self, signals[LIST_CHANGED], 0, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_file_changed (gpointer data, G_GNUC_UNUSED const char *path)
{
  MusterOwnLists *self = data;

  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_once (refresh, self);
}

static MusterList *
copy_rival (const MusterList *rival, GError **error)
{
  g_autoptr (JsonObject) json = muster_list_to_json (rival);
  g_autofree char *stem = muster_text_cut (rival->name, STEM_LENGTH);
  g_autofree char *name = g_strdup_printf (_ ("%s (changed outside Muster)"), stem);

  muster_list_json_make_own (json);
  json_object_set_string_member (json, "name", name);

  return muster_list_from_json (json, error);
}

/* One that stayed would stand in for the list, and putting that back would write over it. */
static gboolean
remove_twins (const MusterShelf *shelf, const MusterShelfFile *used, GError **error)
{
  g_autoptr (GList) files = g_hash_table_get_values (shelf->files);

  for (const GList *link = files; link != NULL; link = link->next)
    {
      const MusterShelfFile *file = link->data;

      if (file != used && g_str_equal (file->list->id, used->list->id) &&
          !muster_bin_put (MUSTER_BIN_LIST, file->path, error))
        return FALSE;
    }

  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const MusterList *first = *(const MusterList *const *) a;
  const MusterList *second = *(const MusterList *const *) b;
  int order = g_utf8_collate (first->name, second->name);

  return order != 0 ? order : strcmp (first->id, second->id);
}

static void
muster_own_lists_finalize (GObject *object)
{
  MusterOwnLists *self = MUSTER_OWN_LISTS (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_pointer (&self->shelf, muster_shelf_free);
  muster_folder_free (self->folder);

  G_OBJECT_CLASS (muster_own_lists_parent_class)->finalize (object);
}

static void
muster_own_lists_class_init (MusterOwnListsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_own_lists_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_OWN_LISTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[LIST_CHANGED] = g_signal_new ("list-changed", MUSTER_TYPE_OWN_LISTS, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[CONFLICT] = g_signal_new ("conflict", MUSTER_TYPE_OWN_LISTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
muster_own_lists_init (MusterOwnLists *self)
{
  self->folder = muster_folder_new (MUSTER_LIST_FOLDER, "json", on_file_changed, self);
}

MusterOwnLists *
muster_own_lists_new (void)
{
  return g_object_new (MUSTER_TYPE_OWN_LISTS, NULL);
}

void
muster_own_lists_watch (MusterOwnLists *self)
{
  muster_folder_watch (self->folder);
}

GPtrArray *
muster_own_lists_get_all (MusterOwnLists *self)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  GHashTableIter iter;
  gpointer file;

  g_hash_table_iter_init (&iter, get_shelf (self)->by_id);
  while (g_hash_table_iter_next (&iter, NULL, &file))
    g_ptr_array_add (lists, muster_list_ref (((MusterShelfFile *) file)->list));
  g_ptr_array_sort (lists, compare_names);

  return lists;
}

MusterList *
muster_own_lists_lookup (MusterOwnLists *self, const char *id)
{
  return muster_shelf_lookup (get_shelf (self), id);
}

MusterList *
muster_own_lists_find_latest (MusterOwnLists *self, const char *id)
{
  return g_str_has_prefix (id, MUSTER_OWN_LIST_PREFIX) ? muster_own_lists_lookup (self, id)
                                                       : muster_catalogue_lookup (id);
}

gboolean
muster_own_lists_put (MusterOwnLists *self, MusterList *list, GError **error)
{
  return muster_own_lists_put_over (self, list, muster_own_lists_lookup (self, list->id), error);
}

gboolean
muster_own_lists_put_over (MusterOwnLists *self,
                           MusterList *list,
                           const MusterList *base,
                           GError **error)
{
  g_autoptr (MusterShelf) shelf = NULL;
  g_autoptr (MusterList) copy = NULL;
  const MusterList *found;
  gboolean written = TRUE;

  if (!muster_list_is_own (list))
    {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                   _ ("“%s” is not the id of an own list"), list->id);
      return FALSE;
    }

  shelf = muster_shelf_read (get_shelf (self));
  found = muster_shelf_lookup (shelf, list->id);
  if (found != NULL && !is_same (found, base) && !is_same (found, list))
    {
      copy = copy_rival (found, error);
      if (copy == NULL || !muster_shelf_write (shelf, copy, error))
        return FALSE;
    }

  if (!is_same (found, list))
    written = muster_shelf_write (shelf, list, error);
  take_shelf (self, g_steal_pointer (&shelf));
  if (copy != NULL)
    g_signal_emit (self, signals[CONFLICT], 0, copy);

  return written;
}

gboolean
muster_own_lists_remove (MusterOwnLists *self, const char *id, GError **error)
{
  g_autoptr (MusterShelf) shelf = muster_shelf_read (get_shelf (self));
  const MusterShelfFile *used = g_hash_table_lookup (shelf->by_id, id);
  gboolean is_removed = used == NULL || (remove_twins (shelf, used, error) &&
                                         muster_bin_put (MUSTER_BIN_LIST, used->path, error));

  take_shelf (self, muster_shelf_read (shelf));

  return is_removed;
}

GPtrArray *
muster_own_lists_get_problems (MusterOwnLists *self)
{
  return g_ptr_array_ref (get_shelf (self)->problems);
}
