#include "storage/muster-shelf.h"

#include "core/muster-error.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-list-json.h"

#include <glib/gi18n.h>

G_LOCK_DEFINE_STATIC (current);
static GHashTable *current; /* id → MusterList */
static char *current_home;
static char *only_id; /* the one id that @current answers for, or NULL for all */

static void
free_file (gpointer data)
{
  MusterShelfFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents);
  muster_list_unref (file->list);
  g_free (file);
}

static const char *
get_uuid (const char *id)
{
  return id + strlen (MUSTER_OWN_LIST_PREFIX);
}

/* Returns NULL for an id that would not make a safe name. */
static char *
build_usual_path (const char *id)
{
  g_autofree char *folder = muster_file_build_data_path (MUSTER_LIST_FOLDER);

  return g_uuid_string_is_valid (get_uuid (id))
             ? g_strconcat (folder, "/", get_uuid (id), ".json", NULL)
             : NULL;
}

static char *
choose_path (const char *id)
{
  g_autofree char *folder = muster_file_build_data_path (MUSTER_LIST_FOLDER);
  g_autofree char *usual = build_usual_path (id);

  if (usual == NULL || g_file_test (usual, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return muster_file_make_up_path (folder, "json");

  return g_steal_pointer (&usual);
}

static MusterList *
parse_list (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) node = muster_json_parse (contents, error);
  g_autoptr (MusterList) list = node != NULL ? muster_list_read (node, NULL, error) : NULL;

  if (list == NULL)
    return NULL;

  if (!muster_list_is_own (list))
    {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                   _ ("The id of an own list begins with “%s”, and this one is “%s”"),
                   MUSTER_OWN_LIST_PREFIX, list->id);
      return NULL;
    }

  muster_catalogue_set_origin (list);
  return g_steal_pointer (&list);
}

static MusterShelfFile *
add_file (MusterShelf *self, const char *path, GBytes *contents, MusterList *list)
{
  MusterShelfFile *file = g_new (MusterShelfFile, 1);

  *file = (MusterShelfFile){ g_strdup (path), g_bytes_ref (contents), muster_list_ref (list) };
  g_hash_table_replace (self->by_id, (gpointer) list->id, file);
  g_hash_table_replace (self->files, file->path, file);

  return file;
}

/* Of two files with one id, such as a sync tool leaves, the one that Muster named is used. */
static void
settle_twins (MusterShelf *self, MusterShelfFile *first, MusterShelfFile *second)
{
  g_autofree char *usual = build_usual_path (first->list->id);
  gboolean keeps_first = g_strcmp0 (first->path, usual) == 0 ||
                         (g_strcmp0 (second->path, usual) != 0 &&
                          muster_file_compare_twins (first->path, second->path) < 0);
  MusterShelfFile *used = keeps_first ? first : second;
  g_autofree char *used_name = g_filename_display_basename (used->path);
  g_autofree char *name = g_filename_display_name (used == first ? second->path : first->path);

  g_hash_table_replace (self->by_id, (gpointer) used->list->id, used);
  g_ptr_array_add (
      self->problems,
      g_strdup_printf (_ ("%s: It has the same id as %s, which is used instead"), name, used_name));
}

/* In UTF-16, or with escapes, the id may be there in another spelling. */
static gboolean
may_mention (GBytes *contents, const char *id)
{
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);

  return strstr (text, get_uuid (id)) != NULL || strlen (text) != size ||
         strstr (text, "\\/") != NULL || strstr (text, "\\u") != NULL;
}

static void
read_file (MusterShelf *self, const char *path, const MusterShelf *earlier, const char *wanted)
{
  const MusterShelfFile *known =
      earlier != NULL ? g_hash_table_lookup (earlier->files, path) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = muster_file_read_regular (path, &error);
  g_autoptr (MusterList) list = NULL;
  MusterShelfFile *twin;
  MusterShelfFile *file;

  if (contents != NULL && wanted != NULL && !may_mention (contents, wanted))
    return;

  if (contents != NULL && known != NULL && g_bytes_equal (contents, known->contents))
    list = muster_list_ref (known->list);
  else if (contents != NULL)
    list = parse_list (contents, &error);

  if (list == NULL)
    {
      muster_file_prefix_error (&error, path);
      g_ptr_array_add (self->problems, g_strdup (error->message));
      return;
    }

  twin = g_hash_table_lookup (self->by_id, list->id);
  file = add_file (self, path, contents, list);
  if (twin != NULL)
    settle_twins (self, twin, file);
}

/* With @wanted, only the files that may hold the list of that id are parsed. */
static MusterShelf *
read_shelf (const MusterShelf *earlier, const char *wanted)
{
  g_autofree char *folder = muster_file_build_data_path (MUSTER_LIST_FOLDER);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", &error);
  MusterShelf *self = g_new (MusterShelf, 1);

  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_file);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->problems = g_ptr_array_new_with_free_func (g_free);

  if (error != NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_ptr_array_add (self->problems, g_strdup (error->message));
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    read_file (self, paths->pdata[i], earlier, wanted);

  return self;
}

static void
make_current (const MusterShelf *self, const char *id)
{
  GHashTableIter iter;
  gpointer file;

  g_clear_pointer (&current, g_hash_table_unref);
  current =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) muster_list_unref);
  g_hash_table_iter_init (&iter, self->by_id);
  while (g_hash_table_iter_next (&iter, NULL, &file))
    {
      MusterList *list = ((MusterShelfFile *) file)->list;

      g_hash_table_insert (current, (gpointer) list->id, muster_list_ref (list));
    }

  g_free (current_home);
  current_home = g_strdup (g_get_user_data_dir ());
  g_free (only_id);
  only_id = g_strdup (id);
}

MusterShelf *
muster_shelf_read (const MusterShelf *earlier)
{
  return read_shelf (earlier, NULL);
}

void
muster_shelf_free (MusterShelf *self)
{
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->files);
  g_ptr_array_unref (self->problems);
  g_free (self);
}

MusterList *
muster_shelf_lookup (const MusterShelf *self, const char *id)
{
  const MusterShelfFile *file = g_hash_table_lookup (self->by_id, id);

  return file != NULL ? file->list : NULL;
}

gboolean
muster_shelf_write (MusterShelf *self, MusterList *list, GError **error)
{
  const MusterShelfFile *old = g_hash_table_lookup (self->by_id, list->id);
  g_autofree char *path = old != NULL ? g_strdup (old->path) : choose_path (list->id);
  g_autoptr (GBytes) contents = muster_list_format_file (list, error);

  if (contents == NULL || !muster_file_make_parents (path, error) ||
      !muster_file_write (path, contents, error))
    {
      muster_file_prefix_error (error, path);
      return FALSE;
    }

  add_file (self, path, contents, list);
  return TRUE;
}

void
muster_shelf_publish (const MusterShelf *self)
{
  G_LOCK (current);
  make_current (self, NULL);
  G_UNLOCK (current);
}

MusterList *
muster_shelf_dup_current (const char *id)
{
  gboolean is_first;
  MusterList *list;

  G_LOCK (current);
  is_first = g_strcmp0 (current_home, g_get_user_data_dir ()) != 0;
  if (is_first || (only_id != NULL && !g_str_equal (only_id, id)))
    {
      /* A window's first frame shows one army, which need not wait for the other lists. */
      g_autoptr (MusterShelf) shelf = read_shelf (NULL, is_first ? id : NULL);

      make_current (shelf, is_first ? id : NULL);
    }
  list = g_hash_table_lookup (current, id);
  if (list != NULL)
    muster_list_ref (list);
  G_UNLOCK (current);

  return list;
}
