/* What other programs do to the data folder while Muster has it open. */

#include "stores.h"

#include "games/armati/muster-armati.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-library.h"
#include "storage/muster-notebook.h"

#include <glib/gstdio.h>

static GObject *
open_with_mark (const StoreKind *kind, int mark)
{
  GObject *store = kind->open ();

  store_save (kind, store, mark);

  return store;
}

static void
test_folder_removed (const StoreKind *kind)
{
  g_autoptr (GObject) store = open_with_mark (kind, 1);

  store_remove_folder ();
  store_save (kind, store, 2);
  g_assert_cmpint (store_read (kind), ==, 2);
}

static void
test_file_deleted (const StoreKind *kind)
{
  g_autoptr (GObject) store = open_with_mark (kind, 1);
  g_autoptr (GPtrArray) paths = store_list_files ();

  g_assert_no_errno (g_unlink (paths->pdata[0]));
  store_save (kind, store, 2);
  g_assert_cmpint (store_read (kind), ==, 2);
}

static void
test_conflict (const StoreKind *kind)
{
  g_autoptr (GObject) store = open_with_mark (kind, 1);

  g_object_unref (open_with_mark (kind, 2));
  store_save (kind, store, 3);
  store_save (kind, store, 4);

  g_assert_cmpuint (store_count_files_with ("mark-2"), ==, 1);
  g_assert_cmpuint (store_count_files_with ("mark-4"), ==, 1);
  g_assert_cmpint (store_read (kind), >, 1);
}

/* Whether or not the edit can be saved, what is half synced or from a newer Muster must stay. */
static void
test_spoilt (const StoreKind *kind)
{
  g_autoptr (GObject) store = open_with_mark (kind, 1);
  g_autoptr (GPtrArray) paths = store_list_files ();
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (paths->pdata[0], "{\"half synced", -1, NULL));
  if (store_try (kind, store, 2, &error))
    g_assert_cmpuint (store_count_files_with ("mark-2"), ==, 1);
  else
    assert_contains (error->message, (const char *) paths->pdata[0]);

  g_assert_cmpuint (store_count_files_with ("half synced"), ==, 1);
}

static const MusterRule *
get_number_rule (guint nth)
{
  const MusterRule *rule = muster_catalogue_get_rules (&muster_armati)->rules;

  while (rule->choices != NULL || nth-- > 0)
    rule++;

  return rule;
}

static void
set_value (GObject *store, const MusterRule *rule, int value)
{
  MusterPlayer *player = MUSTER_PLAYER (store);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_copy (muster_player_get_rules (player, &muster_armati));

  muster_rule_values_set (rules, rule, value, MUSTER_RULE_CONFIRMED);
  muster_player_set_rules (player, &muster_armati, rules);
  g_assert_true (muster_player_save (player, NULL));
}

static void
assert_value (const MusterRule *rule, int value)
{
  g_autoptr (GObject) player = store_get_kind ("player")->open ();
  const MusterRuleValues *rules = muster_player_get_rules (MUSTER_PLAYER (player), &muster_armati);

  g_assert_cmpint (muster_rule_values_get_state (rules, rule), ==, MUSTER_RULE_CONFIRMED);
  g_assert_cmpint (muster_rule_values_get (rules, rule), ==, value);
}

static void
test_values_are_merged (void)
{
  const StoreKind *kind = store_get_kind ("player");
  g_autoptr (GObject) window = open_with_mark (kind, 1);
  g_autoptr (GObject) command_line = open_with_mark (kind, 2);
  const MusterRule *one = get_number_rule (0);
  const MusterRule *other = get_number_rule (1);

  set_value (command_line, one, one->max);
  set_value (window, other, other->max);
  assert_value (one, one->max);
  assert_value (other, other->max);
  g_assert_cmpint (store_read (kind), ==, 2);
  g_assert_cmpuint (store_count_files_with ("muster-player"), ==, 1);

  set_value (command_line, one, one->max - 1);
  set_value (window, one, one->min);
  assert_value (one, one->min);
  g_assert_cmpuint (store_count_files_with ("muster-player"), ==, 2);

  store_remove_folder ();
  set_value (window, one, one->max);
  assert_value (other, other->max);
}

static void
test_notebook_outlives_its_file (void)
{
  const StoreKind *kind = store_get_kind ("notebook");
  g_autoptr (GObject) notebook = open_with_mark (kind, 1);
  g_autoptr (MusterJotting) jotting = muster_jotting_new (&muster_armati, "another");

  store_remove_folder ();
  jotting->is_hidden = TRUE;
  g_assert_true (muster_notebook_put (MUSTER_NOTEBOOK (notebook), jotting, NULL));
  g_assert_cmpint (store_read (kind), ==, 1);
}

static void
test_event_changed_under_its_editor (void)
{
  const StoreKind *kind = store_get_kind ("event");
  g_autoptr (GObject) store = open_with_mark (kind, 1);
  MusterEvents *events = MUSTER_EVENTS (store);
  g_autoptr (GPtrArray) before = muster_events_get_all (events);
  g_autoptr (MusterEvent) draft = muster_event_copy (before->pdata[0]);
  g_autoptr (GPtrArray) after = NULL;
  guint n_conflicts = 0;

  g_signal_connect_swapped (events, "conflict", G_CALLBACK (sample_count), &n_conflicts);
  store_save (kind, store, 2);
  draft->budget = 80;
  g_assert_true (muster_events_revise_over (events, draft, before->pdata[0], NULL));

  after = muster_events_get_all (events);
  g_assert_cmpuint (n_conflicts, ==, 1);
  g_assert_cmpuint (after->len, ==, 2);
  g_assert_cmpint (muster_events_lookup (events, draft->id)->budget, ==, 80);
  g_assert_cmpint (muster_events_lookup (events, draft->id)->revision, ==, 3);
  g_assert_cmpuint (store_count_files_with ("mark-2 (changed outside Muster)"), ==, 1);
}

static guint
count_things (MusterLibrary *library)
{
  g_autoptr (GPtrArray) lists = muster_own_lists_get_all (muster_library_get_lists (library));
  g_autoptr (GPtrArray) events = muster_events_get_all (muster_library_get_events (library));

  return lists->len + events->len +
         g_list_model_get_n_items (muster_library_get_entries (library)) +
         g_list_model_get_n_items (
             muster_battle_library_get_items (muster_library_get_battles (library)));
}

static void
save_every_kind (void)
{
  for (const StoreKind *kind = store_kinds; kind->name != NULL; kind++)
    g_object_unref (open_with_mark (kind, 1));
}

static void
test_folder_comes_back (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterLibrary) library = muster_library_new (player);

  save_every_kind ();
  muster_library_load (library);
  spin_until (count_things (library) == 4);

  store_remove_folder ();
  spin_until (count_things (library) == 0);

  save_every_kind ();
  spin_until (count_things (library) == 4);
}

static void
test_folder_is_swapped (void)
{
  g_autoptr (MusterPlayer) player = muster_player_new ();
  g_autoptr (MusterLibrary) library = muster_library_new (player);
  g_autofree char *folder = muster_file_build_data_path (NULL);
  g_autofree char *backup = g_strconcat (folder, "-backup", NULL);
  g_autofree char *wastebasket = g_strconcat (folder, "-old", NULL);

  save_every_kind ();
  g_assert_no_errno (g_rename (folder, backup));
  muster_library_load (library);
  spin_until (muster_library_is_loaded (library) &&
              muster_battle_library_is_loaded (muster_library_get_battles (library)));
  g_assert_cmpuint (count_things (library), ==, 0);

  g_assert_no_errno (g_rename (folder, wastebasket));
  g_assert_no_errno (g_rename (backup, folder));
  spin_until (count_things (library) == 4);

  store_remove_folder ();
  spin_until (count_things (library) == 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  store_add_tests ("folder-removed", test_folder_removed);
  store_add_tests ("file-deleted", test_file_deleted);
  store_add_tests ("conflict", test_conflict);
  store_add_tests ("spoilt", test_spoilt);
  g_test_add_func ("/player/merged", test_values_are_merged);
  g_test_add_func ("/notebook/outlives-its-file", test_notebook_outlives_its_file);
  g_test_add_func ("/event/changed-under-its-editor", test_event_changed_under_its_editor);
  g_test_add_func ("/library/folder-is-swapped", test_folder_is_swapped);
  g_test_add_func ("/library/folder-comes-back", test_folder_comes_back);

  return g_test_run ();
}
