#include "window/window-support.h"

#include "gui/library/muster-bin-window.h"
#include "storage/muster-army-file.h"
#include "storage/muster-bin.h"
#include "stores.h"

#define AWKWARD_NAME "<b>Pike & Shot"

static guint
count_entries (MusterWindow *window)
{
  return g_list_model_get_n_items (muster_library_get_entries (muster_window_get_library (window)));
}

static guint
count_deletions (void)
{
  g_autoptr (GPtrArray) deletions = muster_bin_list ();

  return deletions->len;
}

static GtkWidget *
delete_and_look (MusterWindow *window)
{
  GtkWidget *bin;

  gtk_widget_activate_action (GTK_WIDGET (window), "army.delete", NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-deleted", NULL);
  bin = await_window (MUSTER_TYPE_BIN_WINDOW);
  wait_until (find_text (bin, AWKWARD_NAME) != NULL);
  g_assert_nonnull (find_text (bin, "Army, deleted on"));

  return bin;
}

static void
restore_army (MusterWindow *window)
{
  GtkWidget *bin;

  press ("plus");
  wait_until (get_verdict (window)->roster.spent == 19);
  bin = delete_and_look (window);
  press ("Return");
  wait_until (find_text (bin, "Nothing Deleted") != NULL);
  wait_until (count_entries (window) == 1);
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_BIN_WINDOW) == NULL);
}

static void
erase_army (MusterWindow *window)
{
  GtkWidget *bin;

  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 19);
  bin = delete_and_look (window);
  press ("Tab Return");
  click_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "Cancel");
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
  g_assert_cmpuint (count_deletions (), ==, 1);

  focus_window (bin);
  press ("Return");
  await_window (ADW_TYPE_MESSAGE_DIALOG);
  press ("alt+d");
  wait_until (find_text (bin, "Nothing Deleted") != NULL);
  gtk_window_destroy (GTK_WINDOW (bin));
}

static void
test_recently_deleted (void)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, LOMBARDS, AWKWARD_NAME, "'b3': 1");
  run_app ("restore-army", path);
  run_app ("erase-army", path);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_deletions (), ==, 0);
}

static void
meddle (MusterWindow *window)
{
  MusterEntry *entry = muster_window_get_entry (window);
  g_autofree char *path = g_strdup (muster_entry_get_path (entry));
  g_autoptr (MusterArmyData) ours = NULL;
  g_autoptr (MusterArmyData) theirs = NULL;

  store_remove_folder ();
  wait_until (find_text (window, "was deleted or moved") != NULL);
  press ("plus");
  wait_until (find_text (window, "was deleted or moved") == NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));

  muster_army_set_name (muster_entry_get_army (entry), "Ours");
  save_army (path, LOMBARDS, "Theirs", "");
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  wait_until (find_text (find_window (ADW_TYPE_MESSAGE_DIALOG), "Both Versions") != NULL);
  gtk_window_destroy (GTK_WINDOW (find_window (ADW_TYPE_MESSAGE_DIALOG)));

  g_assert_true (muster_entry_flush (entry));
  g_assert_cmpuint (count_entries (window), ==, 2);
  ours = muster_army_file_load (muster_entry_get_path (entry), NULL);
  theirs = muster_army_file_load (path, NULL);
  g_assert_cmpstr (ours->name, ==, "Ours");
  g_assert_cmpstr (theirs->name, ==, "Theirs");
}

static void
test_meddling (void)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, LOMBARDS, "Army", "'b3': 1");
  run_app ("meddle", path);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "restore-army", restore_army },
    { "erase-army", erase_army },
    { "meddle", meddle },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/faults/recently-deleted", test_recently_deleted);
  g_test_add_func ("/faults/meddling", test_meddling);

  return g_test_run ();
}
