#include "storage/muster-bin.h"

#include "storage/muster-army-file.h"
#include "storage/muster-events.h"
#include "storage/muster-file.h"
#include "storage/muster-json-reader.h"
#include "storage/muster-json-syntax.h"
#include "storage/muster-shelf.h"

#include <errno.h>
#include <glib/gstdio.h>

#define TALLY_NAME ".age"
#define TALLY_FORMAT "muster-deletion"
#define TALLY_VERSION 1

#define SECONDS_IN_HOUR 3600
#define HOURS_IN_DAY 24
#define LONGEST_STEP (7 * HOURS_IN_DAY)
/* The extra day is the one that a leap of the clock may take. */
#define LIFETIME ((MUSTER_BIN_DAYS + 1) * HOURS_IN_DAY)

/* Both are in hours. */
typedef struct
{
  int age;
  int counted; /* since 1970 */
} Tally;

static const struct
{
  const char *folder;
  const char *extension;
} kinds[MUSTER_N_BIN_KINDS] = {
  [MUSTER_BIN_ARMY] = { MUSTER_ARMY_FOLDER, "json" },
  [MUSTER_BIN_BATTLE] = { "battles", "jsonl" },
  [MUSTER_BIN_LIST] = { MUSTER_LIST_FOLDER, "json" },
  [MUSTER_BIN_EVENT] = { MUSTER_EVENT_FOLDER, "json" },
};

static char *
build_kind_path (MusterBinKind kind)
{
  g_autofree char *bin = muster_file_build_data_path (MUSTER_BIN_FOLDER);

  return g_build_filename (bin, kinds[kind].folder, NULL);
}

static gboolean
is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* A folder of the library may be a link to another disk, which renaming cannot leave. */
static gboolean
move (const char *from, const char *to, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GMappedFile) file = NULL;

  if (g_rename (from, to) == 0)
    return TRUE;
  if (errno != EXDEV)
    return muster_file_fail (error, errno);

  file = g_mapped_file_new (from, FALSE, error);
  contents = file != NULL ? g_mapped_file_get_bytes (file) : NULL;

  return contents != NULL && muster_file_write (to, contents, error) &&
         (g_unlink (from) == 0 || muster_file_fail (error, errno));
}

static int
count_hours (gint64 seconds)
{
  return (int) CLAMP (seconds / SECONDS_IN_HOUR, 0, G_MAXINT);
}

static gboolean
read_tally (const char *path, Tally *tally)
{
  g_autoptr (GBytes) contents = muster_file_read_regular (path, NULL);
  g_autoptr (JsonNode) node = contents != NULL ? muster_json_parse (contents, NULL) : NULL;
  MusterJsonReader reader;
  MusterJson root;

  if (node == NULL)
    return FALSE;

  root = muster_json_reader_begin (&reader, node, NULL);
  muster_json_expect_format (&root, TALLY_FORMAT, TALLY_VERSION);
  tally->age = muster_json_get_int (&root, "age", 0, LIFETIME);
  tally->counted = muster_json_get_int (&root, "counted", 0, G_MAXINT);

  return muster_json_reader_end (&root, NULL);
}

/* If this fails, the deletion is only kept for longer. */
static void
write_tally (const char *folder, Tally tally)
{
  g_autofree char *path = g_build_filename (folder, TALLY_NAME, NULL);
  char *text =
      g_strdup_printf ("{\"format\": \"%s\", \"version\": %d, \"age\": %d, \"counted\": %d}\n",
                       TALLY_FORMAT, TALLY_VERSION, tally.age, tally.counted);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));

  muster_file_write (path, contents, NULL);
}

static void
remove_emptied (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *tally = g_build_filename (folder, TALLY_NAME, NULL);

  g_unlink (tally);
  g_rmdir (folder);
}

static void
free_deletion (gpointer data)
{
  MusterDeletion *deletion = data;

  g_free (deletion->path);
  g_free (deletion);
}

static void
collect (GPtrArray *deletions, MusterBinKind kind)
{
  g_autofree char *parent = build_kind_path (kind);
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *folder = g_build_filename (parent, name, NULL);
      g_autoptr (GPtrArray) paths = NULL;

      /* What a link leads to is not Muster's to erase. */
      if (!g_file_test (folder, G_FILE_TEST_IS_SYMLINK))
        paths = muster_file_list (folder, kinds[kind].extension, NULL);

      for (guint i = 0; paths != NULL && i < paths->len; i++)
        {
          MusterDeletion *deletion = g_new (MusterDeletion, 1);

          *deletion = (MusterDeletion){ kind, g_strdup (paths->pdata[i]),
                                        g_ascii_strtoll (name, NULL, 10) };
          g_ptr_array_add (deletions, deletion);
        }
    }
}

static int
compare_deletions (gconstpointer a, gconstpointer b)
{
  const MusterDeletion *one = *(const MusterDeletion *const *) a;
  const MusterDeletion *other = *(const MusterDeletion *const *) b;

  if (one->time != other->time)
    return one->time > other->time ? -1 : 1;

  return strcmp (one->path, other->path);
}

static void
grow_older (const MusterDeletion *deletion, int hour)
{
  g_autofree char *folder = g_path_get_dirname (deletion->path);
  g_autofree char *path = g_build_filename (folder, TALLY_NAME, NULL);
  Tally tally;
  int step;

  if (!read_tally (path, &tally))
    {
      write_tally (folder, (Tally){ 0, hour });
      return;
    }

  /* A clock that is put back by a little, as on travelling, must not count those hours twice. */
  step = hour - tally.counted;
  if (step > -LONGEST_STEP && step < HOURS_IN_DAY / 2)
    return;

  tally.age += step > LONGEST_STEP ? HOURS_IN_DAY : MAX (step, 0);
  if (tally.age >= LIFETIME)
    muster_bin_erase (deletion, NULL);
  else
    write_tally (folder, (Tally){ tally.age, hour });
}

gboolean
muster_bin_put (MusterBinKind kind, const char *path, GError **error)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autofree char *parent = build_kind_path (kind);
  g_autofree char *folder = g_strdup_printf ("%s/%" G_GINT64_FORMAT "-XXXXXX", parent, now);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = NULL;

  if (!is_taken (path))
    return TRUE;
  if (!muster_file_make_parents (folder, error))
    return FALSE;
  if (g_mkdtemp (folder) == NULL)
    return muster_file_fail (error, errno);

  target = g_build_filename (folder, name, NULL);
  if (!move (path, target, error))
    {
      g_rmdir (folder);
      return FALSE;
    }

  write_tally (folder, (Tally){ 0, count_hours (now) });
  return TRUE;
}

GPtrArray *
muster_bin_list (void)
{
  GPtrArray *deletions = g_ptr_array_new_with_free_func (free_deletion);

  for (MusterBinKind kind = 0; kind < MUSTER_N_BIN_KINDS; kind++)
    collect (deletions, kind);
  g_ptr_array_sort (deletions, compare_deletions);

  return deletions;
}

gboolean
muster_bin_restore (const MusterDeletion *deletion, GError **error)
{
  g_autofree char *folder = muster_file_build_data_path (kinds[deletion->kind].folder);
  g_autofree char *name = g_path_get_basename (deletion->path);
  g_autofree char *usual = g_build_filename (folder, name, NULL);
  g_autofree char *spare = muster_file_make_up_path (folder, kinds[deletion->kind].extension);

  if (!muster_file_make_parents (usual, error) ||
      !move (deletion->path, is_taken (usual) ? spare : usual, error))
    return FALSE;

  remove_emptied (deletion->path);
  return TRUE;
}

gboolean
muster_bin_erase (const MusterDeletion *deletion, GError **error)
{
  if (g_remove (deletion->path) != 0 && errno != ENOENT)
    return muster_file_fail (error, errno);

  remove_emptied (deletion->path);
  return TRUE;
}

void
muster_bin_expire (gint64 now)
{
  g_autoptr (GPtrArray) deletions = muster_bin_list ();

  for (guint i = 0; i < deletions->len; i++)
    grow_older (deletions->pdata[i], count_hours (now));
}
