#include "stores.h"

#include "storage/muster-file.h"
#include "storage/muster-recovery.h"

#define HOUR ((gint64) 3600)
#define DAY (24 * HOUR)

static MusterLibrary *
open_library (void)
{
  return MUSTER_LIBRARY (store_get_kind ("army")->open ());
}

static void
save (const char *name, int mark)
{
  g_autoptr (GObject) store = store_get_kind (name)->open ();

  store_save (store_get_kind (name), store, mark);
}

static guint
count_deletions (void)
{
  g_autoptr (GPtrArray) deletions = muster_bin_list ();

  return deletions->len;
}

/* Its last edit has not been written yet. Returns the time. */
static gint64
delete_army (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  MusterEntry *entry = muster_library_add (library, army);

  muster_army_set_name (muster_entry_get_army (entry), "mark-1");
  muster_library_remove (library, entry);
  g_assert_null (muster_library_flush (library));

  return g_get_real_time () / G_USEC_PER_SEC;
}

static void
delete_list_and_event (MusterLibrary *library)
{
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (muster_library_get_lists (library));
  g_autoptr (GPtrArray) events = muster_events_get_all (muster_library_get_events (library));

  g_assert_true (muster_own_lists_remove (muster_library_get_lists (library),
                                          ((MusterList *) lists->pdata[0])->id, NULL));
  g_assert_true (muster_events_remove (muster_library_get_events (library),
                                       ((MusterEvent *) events->pdata[0])->id, NULL));
}

static void
test_restore (void)
{
  static const char *const names[] = { "army", "battle", "list", "event" };
  g_autoptr (MusterLibrary) library = open_library ();
  MusterBattleLibrary *battles = muster_library_get_battles (library);
  g_autofree char *path = muster_file_build_data_path ("battles/battle.jsonl");
  g_autoptr (GPtrArray) deletions = NULL;
  g_autoptr (GPtrArray) files = NULL;

  for (guint i = 1; i < G_N_ELEMENTS (names); i++)
    save (names[i], 1);
  delete_army ();
  delete_list_and_event (library);
  g_object_unref (muster_battle_library_open (battles, path, NULL));
  muster_battle_library_remove (battles, muster_battle_library_lookup (battles, path));
  muster_library_flush (library);

  deletions = muster_bin_list ();
  g_assert_cmpuint (deletions->len, ==, G_N_ELEMENTS (names));
  for (guint i = 0; i < deletions->len; i++)
    {
      const MusterDeletion *deletion = deletions->pdata[i];
      g_autofree char *name = muster_recovery_dup_name (library, deletion);

      assert_contains (name, deletion->kind == MUSTER_BIN_BATTLE ? " v " : "mark-1");
      g_assert_true (muster_recovery_restore (library, deletion, NULL));
      g_assert_cmpint (store_read (store_get_kind (names[deletion->kind])), ==, 1);
    }

  files = store_list_files ();
  g_assert_cmpuint (files->len, ==, G_N_ELEMENTS (names));
}

/* With the mark 1 they are back as they were, and with another they are rivals. */
static void
test_id_is_taken (gconstpointer mark)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (MusterLibrary) later = open_library ();
  g_autoptr (GPtrArray) deletions = NULL;

  save ("list", 1);
  save ("event", 1);
  delete_list_and_event (library);
  save ("list", GPOINTER_TO_INT (mark));
  save ("event", GPOINTER_TO_INT (mark));

  deletions = muster_bin_list ();
  for (guint i = 0; i < deletions->len; i++)
    {
      g_autofree char *name = muster_recovery_dup_name (later, deletions->pdata[i]);

      g_assert_cmpstr (name, ==, GPOINTER_TO_INT (mark) == 1 ? NULL : "mark-1");
      g_assert_false (muster_recovery_restore (later, deletions->pdata[i], NULL));
    }
  g_assert_cmpuint (count_deletions (), ==, 2);
}

static void
test_name_is_taken (void)
{
  g_autofree char *path = sample_write ("armies/army.json", "old", -1);
  g_autoptr (GPtrArray) deletions = NULL;
  g_autoptr (GPtrArray) files = NULL;

  g_assert_true (muster_bin_put (MUSTER_BIN_ARMY, path, NULL));
  g_free (sample_write ("armies/army.json", "new", -1));
  deletions = muster_bin_list ();
  g_assert_true (muster_bin_restore (deletions->pdata[0], NULL));

  sample_assert_file_holds (path, "new");
  files = store_list_files ();
  g_assert_cmpuint (files->len, ==, 2);
}

/* Starts Muster every @step until the bin is empty, and returns how long that took. */
static gint64
outlast (gint64 now, gint64 step)
{
  gint64 waited = 0;

  while (count_deletions () > 0 && waited < 100 * DAY)
    {
      waited += step;
      muster_bin_expire (now + waited);
    }

  return waited;
}

static void
test_expiry (void)
{
  g_autoptr (GPtrArray) files = NULL;

  g_assert_cmpint (outlast (delete_army (), DAY), ==, 31 * DAY);
  g_assert_cmpint (outlast (delete_army (), 6 * DAY), ==, 36 * DAY);
  files = store_list_files ();
  g_assert_cmpuint (files->len, ==, 0);
}

static void
test_wrong_clock (void)
{
  static const gint64 errors[] = { 31 * DAY, 36500 * DAY, -31 * DAY, -36500 * DAY };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    {
      gint64 now = delete_army ();
      gint64 waited;

      muster_bin_expire (now + errors[i]);
      muster_bin_expire (now + errors[i] + HOUR);
      muster_bin_expire (now);
      waited = outlast (now, DAY);
      g_assert_cmpint (waited, >=, MUSTER_BIN_DAYS * DAY);
      g_assert_cmpint (waited, <=, 32 * DAY);
    }
}

static void
test_sample (void)
{
  g_autofree char *tally = sample_read ("deletion-v1.json");

  g_free (sample_write ("deleted/armies/1800000000-AbC123/army.json", "{}", -1));
  g_free (sample_write ("deleted/armies/1800000000-AbC123/.age", tally, -1));
  g_assert_cmpint (outlast (1800000000 + 20 * DAY, DAY), ==, 11 * DAY);

  g_free (sample_write ("deleted/armies/1800000000-AbC123/army.json", "{}", -1));
  g_free (sample_write ("deleted/armies/1800000000-AbC123/.age", tally, 20));
  g_assert_cmpint (outlast (1800000000 + 20 * DAY, DAY), ==, 32 * DAY);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bin/restore", test_restore);
  g_test_add_data_func ("/bin/undone", GINT_TO_POINTER (1), test_id_is_taken);
  g_test_add_data_func ("/bin/rival", GINT_TO_POINTER (2), test_id_is_taken);
  g_test_add_func ("/bin/name-is-taken", test_name_is_taken);
  g_test_add_func ("/bin/expiry", test_expiry);
  g_test_add_func ("/bin/wrong-clock", test_wrong_clock);
  g_test_add_func ("/bin/sample", test_sample);

  return g_test_run ();
}
