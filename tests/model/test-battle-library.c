/* The library of battles, beside other programs that use its folder. */

#include "battle-samples.h"

#include "storage/muster-file.h"
#include "storage/muster-library.h"

#include <glib/gstdio.h>

#define IO_COUNTS "/proc/self/io"

static MusterBattleLibrary *
load_battles (void)
{
  MusterBattleLibrary *battles = muster_battle_library_new ();

  muster_battle_library_load (battles);
  spin_until (muster_battle_library_is_loaded (battles));

  return battles;
}

static guint
count_items (MusterBattleLibrary *battles)
{
  return g_list_model_get_n_items (muster_battle_library_get_items (battles));
}

static MusterBattleFile *
create (MusterBattleLibrary *battles, const char *source_a, const char *source_b)
{
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (GError) error = NULL;
  MusterBattleFile *file;

  sample_begin_battle (&header, source_a, source_b);
  file = muster_battle_library_create (battles, &header, &error);
  g_assert_no_error (error);

  return file;
}

static MusterBattleItem *
get_item (MusterBattleLibrary *battles, MusterBattleFile *file)
{
  return muster_battle_library_lookup (battles, muster_battle_file_get_path (file));
}

static void
do_elsewhere (const char *path, const char *line)
{
  g_autoptr (MusterBattleFile) file = sample_open_battle (path);

  sample_do (file, line);
}

static void
test_resumes (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, "ours.json", NULL);
  g_autofree char *title =
      muster_state_dup_title (muster_battle_get_state (muster_battle_file_get_battle (file)));
  g_autoptr (MusterBattleFile) same =
      muster_battle_library_open (battles, muster_battle_file_get_path (file), NULL);
  g_autoptr (MusterBattleLibrary) later = NULL;
  MusterBattleItem *item;

  g_assert_true (same == file);
  sample_do (file, "next-turn");
  assert_contains (muster_battle_item_get_status (get_item (battles, file)), "Turn 1");

  later = load_battles ();
  item = get_item (later, file);
  g_assert_cmpuint (count_items (later), ==, 1);
  g_assert_null (muster_battle_item_get_problem (item));
  g_assert_false (muster_battle_item_is_over (item));
  g_assert_cmpstr (muster_battle_item_get_title (item), ==, title);
  assert_contains (muster_battle_item_get_status (item), "Turn 1");
  g_assert_cmpint (muster_battle_item_find_side (item, "ours.json"), ==, MUSTER_SIDE_A);
  g_assert_cmpint (muster_battle_item_get_last_played (item), ==,
                   muster_battle_get_entry (muster_battle_file_get_battle (file), 1)->time);
}

static void
test_follows_the_folder (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autofree char *path = muster_file_build_data_path ("battles/any name.jsonl");
  g_autofree char *sample = sample_read (SAMPLE_BATTLE);
  MusterBattleItem *item;

  sample_overwrite (path, "rubbish\n", strlen ("rubbish\n"));
  spin_until (count_items (battles) == 1);
  item = muster_battle_library_lookup (battles, path);
  g_assert_cmpstr (muster_battle_item_get_title (item), ==, "any name.jsonl");
  assert_contains (muster_battle_item_get_problem (item), "Line 1");

  sample_overwrite (path, sample, strlen (sample));
  spin_until (muster_battle_item_is_over (item));
  g_assert_null (muster_battle_item_get_problem (item));
  do_elsewhere (path, "reopen");
  spin_until (!muster_battle_item_is_over (item));

  g_assert_no_errno (g_unlink (path));
  spin_until (count_items (battles) == 0);
}

static void
test_open_battle_follows (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, NULL, NULL);
  const char *path = muster_battle_file_get_path (file);
  guint n_changes = 0;

  g_signal_connect_swapped (muster_battle_file_get_battle (file), "changed",
                            G_CALLBACK (sample_count), &n_changes);
  do_elsewhere (path, "hit unit=a1");
  spin_until (n_changes == 1);
  g_assert_cmpint (sample_get_hits (file, "a1"), ==, 1);

  g_assert_no_errno (g_unlink (path));
  spin_until (count_items (battles) == 0);
  sample_do (file, "hit unit=a2");
  spin_until (count_items (battles) == 1);
  sample_assert_on_disk (file);
}

static guint64
count_bytes_read (void)
{
  g_autofree char *counts = sample_read_path (IO_COUNTS);

  return g_ascii_strtoull (counts + strlen ("rchar:"), NULL, 10);
}

static void
test_own_writes_are_not_read (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, NULL, NULL);
  g_autofree char *contents = sample_read_path (muster_battle_file_get_path (file));
  g_autofree char *marker = muster_file_build_data_path ("battles/marker.jsonl");
  guint64 before;

  if (!g_file_test (IO_COUNTS, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("This kernel does not count what a process reads");
      return;
    }

  sample_do (file, "hit unit=a1");
  before = count_bytes_read ();
  sample_do (file, "hit unit=a2");
  /* Once the library has seen this file, it has dealt with the changes before it. */
  sample_overwrite (marker, "", 0);
  spin_until (count_items (battles) == 2);
  g_assert_cmpuint (count_bytes_read () - before, <, strlen (contents));
}

static void
test_conflict_keeps_both (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, NULL, NULL);
  g_autofree char *path = g_strdup (muster_battle_file_get_path (file));
  g_autofree char *sample = sample_read (SAMPLE_BATTLE);
  MusterBattleItem *item = get_item (battles, file);
  guint n_moves = 0;

  g_signal_connect_swapped (file, "moved", G_CALLBACK (sample_count), &n_moves);
  sample_do (file, "hit unit=a1");
  sample_overwrite (path, sample, strlen (sample));
  spin_until (count_items (battles) == 2);

  g_assert_cmpuint (n_moves, ==, 1);
  g_assert_true (get_item (battles, file) == item);
  g_assert_cmpstr (muster_battle_item_get_path (item), ==, muster_battle_file_get_path (file));
  sample_assert_file_holds (path, sample);
  sample_assert_on_disk (file);
}

static void
test_from_elsewhere (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) outside = sample_create_battle ();
  const char *path = muster_battle_file_get_path (outside);
  g_autoptr (MusterBattleFile) file = muster_battle_library_open (battles, path, NULL);
  g_autoptr (MusterRecord) record = muster_battle_library_dup_record (battles, "lombards.json");
  MusterBattleItem *item = get_item (battles, file);

  g_assert_true (muster_battle_item_is_outside (item));
  g_assert_cmpuint (record->battles->len, ==, 0);
  sample_do (outside, "hit unit=a1");
  spin_until (sample_get_hits (file, "a1") == 1);

  muster_battle_library_remove (battles, item);
  g_assert_true (muster_battle_library_purge (battles, item, NULL));
  g_assert_cmpuint (count_items (battles), ==, 0);
  sample_assert_on_disk (file);
}

static void
test_remove (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, NULL, NULL);
  g_autoptr (MusterBattleItem) item = g_object_ref (get_item (battles, file));

  muster_battle_library_remove (battles, item);
  g_assert_cmpuint (count_items (battles), ==, 0);
  g_assert_true (muster_battle_library_restore (battles, item));
  g_assert_true (muster_battle_library_purge (battles, item, NULL));
  g_assert_cmpuint (count_items (battles), ==, 1);
  sample_assert_on_disk (file);

  muster_battle_library_remove (battles, item);
  muster_battle_library_flush (battles);
  g_assert_false (g_file_test (muster_battle_item_get_path (item), G_FILE_TEST_EXISTS));
  g_assert_false (muster_battle_library_restore (battles, item));
}

static void
test_record (void)
{
  static const char *const played[][3] = {
    { "ours.json", NULL, "end by=time winner=a" },
    { "theirs.json", "ours.json", "end by=concession winner=b" },
    { "ours.json", "theirs.json", "end by=agreement winner=draw" },
    { "theirs.json", "ours.json", "end by=time winner=a" },
    { "ours.json", NULL, "next" },
    { "theirs.json", NULL, "end by=time winner=a" },
  };
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterRecord) record = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (played); i++)
    {
      g_autoptr (MusterBattleFile) file = create (battles, played[i][0], played[i][1]);

      sample_do (file, played[i][2]);
    }

  record = muster_battle_library_dup_record (battles, "ours.json");
  g_assert_cmpuint (record->won, ==, 2);
  g_assert_cmpuint (record->drawn, ==, 1);
  g_assert_cmpuint (record->lost, ==, 1);
  g_assert_cmpuint (record->battles->len, ==, 5);
}

static void
test_record_after_conflict (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, "ours.json", NULL);
  g_autofree char *path = g_strdup (muster_battle_file_get_path (file));
  g_autofree char *synced = g_strconcat (path, ".sync", NULL);
  g_autofree char *start = NULL;
  g_autoptr (MusterRecord) record = NULL;

  g_assert_true (g_file_get_contents (path, &start, NULL, NULL));
  sample_overwrite (synced, start, strlen (start));
  do_elsewhere (synced, "end by=concession winner=a");
  sample_do (file, "end by=time winner=a");
  g_assert_no_errno (g_rename (synced, path));
  spin_until (count_items (battles) == 2);

  record = muster_battle_library_dup_record (battles, "ours.json");
  g_assert_cmpuint (record->won, ==, 1);
  g_assert_cmpuint (record->battles->len, ==, 1);
}

static void
test_record_follows_the_later_copy (void)
{
  g_autoptr (MusterBattleLibrary) battles = load_battles ();
  g_autoptr (MusterBattleFile) file = create (battles, "ours.json", NULL);
  g_autofree char *copy = muster_file_build_data_path ("battles/0 conflicted copy.jsonl");
  g_autofree char *start = NULL;
  g_autoptr (MusterRecord) record = NULL;

  g_assert_true (g_file_get_contents (muster_battle_file_get_path (file), &start, NULL, NULL));
  sample_overwrite (copy, start, strlen (start));
  spin_until (count_items (battles) == 2);
  sample_do (file, "end by=time winner=b");

  record = muster_battle_library_dup_record (battles, "ours.json");
  g_assert_cmpuint (record->lost, ==, 1);
  g_assert_cmpuint (record->battles->len, ==, 1);
}

static void
test_outlives_its_army (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterLibrary) library = muster_library_new (player);
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b2': 3");
  MusterEntry *entry = muster_library_add (library, army);
  MusterBattleHeader header = { .armies = { muster_army_data_ref (army) },
                                .sources = {
                                    g_path_get_basename (muster_entry_get_path (entry)) } };
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (MusterBattleFile) again = NULL;
  g_autofree char *before = NULL;

  g_assert_true (muster_battle_header_begin (&header, NULL, NULL, NULL));
  file = muster_battle_library_create (muster_library_get_battles (library), &header, NULL);
  before = sample_read_path (muster_battle_file_get_path (file));

  muster_army_set_name (muster_entry_get_army (entry), "Renamed");
  muster_army_set_purchase (muster_entry_get_army (entry),
                            muster_list_find_slot (army->list, "b2")->index, 0);
  g_assert_null (muster_library_flush (library));
  muster_library_remove (library, entry);
  g_assert_true (muster_library_purge (library, entry, NULL));

  sample_assert_file_holds (muster_battle_file_get_path (file), before);
  again = sample_open_battle (muster_battle_file_get_path (file));
  g_assert_true (muster_army_data_equal (
      muster_battle_get_header (muster_battle_file_get_battle (again))->armies[0], army));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/battle-library/resumes", test_resumes);
  g_test_add_func ("/battle-library/follows-the-folder", test_follows_the_folder);
  g_test_add_func ("/battle-library/open-battle-follows", test_open_battle_follows);
  g_test_add_func ("/battle-library/own-writes-are-not-read", test_own_writes_are_not_read);
  g_test_add_func ("/battle-library/conflict-keeps-both", test_conflict_keeps_both);
  g_test_add_func ("/battle-library/from-elsewhere", test_from_elsewhere);
  g_test_add_func ("/battle-library/remove", test_remove);
  g_test_add_func ("/battle-library/record", test_record);
  g_test_add_func ("/battle-library/record-after-conflict", test_record_after_conflict);
  g_test_add_func ("/battle-library/record-follows-the-later-copy",
                   test_record_follows_the_later_copy);
  g_test_add_func ("/battle-library/outlives-its-army", test_outlives_its_army);

  return g_test_run ();
}
