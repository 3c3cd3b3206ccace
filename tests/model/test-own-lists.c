/* The player's own lists, beside other programs that use their folder. */

#include "samples.h"

#include "storage/muster-army-file.h"
#include "storage/muster-bin.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-library.h"
#include "storage/muster-list-json.h"

#define UUID "6f1c1d0e-3b1a-4c55-9a40-0c2d5e7f8a91"
#define ID "user/" UUID

static MusterList *
new_list (const char *id, const char *name, int cost)
{
  g_autoptr (JsonObject) json = muster_list_to_json (muster_catalogue_lookup (LOMBARDS));

  json_object_set_string_member (json, "id", id);
  json_object_set_string_member (json, "name", name);
  json_object_set_int_member (muster_json_find_item (json, "bonus", "b3", NULL), "cost", cost);

  return muster_list_from_json (json, NULL);
}

static void
put (MusterOwnLists *lists, const char *id, const char *name, int cost)
{
  g_autoptr (MusterList) list = new_list (id, name, cost);

  g_assert_true (muster_own_lists_put (lists, list, NULL));
}

static char *
build_path (const char *file)
{
  g_autofree char *folder = muster_file_build_data_path ("lists");

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, file, NULL);
}

static void
write_outside (const char *file, const char *id, const char *name, int cost)
{
  g_autoptr (MusterList) list = new_list (id, name, cost);
  g_autofree char *path = build_path (file);

  g_assert_true (g_file_set_contents (path, list->json, -1, NULL));
}

/* Compares the names with those on the disk. */
static void
assert_names (const char *expected)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (GPtrArray) all = muster_own_lists_get_all (lists);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    g_string_append_printf (names, "%s;", ((const MusterList *) all->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_put_and_remove (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autofree char *path = build_path (UUID ".json");
  guint n_changes = 0;

  g_signal_connect_swapped (lists, "changed", G_CALLBACK (sample_count), &n_changes);
  put (lists, ID, "Beta", 8);
  put (lists, "user/../../escape", "Alpha", 8);
  put (lists, ID, "Gamma", 8);
  put (lists, ID, "Gamma", 8);
  g_assert_cmpuint (n_changes, ==, 3);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  assert_names ("Alpha;Gamma;");

  g_assert_true (muster_own_lists_remove (lists, ID, NULL));
  g_assert_null (muster_own_lists_lookup (lists, ID));
  g_assert_false (muster_own_lists_put (lists, muster_catalogue_lookup (LOMBARDS), NULL));
  assert_names ("Alpha;");
}

static void
test_bad_files_are_left_alone (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autofree char *path = build_path (UUID ".json");
  g_autoptr (GPtrArray) problems = NULL;

  g_assert_true (g_file_set_contents (path, "{\"format\": ", -1, NULL));
  write_outside ("impostor.json", LOMBARDS, "Impostor", 1);
  write_outside ("twin-1.json", "user/twin", "First", 8);
  write_outside ("twin-2.json", "user/twin", "Second", 8);

  problems = muster_own_lists_get_problems (lists);
  g_assert_cmpuint (problems->len, ==, 3);
  assert_contains ((const char *) problems->pdata[0], path);
  assert_contains ((const char *) problems->pdata[1], "impostor.json");
  assert_contains ((const char *) problems->pdata[2], "twin-2.json");
  g_assert_true (muster_own_lists_find_latest (lists, LOMBARDS) ==
                 muster_catalogue_lookup (LOMBARDS));

  put (lists, ID, "Mine", 8);
  sample_assert_file_holds (path, "{\"format\": ");
  assert_names ("First;Mine;");
}

static void
test_conflict_keeps_both (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  guint n_conflicts = 0;

  write_outside ("any name.json", ID, "First", 8);
  g_signal_connect_swapped (lists, "conflict", G_CALLBACK (sample_count), &n_conflicts);
  put (lists, ID, "Second", 8);
  g_assert_cmpuint (n_conflicts, ==, 0);

  write_outside ("any name.json", ID, "Theirs", 9);
  put (lists, ID, "Mine", 7);
  g_assert_cmpuint (n_conflicts, ==, 1);
  g_assert_cmpstr (muster_own_lists_lookup (lists, ID)->name, ==, "Mine");
  assert_names ("Mine;Theirs (changed outside Muster);");
}

/* Were the twin left, it would stand in for the list, and Undo would write over it. */
static void
test_twins_are_removed_together (void)
{
  g_autoptr (MusterOwnLists) lists = muster_own_lists_new ();
  g_autoptr (GPtrArray) deletions = NULL;

  write_outside (UUID ".json", ID, "Mine", 8);
  write_outside (UUID ".sync-conflict-1.json", ID, "Theirs", 9);
  g_assert_true (muster_own_lists_remove (lists, ID, NULL));
  assert_names ("");

  put (lists, ID, "Mine", 8);
  deletions = muster_bin_list ();
  g_assert_cmpuint (deletions->len, ==, 2);
}

static gboolean
warns_of_origin (MusterEntry *entry)
{
  const GPtrArray *findings = muster_army_get_verdict (muster_entry_get_army (entry))->findings;

  for (guint i = 0; i < findings->len; i++)
    if (((const MusterFinding *) findings->pdata[i])->kind == &muster_finding_list_origin)
      return TRUE;

  return FALSE;
}

static void
test_armies_follow_their_list (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterLibrary) library = muster_library_new (player);
  g_autoptr (MusterList) list = new_list (ID, "Mine", 8);
  g_autoptr (MusterArmyData) army =
      muster_army_data_new (list, muster_player_get_rules (player, list->game));
  MusterEntry *entry;

  write_outside ("mine.json", ID, "Mine", 8);
  muster_library_load (library);
  spin_until (muster_library_is_loaded (library));
  entry = muster_library_add (library, army);
  g_assert_true (muster_entry_flush (entry));
  g_assert_false (warns_of_origin (entry));

  write_outside ("mine.json", ID, "Mine", 9);
  spin_until (warns_of_origin (entry));
  g_assert_cmpint (muster_list_get_origin (list), ==, MUSTER_ORIGIN_DIFFERS);

  put (muster_library_get_lists (library), ID, "Mine", 8);
  g_assert_false (warns_of_origin (entry));

  g_assert_true (muster_own_lists_remove (muster_library_get_lists (library), ID, NULL));
  g_assert_true (warns_of_origin (entry));
  g_assert_cmpint (muster_list_get_origin (list), ==, MUSTER_ORIGIN_ELSEWHERE);
}

static gpointer
find_origin (gpointer list)
{
  return muster_list_get_origin (list) == MUSTER_ORIGIN_CATALOGUE ? list : NULL;
}

static void
test_origin_without_a_store (void)
{
  g_autoptr (MusterList) first = new_list (ID, "First", 8);
  g_autoptr (MusterList) second = new_list ("user/second", "Second", 8);
  GThread *thread;

  write_outside ("a.json", ID, "First", 8);
  write_outside ("b.json", "user/second", "Renamed", 8);
  thread = g_thread_new ("origin", find_origin, first);
  g_assert_cmpint (muster_list_get_origin (second), ==, MUSTER_ORIGIN_REWORDED);
  g_assert_nonnull (g_thread_join (thread));
}

static void
test_origin_in_utf16 (void)
{
  g_autoptr (MusterList) list = new_list (ID, "Mine", 8);
  g_autofree char *path = build_path ("mine.json");
  gsize size;
  g_autofree char *text = g_convert (list->json, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

  g_assert_true (g_file_set_contents (path, text, (gssize) size, NULL));
  g_assert_cmpint (muster_list_get_origin (list), ==, MUSTER_ORIGIN_CATALOGUE);
}

static void
test_origin_with_escapes (void)
{
  g_autoptr (MusterList) list = new_list ("user/club/mine", "Mine", 8);
  g_autofree char *path = build_path ("mine.json");
  g_autoptr (GString) text = g_string_new (list->json);

  g_string_replace (text, "/", "\\/", 0);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  g_assert_cmpint (muster_list_get_origin (list), ==, MUSTER_ORIGIN_CATALOGUE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/own-lists/put-and-remove", test_put_and_remove);
  g_test_add_func ("/own-lists/bad-files-are-left-alone", test_bad_files_are_left_alone);
  g_test_add_func ("/own-lists/conflict-keeps-both", test_conflict_keeps_both);
  g_test_add_func ("/own-lists/armies-follow-their-list", test_armies_follow_their_list);
  g_test_add_func ("/own-lists/origin-without-a-store", test_origin_without_a_store);
  g_test_add_func ("/own-lists/origin-in-utf16", test_origin_in_utf16);
  g_test_add_func ("/own-lists/origin-with-escapes", test_origin_with_escapes);
  g_test_add_func ("/own-lists/twins-are-removed-together", test_twins_are_removed_together);

  return g_test_run ();
}
