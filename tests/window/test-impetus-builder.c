/* Choosing a game, and building an army without points, in the real window. */

#include "gui/builder/muster-builder.h"
#include "gui/builder/muster-stepper.h"
#include "gui/builder/muster-summary.h"
#include "gui/builder/muster-swap-row.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/muster-settings.h"
#include "window-support.h"

#define NARROW_WIDTH 360

static void
wait_for_vdt (MusterWindow *window, int vdt)
{
  wait_until (muster_window_get_entry (window) != NULL &&
              get_verdict (window)->roster.ratings[0] == vdt);
}

static int
get_purchase (MusterWindow *window, const char *id)
{
  const MusterArmyData *army = get_verdict (window)->army;

  return army->purchases[muster_list_find_slot (army->list, id)->index];
}

static void
assert_no_points (GtkWidget *root)
{
  static const char *const words[] = {
    "oints", "Cost", "Core", "Bonus", "Terrain", "free", "bought"
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (find_text (root, words[i]) != NULL)
      g_error ("“%s” is shown", words[i]);
}

static void
build_french (MusterWindow *window)
{
  GtkWidget *catalogue;

  press ("ctrl+n");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  g_assert_null (find_text (catalogue, "not Basic Impetus 2.0"));
  click_text (catalogue, "Impetus");
  wait_until (find_text (catalogue, "not Basic Impetus 2.0") != NULL);
  g_assert_null (find_text (catalogue, "All Periods"));
  type_text ("french");
  press ("Return");
  wait_for_vdt (window, 16);
  focus_window (window);
  wait_until (find_text (window, "CP1 Heavy cavalry") != NULL);
  assert_no_points (find_widget (window, MUSTER_TYPE_BUILDER, 0));

  click (gtk_widget_get_last_child (find_widget (window, MUSTER_TYPE_STEPPER, 0)));
  press ("plus");
  wait_until (get_purchase (window, "c3/short-bow") == 2);
  click_text (window, "VDT −1");
  wait_for_vdt (window, 15);
  g_assert_cmpint (get_purchase (window, "c3/short-bow"), ==, 1);
  wait_until (find_text (window, "7 Units") != NULL);
  press ("ctrl+z");
  wait_for_vdt (window, 16);
  press ("ctrl+shift+z");
  wait_for_vdt (window, 15);

  press ("ctrl+n");
  g_assert_nonnull (
      find_text (await_window (MUSTER_TYPE_CATALOGUE_WINDOW), "not Basic Impetus 2.0"));
}

static void
reopen_french (MusterWindow *window)
{
  wait_for_vdt (window, 15);
  wait_until (find_text (window, "VDT 15") != NULL);
  g_assert_true (get_purchase (window, "genoese"));
}

static void
test_build (void)
{
  run_app ("build-french", NULL);
  run_app ("reopen-french", NULL);
}

static void
find_scots (MusterWindow *window)
{
  GtkWidget *catalogue;

  press ("ctrl+n");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  type_text ("wallace");
  click_text (catalogue, "Found in Basic Impetus");
  wait_until (find_text (catalogue, "Schiltron") != NULL);
  click_text (catalogue, "Create Army");
  wait_for_vdt (window, 18);
  focus_window (window);

  click_text (window, "CP1 Nobles");
  wait_until (find_text (window, "FP1 Schiltron") != NULL);
  g_assert_null (find_text (window, "FL1 Highlanders"));
  click_text (window, "FP1 Schiltron");
  wait_for_vdt (window, 19);
  wait_until (find_text (window, "for the general’s unit") != NULL);
}

static void
test_general (void)
{
  run_app ("find-scots", NULL);
}

static void
choose_by_keyboard (MusterWindow *window)
{
  wait_until (find_text (find_widget (window, MUSTER_TYPE_SUMMARY, 0), "printed as 17") != NULL);
  gtk_widget_child_focus (find_widget (window, MUSTER_TYPE_SWAP_ROW, 0), GTK_DIR_TAB_FORWARD);
  press ("Down Down Down Down space");
  wait_until (get_purchase (window, "mercenaries") == 2);
  wait_until (find_text (window, "Check by Hand") != NULL);
  press ("Up Up space");
  wait_until (get_verdict (window)->standing == MUSTER_STANDING_LEGAL);
}

static void
test_keyboard (void)
{
  g_autofree char *path = build_army_path ("swabians.json");

  save_army (path, "impetus/swabians-13c", "Stupor Mundi", "");
  run_app ("choose-by-keyboard", path);
}

static void
wrap_options (MusterWindow *window)
{
  GtkWidget *last;
  GtkWidget *table;
  graphene_rect_t bounds;
  g_autoptr (MusterArmyData) italians = test_new_army ("impetus/italian-city-states-13c", "");

  gtk_window_set_default_size (GTK_WINDOW (window), NARROW_WIDTH, 800);
  wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= NARROW_WIDTH);
  settle (window);
  muster_window_show_entry (window,
                            muster_library_add (muster_window_get_library (window), italians));
  wait_until (find_widget (window, MUSTER_TYPE_SWAP_ROW, 0) != NULL);
  settle (window);

  table = gtk_widget_get_parent (find_widget (window, MUSTER_TYPE_SWAP_ROW, 0));
  last = gtk_widget_get_last_child (table);
  g_assert_true (gtk_widget_compute_bounds (last, table, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (table));
}

/* The army before has no options. */
static void
test_narrow (void)
{
  g_autofree char *path = build_army_path ("aztecs.json");

  save_army (path, "impetus/aztec-1370-1530", "Flower War", "");
  run_app ("wrap-options", path);
}

static void
open_examples (MusterWindow *window)
{
  muster_settings_set_game (muster_games_lookup ("medieval"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", NULL);
  g_assert_cmpstr (get_verdict (window)->army->list->game->id, ==, "armati");

  muster_settings_set_game (muster_games_lookup ("impetus"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", NULL);
  g_assert_cmpstr (get_verdict (window)->army->name, ==, "Oriflamme");
}

static void
test_examples (void)
{
  run_app ("open-examples", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "build-french", build_french },
    { "reopen-french", reopen_french },
    { "find-scots", find_scots },
    { "choose-by-keyboard", choose_by_keyboard },
    { "wrap-options", wrap_options },
    { "open-examples", open_examples },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/impetus-builder/build", test_build);
  g_test_add_func ("/impetus-builder/general", test_general);
  g_test_add_func ("/impetus-builder/keyboard", test_keyboard);
  g_test_add_func ("/impetus-builder/narrow", test_narrow);
  g_test_add_func ("/impetus-builder/examples", test_examples);

  return g_test_run ();
}
