/* Events, from the real window. */

#include "gui/battles/muster-start-window.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/event/muster-event-editor.h"
#include "gui/upgrade/muster-review-window.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "window-support.h"

#define CUT_SHORT "{\"format\": \"muster-event\", \"vers"

static MusterEvent *
load_sample (void)
{
  g_autofree char *path = build_home_path ("event.json");

  return muster_event_file_load (path, NULL);
}

static MusterEvents *
get_events (MusterWindow *window)
{
  return muster_library_get_events (muster_window_get_library (window));
}

static void
open_text (MusterWindow *window, GBytes *contents)
{
  g_autofree char *path = build_home_path ("sent.json");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (contents, NULL),
                                      (gssize) g_bytes_get_size (contents), NULL));
  muster_window_open_file (window, file);
}

static void
open_version (MusterWindow *window, int revision, int budget)
{
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (GBytes) contents = NULL;

  event->revision = revision;
  event->budget = budget;
  contents = muster_event_file_format (event, NULL);
  open_text (window, contents);
}

static void
await_closing (MusterWindow *window, GType type)
{
  wait_until (find_window (type) == NULL);
  focus_window (window);
}

static void
organise (MusterWindow *window)
{
  g_autofree char *path = build_home_path ("event.json");
  GtkWidget *editor;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-event", NULL);
  editor = await_window (MUSTER_TYPE_EVENT_EDITOR);
  g_assert_nonnull (find_text (editor, "28 lists allowed"));
  click_text (editor, "Create");
  wait_until (find_text (editor, "Give the event a name.") != NULL);
  type_text ("Cup <b>&");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (find_widget (editor, GTK_TYPE_SPIN_BUTTON, 0)), 60);

  click_text (find_widget (editor, GTK_TYPE_FLOW_BOX, 0), "Triumph of Cavalry");
  wait_until (find_text (editor, "11 lists allowed") != NULL);
  settle (editor);
  click_text (editor, "Hun Empire");
  wait_until (find_text (editor, "10 lists allowed") != NULL);
  click_text (editor, "Create");
  await_closing (window, MUSTER_TYPE_EVENT_EDITOR);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Cup <b>&");
  wait_until (find_text (window, "10 lists allowed") != NULL);

  click_text (window, "Send…");
  await_window (GTK_TYPE_FILE_CHOOSER_DIALOG);
  press ("ctrl+a");
  type_text (path);
  press ("Return");
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_organiser (void)
{
  g_autoptr (MusterEvent) event = NULL;

  run_app ("organise", NULL);
  event = load_sample ();
  g_assert_cmpstr (event->name, ==, "Cup <b>&");
  g_assert_cmpint (event->budget, ==, 60);
  g_assert_cmpint (muster_event_judge_list (event, muster_catalogue_lookup (LOMBARDS)), ==,
                   MUSTER_ELIGIBLE);
  g_assert_cmpint (
      muster_event_judge_list (event, muster_catalogue_lookup ("armati/hun-empire-410-460")), ==,
      MUSTER_INELIGIBLE_BARRED);
}

static void
build_for_event (MusterWindow *window)
{
  g_autofree char *sheet = NULL;
  GtkWidget *catalogue;

  wait_until (find_text (window, "New Army for This Event") != NULL);
  click_text (window, "New Army for This Event");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  g_assert_nonnull (find_text (catalogue, "Lydian"));
  g_assert_null (find_text (catalogue, "Visigoth"));
  g_assert_null (find_text (catalogue, "Imperial Roman"));
  g_assert_cmpstr (muster_catalogue_window_get_list (MUSTER_CATALOGUE_WINDOW (catalogue))->id, ==,
                   "club/sample");
  type_text ("later lombard");
  press ("Return");
  await_closing (window, MUSTER_TYPE_CATALOGUE_WINDOW);

  wait_until (find_text (window, "For Spring Open") != NULL);
  g_assert_nonnull (find_text (window, "2 × Gentle rise"));
  g_assert_false (gtk_widget_is_sensitive (find_text (window, "of 60 points")));
  sheet = build_sheet_text (get_verdict (window));
  assert_contains (sheet, "Spring Open");

  press ("ctrl+b");
  click_text (await_window (MUSTER_TYPE_START_WINDOW), "Start");
  await_closing (window, MUSTER_TYPE_START_WINDOW);
  wait_until (find_text (window, "Free terrain at Spring Open: 2 × Gentle rise.") != NULL);
  g_assert_cmpint (
      muster_rule_values_lookup (
          muster_tabletop_get_state (muster_window_get_tabletop (window))->rules, "terrain-cost"),
      ==, 2);
}

/* The event leaves such an army nothing to choose under that heading. */
static void
build_without_points (MusterWindow *window)
{
  const MusterGame *game = muster_catalogue_lookup ("impetus/welsh-1100-1400")->game;
  g_autoptr (MusterEvent) event = muster_event_new (game, muster_catalogue_get_rules (game));
  g_autoptr (GBytes) contents = NULL;

  g_free (event->name);
  event->name = g_strdup ("Club Cup");
  contents = muster_event_file_format (event, NULL);
  open_text (window, contents);
  wait_until (find_text (window, "Welsh") != NULL);
  click_text (window, "New Army for This Event");
  await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  type_text ("amazon");
  press ("Return");
  await_closing (window, MUSTER_TYPE_CATALOGUE_WINDOW);

  wait_until (find_text (window, "For Club Cup") != NULL);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_null (find_text (window, "Play"));
}

static void
take_updates (MusterWindow *window)
{
  g_autoptr (MusterEvent) event = load_sample ();
  g_autoptr (GBytes) cut = g_bytes_new_static (CUT_SHORT, strlen (CUT_SHORT));
  GtkWidget *review;

  wait_until (find_text (window, "Enter a Copy") != NULL);
  click_text (window, "Enter a Copy");
  g_assert_nonnull (find_text (await_window (MUSTER_TYPE_REVIEW_WINDOW), "Illegal, 70 of 60"));
  press ("Return");
  await_closing (window, MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_ILLEGAL);

  open_version (window, 2, 80);
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_nonnull (find_text (review, "Points: now 80, and was 60"));
  press ("Escape");
  await_closing (window, MUSTER_TYPE_REVIEW_WINDOW);

  click_text (window, "By another version of the rules");
  wait_until (find_text (window, "have changed") != NULL);
  g_assert_cmpint (get_verdict (window)->army->budget, ==, 60);
  click_text (window, "Update…");
  await_window (MUSTER_TYPE_REVIEW_WINDOW);
  press ("Return");
  await_closing (window, MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_cmpint (get_verdict (window)->army->budget, ==, 80);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);

  open_version (window, 1, 60);
  dismiss_dialog ("You Have a Newer Version");
  focus_window (window);
  open_text (window, cut);
  dismiss_dialog ("sent.json");
  focus_window (window);
  g_assert_cmpint (muster_events_lookup (get_events (window), event->id)->budget, ==, 80);

  gtk_widget_activate_action (find_text (window, "Your Armies"), "event.delete", NULL);
  g_assert_null (muster_events_lookup (get_events (window), event->id));
  g_assert_nonnull (muster_window_get_entry (window));
  wait_until (find_text (window, "Deleted “Spring Open”") != NULL);
  settle (window);
  click_text (window, "Undo");
  wait_until (muster_events_lookup (get_events (window), event->id) != NULL);
}

static void
run_with_event (const char *scenario)
{
  g_autoptr (MusterEvent) event = muster_event_file_load (
      g_test_get_filename (G_TEST_DIST, "data", "event-v1.json", NULL), NULL);
  g_autoptr (GBytes) contents = muster_event_file_format (event, NULL);
  g_autofree char *path = build_home_path ("event.json");

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (muster_file_write (path, contents, NULL));
  run_app (scenario, path);
}

static void
test_player (void)
{
  g_autofree char *player = muster_file_build_data_path ("player.json");

  run_with_event ("build-for-event");
  g_assert_false (g_file_test (player, G_FILE_TEST_EXISTS));
}

static void
test_updates (void)
{
  g_autofree char *path = build_army_path ("army.json");
  g_autoptr (MusterArmyData) original = NULL;

  save_army (path, LOMBARDS, "Iron Crown", "'b1': 1, 'b2': 3, 'b3': 4");
  run_with_event ("take-updates");
  original = muster_army_file_load (path, NULL);
  g_assert_null (original->event);
  g_assert_cmpint (original->budget, ==, 75);
}

static void
test_without_points (void)
{
  run_app ("build-without-points", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "organise", organise },
    { "build-for-event", build_for_event },
    { "build-without-points", build_without_points },
    { "take-updates", take_updates },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/events/organiser", test_organiser);
  g_test_add_func ("/events/player", test_player);
  g_test_add_func ("/events/without-points", test_without_points);
  g_test_add_func ("/events/updates", test_updates);

  return g_test_run ();
}
