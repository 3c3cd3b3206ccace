/* A battle's file: what it keeps, through crashes, full disks and other writers. */

#include "battle-samples.h"

#include "core/muster-error.h"
#include "games/muster-registry.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define N_KILLS 12
#define N_NOTES_EACH 40
#define AWKWARD_NOTE "“Ærø” \"\\ 🎲"
#define AWKWARD_COMMAND ("note text='" AWKWARD_NOTE "'")

static const char *program;

static char *
dup_contents (MusterBattleFile *file)
{
  return sample_read_path (muster_battle_file_get_path (file));
}

static const char *
get_note (MusterBattleFile *file, guint number)
{
  return muster_command_get (
      muster_battle_get_entry (muster_battle_file_get_battle (file), number)->command, "text");
}

/* As a process of its own: adds numbered notes, and reports each with a byte once it is done. */
static int
write_notes (const char *path, const char *name, const char *count)
{
  g_autoptr (MusterBattleFile) file = sample_open_battle (path);

  for (guint64 i = 0; i < g_ascii_strtoull (count, NULL, 10); i++)
    {
      g_autofree char *line = g_strdup_printf ("note text=%s%u", name, (guint) i);

      sample_do (file, line);
      g_assert_cmpint (write (STDOUT_FILENO, ".", 1), ==, 1);
    }

  return 0;
}

static GSubprocess *
start_writer (MusterBattleFile *file, const char *name, const char *count)
{
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "write",
                           muster_battle_file_get_path (file), name, count, NULL);
}

static gsize
await_notes (GSubprocess *writer, gsize count)
{
  g_autofree char *bytes = g_malloc (count);
  gsize n_read;

  g_assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (writer), bytes, count,
                                          &n_read, NULL, NULL));

  return n_read;
}

static void
test_sample (void)
{
  g_autoptr (MusterBattleFile) file =
      sample_open_battle (g_test_get_filename (G_TEST_DIST, "data", SAMPLE_BATTLE, NULL));
  MusterBattle *battle = muster_battle_file_get_battle (file);
  g_autofree char *status = muster_state_dup_status (muster_battle_get_state (battle));
  guint kinds = 0;

  for (guint i = 1; i <= sample_count_entries (file); i++)
    kinds |= 1U << muster_battle_get_entry (battle, i)->kind;
  for (guint kind = 0; muster_log_kinds[kind].id != NULL; kind++)
    g_assert_true (kinds & 1U << kind);

  g_assert_true (muster_battle_file_sniff (muster_battle_file_get_path (file)));
  g_assert_cmpstr (muster_battle_get_header (battle)->sources[0], ==, "army-v1.json");
  g_assert_null (muster_battle_get_header (battle)->armies[1]);
  g_assert_cmpint (sample_get_hits (file, "a1"), ==, 2);
  g_assert_cmpint (sample_get_hits (file, "a2"), ==, 1);
  g_assert_cmpint (sample_get_hits (file, "a3"), ==, 0);
  g_assert_cmpstr (status, ==, "A draw on time");
}

static void
test_round_trip (void)
{
  static const char *const lines[] = {
    "next",
    "hit unit=a1",
    "hit unit=b2",
    "undo",
    "redo",
    AWKWARD_COMMAND,
    "strike entry=2",
    "restore entry=2",
    "correct entry=3 unit=b1",
    "next-turn",
    "clock until=17:30",
    "rule id=terrain-cost value=2",
  };
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (MusterBattle) unsaved = NULL;
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  MusterBattle *battle = muster_battle_file_get_battle (file);

  sample_begin_battle (&header, NULL, NULL);
  unsaved = muster_battle_new (&header);
  g_assert_true (
      muster_state_equal (muster_battle_get_state (unsaved), muster_battle_get_state (battle)));
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    g_assert_true (muster_army_data_equal (muster_battle_get_header (unsaved)->armies[i],
                                           muster_battle_get_header (battle)->armies[i]));

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      sample_do (file, lines[i]);
      sample_assert_on_disk (file);
    }

  g_assert_cmpstr (get_note (file, 6), ==, AWKWARD_NOTE);
  g_assert_cmpint (sample_get_hits (file, "a1"), ==, 1);
  g_assert_cmpint (sample_get_hits (file, "b1"), ==, 1);
  g_assert_cmpint (sample_get_hits (file, "b2"), ==, 0);
}

static void
test_torn_at_every_byte (void)
{
  g_autoptr (MusterBattleFile) whole = sample_create_battle ();
  const char *path = muster_battle_file_get_path (whole);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  sample_do (whole, "hit unit=a1");
  before = dup_contents (whole);
  sample_do (whole, AWKWARD_COMMAND);
  after = dup_contents (whole);

  for (gsize length = strlen (before); length <= strlen (after); length++)
    {
      gboolean is_complete = length >= strlen (after) - 1;
      gboolean is_torn = length > strlen (before) && !is_complete;
      g_autofree char *part = g_strndup (after, length);
      g_autoptr (MusterBattleFile) file = NULL;

      sample_overwrite (path, part, length);
      file = sample_open_battle (path);
      g_assert_cmpuint (sample_count_entries (file), ==, 1 + is_complete);
      g_assert_cmpint (muster_battle_file_get_warning (file) != NULL, ==, is_torn);
      g_assert_false (sample_try (file, "hit unit=a99", NULL));
      sample_assert_file_holds (path, part);

      sample_do (file, "hit unit=a2");
      g_assert_cmpuint (sample_count_entries (file), ==, 2 + is_complete);
      sample_assert_on_disk (file);
    }
}

static void
test_killed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MusterBattleFile) first = sample_create_battle ();
  guint n_entries = 0;

  for (guint i = 0; i < N_KILLS; i++)
    {
      g_autoptr (GSubprocess) writer = start_writer (first, "n", "50000");
      gsize n_done = await_notes (writer, (gsize) g_rand_int_range (rand, 1, 10));
      g_autoptr (MusterBattleFile) file = NULL;

      g_usleep ((gulong) g_rand_int_range (rand, 0, 3000));
      g_subprocess_force_exit (writer);
      n_done += await_notes (writer, 50000);
      g_assert_true (g_subprocess_wait (writer, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (writer), ==, SIGKILL);

      /* The last may have been written, but not yet reported. */
      file = sample_open_battle (muster_battle_file_get_path (first));
      g_assert_cmpuint (sample_count_entries (file) - n_entries - n_done, <=, 1);
      n_entries = sample_count_entries (file);
    }
}

static void
test_two_writers (void)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  g_autoptr (GSubprocess) x = start_writer (file, "x", G_STRINGIFY (N_NOTES_EACH));
  g_autoptr (GSubprocess) y = start_writer (file, "y", G_STRINGIFY (N_NOTES_EACH));
  guint64 next[2] = { 0 };

  g_assert_true (g_subprocess_wait_check (x, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (y, NULL, NULL));
  g_assert_true (muster_battle_file_refresh (file, NULL));

  g_assert_cmpuint (sample_count_entries (file), ==, 2 * N_NOTES_EACH);
  for (guint i = 1; i <= 2 * N_NOTES_EACH; i++)
    g_assert_cmpuint (g_ascii_strtoull (get_note (file, i) + 1, NULL, 10), ==,
                      next[*get_note (file, i) - 'x']++);
}

static void
test_acts_on_the_latest (void)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  g_autoptr (MusterBattleFile) other = sample_open_battle (muster_battle_file_get_path (file));

  sample_do (other, "hit unit=a1");
  sample_do (file, "undo");
  g_assert_false (sample_try (other, "undo", NULL));
  g_assert_cmpint (sample_get_hits (other, "a1"), ==, 0);
  sample_assert_on_disk (other);
}

static void
test_full_disk (void)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  g_autofree char *before = dup_contents (file);
  g_autoptr (GError) error = NULL;
  struct rlimit old;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &old));
  g_assert_no_errno (
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (before) + 20, old.rlim_max }));
  sample_try (file, "hit unit=a1", &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &old));

  g_assert_nonnull (error);
  assert_contains (error->message, "battle.jsonl: ");
  g_assert_cmpint (sample_get_hits (file, "a1"), ==, 0);
  sample_assert_file_holds (muster_battle_file_get_path (file), before);
  sample_do (file, "hit unit=a1");
  sample_assert_on_disk (file);
}

static void
test_size_limit (void)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  const char *path = muster_battle_file_get_path (file);
  g_autofree char *start = dup_contents (file);
  g_autofree char *full = g_strnfill (MUSTER_MAX_BATTLE_SIZE + 1, ' ');
  g_autoptr (GError) error = NULL;

  *g_stpcpy (full, start) = ' ';
  sample_overwrite (path, full, MUSTER_MAX_BATTLE_SIZE - 10);
  g_assert_false (sample_try (file, "hit unit=a1", &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE);
  g_clear_error (&error);
  sample_assert_on_disk (file);

  sample_overwrite (path, full, MUSTER_MAX_BATTLE_SIZE + 1);
  g_assert_null (muster_battle_file_open (path, &error));
  assert_contains (error->message, "larger than 32 MB");
}

static void
test_deleted_or_shortened (void)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  g_autofree char *path = g_strdup (muster_battle_file_get_path (file));
  g_autofree char *older = dup_contents (file);
  g_autoptr (GError) error = NULL;

  sample_do (file, "hit unit=a1");
  g_assert_no_errno (g_unlink (path));
  g_assert_false (muster_battle_file_refresh (file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_clear_error (&error);
  sample_do (file, "hit unit=a2");
  sample_assert_on_disk (file);

  sample_overwrite (path, older, strlen (older));
  g_assert_false (muster_battle_file_refresh (file, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_CHANGED_OUTSIDE);
  sample_assert_file_holds (path, older);
  sample_do (file, "hit unit=a3");

  g_assert_cmpstr (muster_battle_file_get_path (file), ==, path);
  g_assert_cmpuint (sample_count_entries (file), ==, 3);
  sample_assert_on_disk (file);
}

static void
test_replaced_by_newer (void)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  g_autofree char *path = g_strdup (muster_battle_file_get_path (file));
  g_autofree char *contents = dup_contents (file);
  g_autofree char *copy_path = sample_write ("copy.jsonl", contents, -1);
  g_autoptr (MusterBattleFile) copy = sample_open_battle (copy_path);

  sample_do (copy, "hit unit=a1");
  g_assert_no_errno (g_rename (copy_path, path));
  sample_do (file, "hit unit=a2");

  g_assert_cmpstr (muster_battle_file_get_path (file), ==, path);
  g_assert_cmpint (sample_get_hits (file, "a1"), ==, 1);
  sample_assert_on_disk (file);
}

/* @data follows the first line in the file that takes the place of a battle with one entry. */
static void
test_replaced_by_other (gconstpointer data)
{
  g_autoptr (MusterBattleFile) file = sample_create_battle ();
  g_autofree char *path = g_strdup (muster_battle_file_get_path (file));
  g_autofree char *start = dup_contents (file);
  g_autofree char *other = g_strconcat (start, data, NULL);

  sample_do (file, "hit unit=a1");
  sample_overwrite (path, other, strlen (other));
  sample_do (file, "hit unit=a2");

  g_assert_cmpstr (muster_battle_file_get_path (file), !=, path);
  g_assert_cmpuint (sample_count_entries (file), ==, 2);
  sample_assert_file_holds (path, other);
  sample_assert_on_disk (file);
}

int
main (int argc, char **argv)
{
  program = argv[0];
  if (argc == 5 && g_str_equal (argv[1], "write"))
    {
      muster_init ();
      return write_notes (argv[2], argv[3], argv[4]);
    }

  test_init (&argc, &argv);

  g_test_add_func ("/battle-file/sample", test_sample);
  g_test_add_func ("/battle-file/round-trip", test_round_trip);
  g_test_add_func ("/battle-file/torn-at-every-byte", test_torn_at_every_byte);
  g_test_add_func ("/battle-file/killed", test_killed);
  g_test_add_func ("/battle-file/two-writers", test_two_writers);
  g_test_add_func ("/battle-file/acts-on-the-latest", test_acts_on_the_latest);
  g_test_add_func ("/battle-file/full-disk", test_full_disk);
  g_test_add_func ("/battle-file/size-limit", test_size_limit);
  g_test_add_func ("/battle-file/deleted-or-shortened", test_deleted_or_shortened);
  g_test_add_func ("/battle-file/replaced/by-newer", test_replaced_by_newer);
  g_test_add_data_func ("/battle-file/replaced/by-other",
                        "{\"kind\": \"action\", \"time\": 1, \"command\": \"note\"}\n",
                        test_replaced_by_other);
  g_test_add_data_func ("/battle-file/replaced/by-rubbish", "rubbish\n", test_replaced_by_other);

  return g_test_run ();
}
