/* A list without points in the real window: its rows, its swaps, and a pack of several games. */

#include "editor-support.h"
#include "gui/editor/restrictions/muster-exchange-line.h"
#include "gui/editor/restrictions/muster-proviso-form.h"
#include "gui/editor/restrictions/muster-proviso-window.h"
#include "gui/import/muster-adding.h"
#include "gui/pack/muster-pack-windows.h"
#include "gui/upgrade/muster-review-window.h"
#include "storage/muster-catalogue.h"

#define CORE MUSTER_SLOT_CORE
#define FRENCH "impetus/french-1150-1330"

static GtkWidget *
begin_form (const char *kind)
{
  GtkWidget *dialog;

  press ("alt+3 alt+a");
  dialog = await_window (MUSTER_TYPE_PROVISO_WINDOW);
  enter (kind);
  wait_until (find_widget (dialog, MUSTER_TYPE_PROVISO_FORM, 0) != NULL);
  settle (dialog);

  return dialog;
}

/* Opens the menu that has the focus, and takes an item after @keys. */
static void
choose (GtkWidget *dialog, const char *keys, guint n_lines)
{
  press ("Return");
  wait_until (find_widget (dialog, GTK_TYPE_POPOVER_MENU, 0) != NULL);
  settle (dialog);
  press (keys);
  wait_until (find_widget (dialog, MUSTER_TYPE_EXCHANGE_LINE, n_lines - 1) != NULL);
  settle (dialog);
}

static void
save_form (MusterEditorWindow *editor)
{
  press ("ctrl+Return");
  wait_until (find_window (MUSTER_TYPE_PROVISO_WINDOW) == NULL);
  focus_window (editor);
  settle (editor);
}

static void
assert_lacks_points (gpointer root)
{
  static const char *const words[] = { "Cost",    "Core",   "Bonus", "Formula",
                                       "Terrain", "Period", "buy" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    g_assert_null (find_text (root, words[i]));
}

static void
type_list (MusterEditorWindow *editor)
{
  assert_lacks_points (editor);
  enter ("River League");
  press ("Tab Tab Tab");
  enter ("11");
  press ("alt+2");
  enter ("2 CP(*) 8 6 3 3 Nobles");
  enter ("2 FP 5 4 1 2 Guilds - long spear");
  enter ("2 S 8 2 0 1 - javelin or sling or short bow B");
  g_assert_cmpuint (get_row (editor, CORE, 3)->n_variants, ==, 2);
  assert_edited_has (editor, "\"text\": \"With short bow B\", \"weapon\": \"Short bow B\"");
  wait_until (find_text (editor, "6 units · VDT 12, printed as 11 · Breaks at 6") != NULL);
  assert_lacks_points (editor);
}

static void
type_from_nothing (MusterWindow *window)
{
  g_autoptr (JsonObject) json = muster_list_json_new (muster_games_lookup ("impetus"), "Untitled");
  g_autoptr (MusterList) blank = muster_list_from_json (json, NULL);
  MusterEditorWindow *editor;
  GtkWidget *dialog;

  muster_adding_edit_list (GTK_WINDOW (window), blank, NULL);
  editor = MUSTER_EDITOR_WINDOW (await_window (MUSTER_TYPE_EDITOR_WINDOW));
  type_list (editor);

  dialog = begin_form ("swap");
  press ("Tab");
  choose (dialog, "Down Down Return", 1);
  press ("Tab 2 Tab Tab Tab");
  enter ("nonsense");
  g_assert_null (find_widget (dialog, MUSTER_TYPE_EXCHANGE_LINE, 1));
  press ("ctrl+a");
  type_text ("1 T 6 4 0 1 Bargemen - crossbow A");
  save_form (editor);
  wait_until (find_text (editor, "Out: 2 × S Javelin. In: 1 × T Bargemen.") != NULL);
  g_assert_nonnull (find_text (editor, "6 → 5 units · VDT 12 → 11"));
  assert_lacks_points (editor);

  press ("ctrl+z");
  g_assert_null (get_row (editor, CORE, 4));
  press ("ctrl+shift+z alt+4");
  wait_until (find_text (editor, "Comes with “Bargemen”") != NULL);
  assert_lacks_points (editor);

  press ("ctrl+n");
  wait_until (find_window (MUSTER_TYPE_EDITOR_WINDOW) == NULL);
  focus_window (window);
  wait_until (find_text (window, "Bargemen") != NULL);
  g_assert_cmpint (get_verdict (window)->roster.ratings[0], ==, 12);
  settle (window);
  click_text (window, "VDT −1");
  wait_until (get_verdict (window)->roster.ratings[0] == 11);
  g_assert_cmpint (muster_roster_count_units (&get_verdict (window)->roster), ==, 5);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);
}

static void
improve_a_unit (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, FRENCH);
  GtkWidget *dialog = begin_form ("swap");

  type_text ("Veteran knights");
  press ("Tab Tab Tab Tab");
  choose (dialog, "Return", 2);
  g_assert_nonnull (find_text (dialog, "Change a figure"));
  press ("Up");
  wait_until (find_text (dialog, "In: 1 × CP (VBU 8)") != NULL);
  save_form (editor);

  g_assert_cmpint (get_row (editor, CORE, 6)->profile.count, ==, 0);
  assert_last_step (editor, "Add Option");
  close_editor (editor);
}

static void
rearrange_rows (MusterWindow *window)
{
  MusterEditorWindow *editor = open_editor (window, FRENCH);
  guint n_swaps = get_edited (editor)->swaps->len;

  press ("Down Down alt+Down alt+Down alt+Down ctrl+m");
  g_assert_cmpstr (get_row (editor, CORE, 5)->id, ==, "c3");
  g_assert_cmpuint (g_array_index (get_edited (editor)->swaps, MusterSwap, 0).row, ==,
                    get_row (editor, CORE, 5)->index);

  press ("Up ctrl+d");
  g_assert_cmpuint (get_edited (editor)->swaps->len, ==, n_swaps);
  g_assert_nonnull (find_text (editor, "No option brings it in"));

  press ("Down Delete");
  g_assert_nonnull (find_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "Genoese"));
  g_assert_cmpuint (get_edited (editor)->swaps->len, ==, n_swaps - 2);
  press ("alt+u");
  wait_until (get_edited (editor)->swaps->len == n_swaps);
}

static void
edit_scenario (MusterWindow *window)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (muster_games_lookup ("medieval"));
  guint n_windows = g_list_model_get_n_items (gtk_window_get_toplevels ());

  muster_adding_edit_list (GTK_WINDOW (window), lists->pdata[0], NULL);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, n_windows + 1);
  g_assert_null (find_window (MUSTER_TYPE_EDITOR_WINDOW));
}

static void
add_pack (MusterWindow *window)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"), "data", "pack-games-v1.json", NULL);
  GtkWidget *review;

  muster_pack_window_open (GTK_WINDOW (window), muster_window_get_library (window), path);
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  g_assert_nonnull (find_text (review, "Adds 1 list, 1 scenario and 5 rule values."));
  click_text (review, "Firing Table");
  wait_until (find_text (review, "Adds 1 list, 1 scenario and 3 rule values.") != NULL);
  press ("alt+a");
  wait_until (find_window (MUSTER_TYPE_REVIEW_WINDOW) == NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.make-pack", NULL);
  review = await_window (MUSTER_TYPE_REVIEW_WINDOW);
  type_text ("Club\tMe");
  wait_until (find_text (review, "holds 1 list, 1 scenario and 3 rule values") != NULL);
}

static void
test_scenario (gconstpointer name)
{
  g_free (build_army_path ("unused"));
  run_app (name, NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "/editor-swaps/from-nothing", type_from_nothing },
    { "/editor-swaps/improve-a-unit", improve_a_unit },
    { "/editor-swaps/rearrange-rows", rearrange_rows },
    { "/editor-swaps/pack", add_pack },
    { "/editor-swaps/scenario", edit_scenario },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    g_test_add_data_func (scenario->name, scenario->name, test_scenario);

  return g_test_run ();
}
