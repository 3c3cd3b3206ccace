/* The library of armies, beside other programs that use its folder. */

#include "samples.h"

#include "storage/muster-army-file.h"
#include "storage/muster-file.h"
#include "storage/muster-library.h"

#include <glib/gstdio.h>

static MusterLibrary *
load_library (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  MusterLibrary *library = muster_library_new (player);

  muster_library_load (library);
  spin_until (muster_library_is_loaded (library));

  return library;
}

static guint
count_entries (MusterLibrary *library)
{
  return g_list_model_get_n_items (muster_library_get_entries (library));
}

static MusterEntry *
add_saved (MusterLibrary *library, const char *name)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  MusterEntry *entry;

  muster_text_assign (&army->name, name);
  entry = muster_library_add_own (library, army);
  g_assert_true (muster_entry_flush (entry));

  return entry;
}

static void
write_outside (const char *path, const char *name)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "'b3': 1");

  muster_text_assign (&army->name, name);
  g_assert_true (muster_army_file_save (army, path, NULL));
}

static gboolean
file_has_name (const char *path, const char *name)
{
  g_autoptr (MusterArmyData) army = muster_army_file_load (path, NULL);

  return army != NULL && g_str_equal (army->name, name);
}

static void
test_saves_by_itself (void)
{
  g_autoptr (MusterLibrary) library = load_library ();
  MusterEntry *entry = add_saved (library, "First");

  muster_army_set_name (muster_entry_get_army (entry), "Second");
  spin_until (file_has_name (muster_entry_get_path (entry), "Second"));

  /* The last of many edits is the one that stays, whichever writes were under way. */
  for (int i = 0; i <= 300; i++)
    {
      g_autofree char *name = g_strdup_printf ("Name %d", i);

      muster_army_set_name (muster_entry_get_army (entry), name);
      g_main_context_iteration (NULL, FALSE);
      g_usleep (1000);
    }
  g_assert_null (muster_library_flush (library));
  g_assert_true (file_has_name (muster_entry_get_path (entry), "Name 300"));
  g_assert_cmpuint (count_entries (library), ==, 1);
}

static void
test_follows_folder (void)
{
  g_autoptr (MusterLibrary) library = load_library ();
  g_autofree char *added = muster_file_build_data_path ("armies/any name.JSON");
  MusterEntry *entry = add_saved (library, "Mine");
  MusterArmy *army = muster_entry_get_army (entry);

  write_outside (muster_entry_get_path (entry), "Synced");
  spin_until (g_str_equal (muster_entry_get_name (entry), "Synced"));
  g_assert_cmpstr (muster_entry_get_size (entry), ==, "8/75");
  muster_army_undo (army);
  g_assert_cmpstr (muster_entry_get_name (entry), ==, "Mine");

  write_outside (added, "Added");
  spin_until (count_entries (library) == 2);
  g_assert_no_errno (g_unlink (added));
  spin_until (count_entries (library) == 1);
  g_assert_null (muster_library_flush (library));
}

static void
test_conflict_keeps_both (void)
{
  g_autoptr (MusterLibrary) library = load_library ();
  MusterEntry *entry = add_saved (library, "Mine");
  g_autofree char *old_path = g_strdup (muster_entry_get_path (entry));

  muster_army_set_name (muster_entry_get_army (entry), "Edited");
  write_outside (old_path, "Theirs");
  g_assert_null (muster_library_flush (library));

  g_assert_true (file_has_name (old_path, "Theirs"));
  g_assert_true (file_has_name (muster_entry_get_path (entry), "Edited"));
  g_assert_cmpuint (count_entries (library), ==, 2);
}

static void
test_broken_file_is_left_alone (void)
{
  g_autoptr (MusterLibrary) library = load_library ();
  MusterEntry *entry = add_saved (library, "Mine");
  g_autofree char *old_path = g_strdup (muster_entry_get_path (entry));

  g_assert_true (g_file_set_contents (old_path, "{oops", -1, NULL));
  spin_until (muster_entry_get_read_problem (entry) != NULL);
  muster_army_set_name (muster_entry_get_army (entry), "Edited");
  g_assert_null (muster_library_flush (library));

  sample_assert_file_holds (old_path, "{oops");
  g_assert_true (file_has_name (muster_entry_get_path (entry), "Edited"));
  g_assert_null (muster_entry_get_read_problem (entry));
}

static void
test_identity (void)
{
  g_autoptr (MusterLibrary) library = load_library ();
  g_autoptr (MusterArmyData) rival = test_new_army (LOMBARDS, "");
  MusterEntry *own = add_saved (library, "Mine");
  g_autoptr (MusterArmyData) locked = muster_army_data_submit (muster_entry_get_data (own), NULL);
  MusterEntry *submitted = muster_library_add (library, locked);
  MusterEntry *theirs;

  muster_text_assign (&rival->player, "A. Rival");
  theirs = muster_library_add (library, rival);
  muster_library_set_identity (library, "A. Plyer", "The Club");
  muster_library_set_identity (library, "A. Player", "The Club");

  g_assert_cmpstr (muster_entry_get_data (own)->player, ==, "A. Player");
  g_assert_cmpstr (muster_entry_get_data (add_saved (library, "New"))->club, ==, "The Club");
  g_assert_cmpstr (muster_entry_get_data (theirs)->player, ==, "A. Rival");
  g_assert_cmpstr (muster_entry_get_data (submitted)->player, ==, "");
  g_assert_null (muster_library_flush (library));
}

static void
test_names_are_unique (void)
{
  g_autoptr (MusterLibrary) library = load_library ();
  g_autofree char *longest = g_strnfill (MUSTER_MAX_NAME_LENGTH, 'x');
  MusterEntry *entry;

  add_saved (library, "Host");
  g_assert_cmpstr (muster_entry_get_name (add_saved (library, "Host")), ==, "Host (2)");
  g_assert_cmpstr (muster_entry_get_name (add_saved (library, "Host (2)")), ==, "Host (3)");

  add_saved (library, longest);
  entry = add_saved (library, longest);
  g_assert_true (file_has_name (muster_entry_get_path (entry), muster_entry_get_name (entry)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/library/saves-by-itself", test_saves_by_itself);
  g_test_add_func ("/library/follows-folder", test_follows_folder);
  g_test_add_func ("/library/conflict-keeps-both", test_conflict_keeps_both);
  g_test_add_func ("/library/broken-file-is-left-alone", test_broken_file_is_left_alone);
  g_test_add_func ("/library/identity", test_identity);
  g_test_add_func ("/library/names-are-unique", test_names_are_unique);

  return g_test_run ();
}
