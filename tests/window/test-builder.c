/* Building an army in the real window. */

#include "gui/builder/muster-slot-row.h"
#include "gui/builder/muster-stepper.h"
#include "gui/builder/muster-summary-bar.h"
#include "gui/builder/muster-summary.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/export/muster-export-window.h"
#include "storage/muster-army-file.h"
#include "window-support.h"

#define N_RANDOM_ARMIES 25
#define NARROW_WIDTH 360

static GtkWidget *
find_stepper (MusterWindow *window, guint nth)
{
  return find_widget (window, MUSTER_TYPE_STEPPER, nth);
}

static GtkWidget *
find_plus (MusterWindow *window, guint nth)
{
  return gtk_widget_get_last_child (find_stepper (window, nth));
}

static void
wait_for_total (MusterWindow *window, int points)
{
  wait_until (muster_window_get_entry (window) != NULL &&
              get_verdict (window)->roster.spent == points);
}

static void
build_iron_crown (MusterWindow *window)
{
  g_assert_nonnull (find_text (window, "Build an Army, Then Fight It"));
  click_text (window, "New Army");
  await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  type_text ("later lombard");
  press ("Return");
  wait_for_total (window, 0);
  focus_window (window);

  click (find_plus (window, 0));
  wait_until (find_text (window, "4 Skilpors for 3 nobles") != NULL);
  press ("Down plus plus plus Down 5 minus Down Down 2");
  wait_for_total (window, 74);
  click_text (window, "None");
  click_text (window, "HC1 Adalings");
  wait_for_total (window, 75);

  focus_window (window);
  press ("F2");
  await_window (ADW_TYPE_MESSAGE_DIALOG);
  type_text ("Goths & <Huns>");
  press ("Return");
  wait_until (find_text (window, "Goths & <Huns>") != NULL);
  focus_window (window);
  press ("ctrl+d");
  wait_until (find_text (window, "Goths & <Huns> (2)") != NULL);
  click (find_plus (window, 1));
  wait_for_total (window, 84);
}

static void
export_iron_crown (MusterWindow *window)
{
  g_autofree char *pdf = build_home_path ("sheet.pdf");
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_auto (GValue) copied = G_VALUE_INIT;
  GtkWidget *sheet;

  g_assert_cmpstr (get_verdict (window)->army->name, ==, "Goths & <Huns> (2)");
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 84);
  open_by_search (window, "Goths");
  wait_for_total (window, 75);
  g_assert_nonnull (find_text (window, "2 + 8 bonus key ÷ 2"));

  click_text (window, "Sheet");
  sheet = await_window (MUSTER_TYPE_EXPORT_WINDOW);
  click_text (sheet, "Add Them");
  await_window (ADW_TYPE_MESSAGE_DIALOG);
  type_text ("A. Player\tThe Club");
  press ("Return");
  wait_until (find_text (sheet, "Add Them") == NULL);

  focus_window (sheet);
  click_text (sheet, "Save…");
  await_window (GTK_TYPE_FILE_CHOOSER_DIALOG);
  press ("ctrl+a");
  type_text (pdf);
  press ("Return");
  wait_until (find_text (sheet, "Saved “sheet.pdf”") != NULL);

  focus_window (sheet);
  click_text (sheet, "Text");
  wait_until (find_widget (sheet, GTK_TYPE_TEXT_VIEW, 0) != NULL);
  press ("ctrl+c");
  wait_until (gdk_clipboard_is_local (clipboard));
  gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                  g_value_init (&copied, G_TYPE_STRING), NULL);
  assert_contains (g_value_get_string (&copied), "75 of 75 points");
}

static void
test_main_job (void)
{
  g_autofree char *pdf = build_home_path ("sheet.pdf");
  const char *argv[] = { "pdftotext", "-raw", pdf, "-", NULL };
  g_autofree char *text = NULL;

  run_app ("build-iron-crown", NULL);
  run_app ("export-iron-crown", NULL);

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));
  assert_contains (text, "Later Lombard Kingdom");
  assert_contains (text, "Goths & <Huns>");
  assert_contains (text, "A. Player");
  assert_contains (text, "The Club");
  assert_contains (text, "Legal");
  assert_contains (text, "75 of 75 points");
  assert_contains (text, "Veteran: HC1");
}

static graphene_rect_t
locate (MusterWindow *window, GtkWidget *widget)
{
  graphene_rect_t bounds;

  settle (window);
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));

  return bounds;
}

static void
buy_without_moving (MusterWindow *window)
{
  GtkWidget *first = find_stepper (window, 0);
  GtkWidget *terrain = find_stepper (window, 5);
  graphene_rect_t before[] = { locate (window, first), locate (window, terrain) };
  graphene_rect_t after[2];

  for (int i = 0; i < 10; i++)
    click (gtk_widget_get_last_child (first));
  wait_for_total (window, 110);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_ILLEGAL);
  g_assert_true (gtk_widget_is_focus (first));

  after[0] = locate (window, first);
  after[1] = locate (window, terrain);
  g_assert_cmpmem (before, sizeof before, after, sizeof after);

  for (int i = 0; i < 10; i++)
    press ("ctrl+z");
  wait_for_total (window, 0);
  press ("ctrl+shift+z");
  wait_for_total (window, 11);
}

static void
resize (MusterWindow *window, int width)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, 800);
  wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= width);
  settle (window);
}

static void
stay_put (MusterWindow *window)
{
  buy_without_moving (window);
  press ("ctrl+z");
  resize (window, NARROW_WIDTH);
  muster_window_show_entry (window, muster_window_get_entry (window));
  settle (window);
  buy_without_moving (window);

  g_assert_null (find_widget (window, MUSTER_TYPE_SUMMARY, 0));
  click (find_widget (window, MUSTER_TYPE_SUMMARY_BAR, 0));
  wait_until (find_text (window, "Add 2 Skilpors, or drop 1 noble.") != NULL);
}

static void
test_steppers_stay_put (void)
{
  g_autofree char *path = build_army_path ("empty.json");

  save_army (path, LOMBARDS, "Empty", "");
  run_app ("stay-put", path);
}

static void
build_for_a_year (MusterWindow *window)
{
  GtkWidget *catalogue;
  GtkWidget *terrain;
  graphene_rect_t before;
  graphene_rect_t after;

  press ("ctrl+n");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  click (find_widget (catalogue, GTK_TYPE_ENTRY, 0));
  type_text ("712");
  wait_until (find_text (catalogue, "Celtic Invasions") == NULL);
  g_assert_nonnull (find_text (catalogue, "Undated"));
  click_text (catalogue, "Create Army");
  wait_until (find_text (window, "711 to 714") != NULL);

  focus_window (window);
  press ("1 Down 1 Down 1 Down 1");
  terrain = gtk_widget_get_parent (gtk_widget_get_parent (find_text (window, "Steep hill")));
  gtk_widget_grab_focus (
      gtk_widget_get_ancestor (find_text (window, "None"), GTK_TYPE_MENU_BUTTON));
  before = locate (window, terrain);
  click_text (window, "None");
  click_text (window, "FT1");
  wait_until (find_text (window, "None") == NULL);
  after = locate (window, terrain);
  g_assert_true (graphene_rect_equal (&before, &after));
}

static void
test_year_and_veteran (void)
{
  run_app ("build-for-a-year", NULL);
}

static void
assert_within (MusterWindow *window, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds))
    return;

  if ((GTK_IS_BUTTON (widget) || GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget)) &&
      bounds.origin.x + bounds.size.width > (float) gtk_widget_get_width (GTK_WIDGET (window)))
    g_error ("%s: a %s is cut off", get_verdict (window)->army->list->id,
             G_OBJECT_TYPE_NAME (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_within (window, child);
}

static void
fit_every_list (MusterWindow *window)
{
  static const int widths[] = { 1280, 1000, 760, NARROW_WIDTH };
  g_autoptr (GPtrArray) lists = test_get_lists ();

  for (guint w = 0; w < G_N_ELEMENTS (widths); w++)
    {
      resize (window, widths[w]);
      for (guint i = 0; i < lists->len; i++)
        {
          g_autoptr (MusterArmyData) army =
              test_new_army (((MusterList *) lists->pdata[i])->id, "");

          if (army->list->game->has_scenarios)
            continue;

          muster_window_show_entry (window,
                                    muster_library_add (muster_window_get_library (window), army));
          settle (window);
          assert_within (window,
                         adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)));
        }
    }
}

static void
test_every_list_fits (void)
{
  run_app ("fit-every-list", NULL);
}

static MusterArmyData *
new_random_army_with_points (GRand *rand)
{
  MusterArmyData *army;

  while (!muster_game_has_points ((army = test_new_random_army (rand))->list->game))
    muster_army_data_unref (army);

  return army;
}

static void
compare_totals (MusterWindow *window)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2011);

  for (guint i = 0; i < N_RANDOM_ARMIES; i++)
    {
      g_autoptr (MusterArmyData) army = new_random_army_with_points (rand);
      MusterEntry *entry = muster_library_add (muster_window_get_library (window), army);
      g_autoptr (MusterArmyData) saved = NULL;
      g_autoptr (MusterVerdict) verdict = NULL;
      g_autofree char *sheet = NULL;
      g_autofree char *total = NULL;
      GtkWidget *summary;
      const char *shown;

      muster_window_show_entry (window, entry);
      settle (window);
      g_signal_emit_by_name (find_plus (window, 0), "clicked");
      g_assert_true (muster_entry_flush (entry));

      summary = find_widget (window, MUSTER_TYPE_SUMMARY, 0);
      shown = gtk_label_get_text (GTK_LABEL (find_widget (summary, GTK_TYPE_LABEL, 0)));
      saved = muster_army_file_load (muster_entry_get_path (entry), NULL);
      verdict = muster_verdict_new (saved, NULL);
      sheet = build_sheet_text (verdict);
      total = g_strdup_printf ("%s of %d point", shown, army->budget);

      g_assert_false (muster_army_data_equal (saved, army));
      g_assert_cmpint (g_ascii_strtoll (shown, NULL, 10), ==, verdict->roster.spent);
      assert_contains (sheet, total);
      g_assert_nonnull (find_text (window, army->name));
    }
}

static void
test_totals_agree (void)
{
  run_app ("compare-totals", NULL);
}

static gboolean
has_note_mark (GtkWidget *row)
{
  for (GtkWidget *child = gtk_widget_get_first_child (row); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_has_css_class (child, "row-note") && gtk_widget_get_mapped (child))
      return gtk_widget_get_has_tooltip (child);

  return FALSE;
}

static void
mark_special_rows (MusterWindow *window)
{
  GtkWidget *skilpors;
  GtkWidget *commoners;

  wait_until (find_stepper (window, 2) != NULL);
  settle (window);
  skilpors = gtk_widget_get_ancestor (find_stepper (window, 1), MUSTER_TYPE_SLOT_ROW);
  commoners = gtk_widget_get_ancestor (find_stepper (window, 2), MUSTER_TYPE_SLOT_ROW);

  g_assert_true (has_note_mark (skilpors));
  g_assert_false (has_note_mark (commoners));
  g_assert_cmpint (gtk_widget_get_height (skilpors), ==, gtk_widget_get_height (commoners));
}

static void
test_special_rows (void)
{
  g_autofree char *path = build_army_path ("lombards.json");

  save_army (path, LOMBARDS, "Lombards", "");
  run_app ("mark-special-rows", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "build-iron-crown", build_iron_crown },
    { "export-iron-crown", export_iron_crown },
    { "stay-put", stay_put },
    { "build-for-a-year", build_for_a_year },
    { "fit-every-list", fit_every_list },
    { "compare-totals", compare_totals },
    { "mark-special-rows", mark_special_rows },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/builder/main-job", test_main_job);
  g_test_add_func ("/builder/steppers-stay-put", test_steppers_stay_put);
  g_test_add_func ("/builder/year-and-veteran", test_year_and_veteran);
  g_test_add_func ("/builder/every-list-fits", test_every_list_fits);
  g_test_add_func ("/builder/totals-agree", test_totals_agree);
  g_test_add_func ("/builder/special-rows", test_special_rows);

  return g_test_run ();
}
