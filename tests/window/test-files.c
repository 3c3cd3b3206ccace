/* The library and its files, from the real window. */

#include "gui/builder/muster-stepper.h"
#include "storage/muster-army-file.h"
#include "storage/muster-file.h"
#include "window-support.h"

#include <sys/resource.h>

#define TRUNCATED "{\"format\": \"muster-army\", \"vers"

static guint
count_entries (MusterWindow *window)
{
  return g_list_model_get_n_items (muster_library_get_entries (muster_window_get_library (window)));
}

static guint
count_files (void)
{
  g_autofree char *folder = build_army_path (NULL);
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", NULL);

  return paths->len;
}

static int
read_total (const char *path)
{
  g_autoptr (MusterArmyData) army = muster_army_file_load (path, NULL);
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);

  return verdict->roster.spent;
}

static void
activate (MusterWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
}

static void
meet_bad_file (MusterWindow *window)
{
  g_autofree char *path = build_home_path ("cut <&>.json");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_cmpuint (count_entries (window), ==, 2);
  wait_until (find_text (window, "Could not be read") != NULL);
  g_assert_cmpstr (muster_entry_get_name (muster_window_get_entry (window)), ==, "Good");

  click_text (window, "cut <&>.json");
  wait_until (find_text (window, "Line 1, column 32: the file ends too soon") != NULL);

  muster_window_open_file (window, file);
  dismiss_dialog ("cut <&>.json: The file is empty");
}

static void
test_bad_file (void)
{
  g_autofree char *good = build_army_path ("good.json");
  g_autofree char *bad = build_army_path ("cut <&>.json");
  g_autofree char *empty = build_home_path ("cut <&>.json");
  g_autofree char *contents = NULL;

  save_army (good, LOMBARDS, "Good", "");
  g_assert_true (g_file_set_contents (bad, TRUNCATED, -1, NULL));
  g_assert_true (g_file_set_contents (empty, "", -1, NULL));
  run_app ("meet-bad-file", NULL);

  g_assert_true (g_file_get_contents (bad, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, TRUNCATED);
}

static void
drop_file (MusterWindow *window, const char *path)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (&file, 1));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

static void
edit_outside_file (MusterWindow *window)
{
  g_autofree char *dropped = build_home_path ("dropped.json");

  g_assert_nonnull (find_text (window, "“mailed.json” is not in your library"));
  g_assert_cmpuint (count_files (), ==, 0);
  press ("plus");
  wait_until (count_files () == 1);
  g_assert_null (find_text (window, "is not in your library"));

  drop_file (window, dropped);
  g_assert_cmpstr (get_verdict (window)->army->name, ==, "Dropped");
}

static void
test_outside_file (void)
{
  g_autofree char *mailed = build_home_path ("mailed.json");
  g_autofree char *dropped = build_home_path ("dropped.json");

  save_army (mailed, LOMBARDS, "Mailed", "'b3': 1");
  save_army (dropped, LOMBARDS, "Dropped", "");
  run_app ("edit-outside-file", mailed);

  g_assert_cmpint (read_total (mailed), ==, 8);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
submit_and_delete (MusterWindow *window)
{
  activate (window, "win.edit-notes");
  type_text ("hold the left");
  wait_until (g_str_equal (get_verdict (window)->army->notes, "hold the left"));

  activate (window, "army.submit");
  click_text (window, "Show");
  wait_until (find_text (window, "and locked") != NULL);
  g_assert_false (gtk_widget_is_sensitive (find_widget (window, MUSTER_TYPE_STEPPER, 0)));
  g_assert_cmpstr (get_verdict (window)->army->notes, ==, "hold the left");

  activate (window, "army.delete");
  g_assert_cmpuint (count_entries (window), ==, 1);
  click_text (window, "Undo");
  wait_until (count_entries (window) == 2);
  g_assert_true (muster_army_data_is_locked (get_verdict (window)->army));

  open_by_search (window, "Entry");
  wait_until (!muster_army_data_is_locked (get_verdict (window)->army));
  activate (window, "army.delete");
}

static void
find_submitted (MusterWindow *window)
{
  g_assert_cmpuint (count_entries (window), ==, 1);
  g_assert_true (muster_army_data_is_locked (get_verdict (window)->army));
  click_text (window, "Edit a Copy");
  wait_until (!muster_army_data_is_locked (get_verdict (window)->army));
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 24);
}

static void
test_submit_and_delete (void)
{
  g_autofree char *path = build_army_path ("entry.json");

  save_army (path, LOMBARDS, "Entry", "'b3': 3");
  run_app ("submit-and-delete", path);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  run_app ("find-submitted", NULL);
  g_assert_cmpuint (count_files (), ==, 2);
}

static void
undo_deletion (MusterWindow *window)
{
  press ("plus ctrl+d");
  wait_until (count_entries (window) == 2);
  activate (window, "army.delete");
  g_assert_cmpstr (get_verdict (window)->army->name, ==, "Army");

  press ("ctrl+z");
  wait_until (count_entries (window) == 2);
  g_assert_cmpstr (get_verdict (window)->army->name, ==, "Army (2)");

  /* Once something else has been done, that is what is undone. */
  activate (window, "army.delete");
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 11);
  muster_army_set_budget (muster_entry_get_army (muster_window_get_entry (window)), 100);
  press ("ctrl+z");
  wait_until (get_verdict (window)->army->budget == 75);
  g_assert_cmpuint (count_entries (window), ==, 1);

  /* Looking into the bin moves the army there, so the toast's Undo would do nothing. */
  g_assert_nonnull (find_text (window, "Deleted “"));
  activate (window, "win.show-deleted");
  settle (window);
  settle (window);
  g_assert_null (find_text (window, "Deleted “"));
}

static void
test_undo_deletion (void)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, LOMBARDS, "Army", "");
  run_app ("undo-deletion", path);
}

static void
keep_removed_army (MusterWindow *window)
{
  const char *path = muster_entry_get_path (muster_window_get_entry (window));

  g_assert_no_errno (remove (path));
  wait_until (find_text (window, "The file was deleted or moved") != NULL);
  g_assert_nonnull (find_text (window, "File deleted"));
  press ("ctrl+q");
  dismiss_dialog ("The file of “Army” is gone");
  focus_window (window);
  click_text (window, "Keep This Version");
  wait_until (find_text (window, "deleted") == NULL);

  g_assert_true (g_file_set_contents (path, "{", -1, NULL));
  wait_until (find_text (window, "The file can no longer be read") != NULL);
  g_assert_null (find_text (window, "deleted"));
  g_assert_no_errno (remove (path));
  wait_until (find_text (window, "The file was deleted or moved") != NULL);
  click_text (window, "Keep This Version");
  wait_until (find_text (window, "deleted") == NULL);
}

static void
test_removed_file (void)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, LOMBARDS, "Army", "'b3': 1");
  run_app ("keep-removed-army", path);
  g_assert_cmpint (read_total (path), ==, 8);
}

static void
limit_file_size (rlim_t bytes)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
fill_disk (MusterWindow *window)
{
  const char *path = muster_entry_get_path (muster_window_get_entry (window));

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  limit_file_size (1000);
  press ("plus");
  wait_until (find_text (window, "army.json: File too large") != NULL);
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 19);
  g_assert_cmpint (read_total (path), ==, 8);

  press ("ctrl+q");
  dismiss_dialog ("An Army Is Not Saved");

  focus_window (window);
  click_text (window, "Try Again");
  limit_file_size (RLIM_INFINITY);
  wait_until (find_text (window, "Not saved") == NULL);
  g_assert_cmpint (read_total (path), ==, 19);
}

static void
test_full_disk (void)
{
  g_autofree char *path = build_army_path ("army.json");

  save_army (path, LOMBARDS, "Army", "'b3': 1");
  run_app ("fill-disk", path);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "meet-bad-file", meet_bad_file },
    { "edit-outside-file", edit_outside_file },
    { "submit-and-delete", submit_and_delete },
    { "find-submitted", find_submitted },
    { "undo-deletion", undo_deletion },
    { "keep-removed-army", keep_removed_army },
    { "fill-disk", fill_disk },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/files/bad-file", test_bad_file);
  g_test_add_func ("/files/outside-file", test_outside_file);
  g_test_add_func ("/files/submit-and-delete", test_submit_and_delete);
  g_test_add_func ("/files/undo-deletion", test_undo_deletion);
  g_test_add_func ("/files/removed-file", test_removed_file);
  g_test_add_func ("/files/full-disk", test_full_disk);

  return g_test_run ();
}
