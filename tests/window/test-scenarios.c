/* Finding, editing and starting scenarios in the real window. */

#include "core/muster-text.h"
#include "gui/battles/muster-opponent-chooser.h"
#include "gui/battles/muster-start-window.h"
#include "gui/builder/muster-stepper.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/rules/muster-grid-window.h"
#include "gui/scenario/muster-scenario-editor.h"
#include "gui/scenario/muster-scenario-page.h"
#include "gui/scenario/muster-scenario-start.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-scenario-json.h"
#include "storage/upgrade/muster-list-merge.h"
#include "table-support.h"

#define UTUS "medieval/utus-river-447"
#define HARIM "medieval/harim-1164"

static MusterList *
get_utus (MusterWindow *window)
{
  return muster_scenario_get_current (get_own_lists (window), muster_catalogue_lookup (UTUS));
}

static int
count_leaders (MusterWindow *window)
{
  const MusterList *utus = get_utus (window);
  guint index = 0;

  while (!g_str_equal (utus->game->ratings[index].id, "leaders"))
    index++;

  return utus->side_ratings[0][index];
}

static guint
count_battles (MusterWindow *window)
{
  return g_list_model_get_n_items (muster_battle_library_get_items (
      muster_library_get_battles (muster_window_get_library (window))));
}

static void
activate (gpointer widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

static void
await_table (MusterWindow *window, const char *title)
{
  wait_until (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (window)), title) == 0);
  focus_window (window);
  settle (window);
}

static void
note_search (GtkEditable *search, GString *sought)
{
  g_string_assign (sought, gtk_editable_get_text (search));
}

/* The search runs a moment after the last key, and would take the page from under a click. */
static GtkWidget *
find_scenario (MusterWindow *window, const char *words, const char *name)
{
  g_autoptr (GString) sought = g_string_new (NULL);
  GtkWidget *catalogue;
  GtkWidget *search;

  activate (window, "win.play-scenario");
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  search = find_widget (catalogue, GTK_TYPE_SEARCH_ENTRY, 0);
  g_signal_connect (search, "search-changed", G_CALLBACK (note_search), sought);
  type_text (words);
  wait_until (g_str_equal (sought->str, words));
  g_signal_handlers_disconnect_by_data (search, sought);
  wait_until (find_text (find_widget (catalogue, MUSTER_TYPE_SCENARIO_PAGE, 0), name) != NULL);
  settle (catalogue);

  return catalogue;
}

/* Presses @keys in the stepper of the first row that holds @text. */
static void
step (GtkWidget *root, const char *text, const char *keys)
{
  gtk_widget_grab_focus (
      gtk_widget_get_last_child (gtk_widget_get_parent (find_text (root, text))));
  press (keys);
}

static void
enter_forces (MusterWindow *window)
{
  GtkWidget *catalogue = find_scenario (window, "huns", "Utus River");
  GtkWidget *editor;

  click_text (catalogue, "Edit Forces");
  editor = await_window (MUSTER_TYPE_SCENARIO_EDITOR);
  g_assert_null (find_text (editor, "Crossbows"));
  g_assert_false (muster_list_is_own (get_utus (window)));
  step (editor, "Warriors", "3 plus");
  wait_until (muster_scenario_count (get_utus (window), 0, NULL) == 4);
  press ("ctrl+z");
  wait_until (muster_scenario_count (get_utus (window), 0, NULL) == 3);

  /* Leaders can be unknown, which is the step below none. */
  step (editor, "Leaders", "1");
  wait_until (count_leaders (window) == 1);
  press ("minus minus");
  wait_until (count_leaders (window) == MUSTER_UNKNOWN);

  /* Warriors are not in the other set. */
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_widget (editor, GTK_TYPE_DROP_DOWN, 0)), 1);
  wait_until (find_text (editor, "Not in this set: Warriors") != NULL);
  g_assert_nonnull (find_text (editor, "Crossbows"));
  press ("ctrl+z");
  wait_until (find_text (editor, "Not in this set") == NULL);

  click_text (editor, "Done");
  wait_until (find_text (catalogue, "3 units") != NULL);
  g_assert_nonnull (find_text (catalogue, "Edited"));
  g_assert_null (find_widget (catalogue, ADW_TYPE_ACTION_ROW, 1));
}

static void
play_and_revert (MusterWindow *window)
{
  GtkWidget *catalogue = find_scenario (window, "utus", "Utus River");
  GtkWidget *editor;

  click_text (catalogue, "Edit Forces");
  editor = await_window (MUSTER_TYPE_SCENARIO_EDITOR);
  activate (editor, "editor.revert");
  g_assert_false (muster_list_is_own (get_utus (window)));
  g_assert_nonnull (find_text (editor, "Your changes are taken out"));
  activate (editor, "editor.undo");
  /* Its button would now undo another step. */
  wait_until (find_text (editor, "Your changes are taken out") == NULL);

  click_text (editor, "Play");
  await_window (MUSTER_TYPE_SCENARIO_START);
  press ("Return");
  await_table (window, "Utus River: Huns v Romans");
  g_assert_cmpint (muster_roster_count_units (&get_state (window)->armies[0]->roster), ==, 3);
  g_assert_null (find_window (MUSTER_TYPE_CATALOGUE_WINDOW));
}

static void
test_forces (void)
{
  run_app ("enter-forces", NULL);
  run_app ("play-and-revert", NULL);
}

static void
write_own (MusterWindow *window)
{
  GtkWidget *catalogue = find_scenario (window, "harim", "Harim");
  g_autoptr (GPtrArray) own = NULL;
  const MusterList *list;
  GtkWidget *editor;

  click_text (catalogue, "New Scenario");
  editor = await_window (MUSTER_TYPE_SCENARIO_EDITOR);
  type_text ("Ford <b> & Bridge\tsoon\t");
  wait_until (find_text (editor, "Year: this should be a number") != NULL);
  press ("shift+Tab");
  type_text ("1150\t\tRaiders");
  wait_until (find_text (editor, "Year: ") == NULL);

  for (int i = 0; i < 2; i++)
    g_signal_emit_by_name (
        gtk_widget_get_last_child (gtk_widget_get_parent (find_text (editor, "Crossbows"))),
        "requested", 99 + i);
  wait_until (find_text (editor, "A side can hold only 99 units") != NULL);
  gtk_widget_grab_focus (find_widget (editor, GTK_TYPE_TEXT_VIEW, 0));
  type_text ("Hold the ford.");
  click_text (editor, "Done");
  wait_until (find_window (MUSTER_TYPE_SCENARIO_EDITOR) == NULL);

  own = muster_own_lists_get_all (get_own_lists (window));
  g_assert_cmpuint (own->len, ==, 1);
  list = own->pdata[0];
  g_assert_cmpstr (list->name, ==, "Ford <b> & Bridge");
  g_assert_cmpint (list->years.first, ==, 1150);
  g_assert_cmpstr (muster_scenario_get_side_name (list, 0), ==, "Raiders");
  g_assert_cmpint (muster_scenario_count (list, 0, NULL), ==, 99);
  wait_until (find_text (catalogue, "Hold the ford.") != NULL);
}

static void
test_own (void)
{
  run_app ("write-own", NULL);
}

static void
start_harim (MusterWindow *window)
{
  GtkWidget *catalogue = find_scenario (window, "harim", "Harim");
  GtkWidget *start;

  click_text (catalogue, "Play");
  start = await_window (MUSTER_TYPE_SCENARIO_START);
  g_assert_nonnull (find_text (start, "unit values are unknown"));
  click_text (start, "Unit Values");
  gtk_window_close (GTK_WINDOW (await_window (MUSTER_TYPE_GRID_WINDOW)));
  focus_window (start);

  click_text (start, "Crusaders");
  gtk_widget_grab_focus (find_widget (start, MUSTER_TYPE_STEPPER, 0));
  press ("5");
  click_text (start, "Start");
  await_table (window, "Harim: Crusaders v Turks");
  g_assert_cmpint (get_figure (window, "a", "tokens"), ==, 3);
  g_assert_cmpint (get_figure (window, "b", "tokens"), ==, 5);
  g_assert_null (muster_window_get_entry (window));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "swap-sides"));
}

static void
resume_and_replay (MusterWindow *window)
{
  await_table (window, "Harim: Crusaders v Turks");
  give_command (window, "set side=b banners=4");
  give_command (window, "set side=a banners=7");
  wait_until (find_text (window, "Swap Sides and Replay") != NULL);
  settle (window);
  click_text (window, "Swap Sides and Replay");

  await_table (window, "Harim: Turks v Crusaders");
  g_assert_cmpint (get_figure (window, "a", "carried"), ==, 7);
  g_assert_cmpint (get_figure (window, "b", "carried"), ==, 4);
  g_assert_cmpint (get_figure (window, "a", "tokens"), ==, 5);
  wait_until (count_battles (window) == 2);
  activate (window, "win.leave-table");
  wait_until (find_text (window, "Return game 0–0") != NULL);
}

static void
test_start_and_replay (void)
{
  run_app ("start-harim", NULL);
  run_app ("resume-and-replay", NULL);
}

static void
use_resolver (MusterWindow *window)
{
  activate (window, "win.open-resolver");
  click_text (await_window (ADW_TYPE_MESSAGE_DIALOG), "Crusades");
  await_table (window, "Combat Resolver");
  g_assert_cmpstr (get_state (window)->armies[0]->army->list->edition->id, ==, "crusades");
  g_assert_true (muster_tabletop_do (muster_window_get_tabletop (window), GTK_WIDGET (window),
                                     "rule id=unit-crossbow-dice value=3", NULL));
}

static void
after_resolver (MusterWindow *window)
{
  MusterLibrary *library = muster_window_get_library (window);
  MusterRuleValues *rules = muster_player_get_rules (muster_library_get_player (library),
                                                     muster_games_lookup ("medieval"));

  wait_until (muster_battle_library_is_loaded (muster_library_get_battles (library)));
  g_assert_null (muster_window_get_tabletop (window));
  g_assert_cmpuint (count_battles (window), ==, 0);
  g_assert_cmpint (muster_rule_values_lookup (rules, "unit-crossbow-dice"), ==, 3);
}

static void
test_resolver (void)
{
  run_app ("use-resolver", NULL);
  run_app ("after-resolver", NULL);
}

static void
open_side (MusterWindow *window)
{
  GtkWidget *start = await_window (MUSTER_TYPE_SCENARIO_START);

  g_assert_null (find_text (start, "Keep It"));
  click_text (start, "Start");
  await_table (window, "Harim: Crusaders v Turks");
  g_assert_null (muster_window_get_entry (window));
  activate (window, "win.leave-table");
}

static void
play_from_library (MusterWindow *window)
{
  wait_until (find_widget (window, MUSTER_TYPE_SCENARIO_PAGE, 0) != NULL);
  press ("ctrl+b");
  click_text (await_window (MUSTER_TYPE_SCENARIO_START), "Start");
  await_table (window, "Harim: Turks v Crusaders");
  g_assert_cmpstr (
      muster_battle_get_header (muster_tabletop_get_battle (muster_window_get_tabletop (window)))
          ->sources[0],
      ==, "turks.json");
}

static void
play_side_for_event (MusterWindow *window)
{
  g_autoptr (MusterArmyData) side = test_new_army (HARIM, "");
  const MusterRuleBook *book = muster_catalogue_get_rules (side->list->game);
  g_autoptr (MusterEvent) event = muster_event_new (side->list->game, book);

  muster_text_assign (&event->name, "Club Cup");
  muster_rule_values_set (event->rules, muster_rule_book_lookup (book, "unit-crossbow-dice"), 5,
                          MUSTER_RULE_CONFIRMED);
  muster_army_data_set_event (side, event);
  muster_window_show_entry (window, muster_library_add (muster_window_get_library (window), side));
  activate (window, "army.start-battle");
  click_text (await_window (MUSTER_TYPE_SCENARIO_START), "Start");
  await_table (window, "Harim: Turks v Crusaders");
  g_assert_cmpint (muster_rule_values_lookup (get_state (window)->rules, "unit-crossbow-dice"), ==,
                   5);
}

static void
test_army_files (void)
{
  g_autofree char *outside = build_home_path ("side.json");
  g_autofree char *inside = build_army_path ("turks.json");

  save_army (outside, HARIM, "Harim", "'side': 'b'");
  run_app ("open-side", outside);
  save_army (inside, HARIM, "Harim", "'side': 'a'");
  run_app ("play-from-library", NULL);
}

static void
keep_received (MusterWindow *window)
{
  GtkWidget *start = await_window (MUSTER_TYPE_SCENARIO_START);
  g_autoptr (GPtrArray) own = NULL;

  click_text (start, "Keep It");
  wait_until (find_text (start, "Kept among your scenarios") != NULL);
  own = muster_own_lists_get_all (get_own_lists (window));
  g_assert_cmpuint (own->len, ==, 1);
  g_assert_cmpint (muster_scenario_count (own->pdata[0], 0, NULL), ==, 16);
}

static void
receive_again (G_GNUC_UNUSED MusterWindow *window)
{
  g_assert_null (find_text (await_window (MUSTER_TYPE_SCENARIO_START), "Keep It"));
}

static void
test_keep_received (void)
{
  g_autofree char *path = build_home_path ("sent.json");
  g_autoptr (MusterList) sent = muster_list_copy_as_own (muster_catalogue_lookup (HARIM), NULL);
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (sent->game));
  g_autoptr (MusterArmyData) army = muster_scenario_new_army (sent, 0, rules);

  g_assert_true (muster_file_make_parents (path, NULL) && muster_army_file_save (army, path, NULL));
  run_app ("keep-received", path);
  run_app ("receive-again", path);
}

static void
start_impetus (MusterWindow *window)
{
  GtkWidget *start;
  GtkWidget *saved;

  open_by_search (window, "French");
  press ("ctrl+b");
  start = await_window (MUSTER_TYPE_START_WINDOW);
  g_assert_null (find_text (start, "points"));
  click_text (start, "Saved");
  saved = find_widget (find_widget (start, MUSTER_TYPE_OPPONENT_CHOOSER, 0), GTK_TYPE_DROP_DOWN, 0);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (GTK_DROP_DOWN (saved))), ==,
                    1);

  adw_combo_row_set_selected (
      ADW_COMBO_ROW (gtk_widget_get_ancestor (find_text (start, "2006"), ADW_TYPE_COMBO_ROW)), 1);
  click_text (start, "Start");
  await_table (window, "French v French II");
  g_assert_cmpint (muster_rule_values_lookup (get_state (window)->rules, "edition"), ==, 1);
}

static void
test_same_game_only (void)
{
  g_autofree char *french = build_army_path ("french.json");
  g_autofree char *lombards = build_army_path ("lombards.json");

  save_army (french, "impetus/french-1150-1330", "French", "");
  save_army (lombards, LOMBARDS, "Lombards", "");
  run_app ("start-impetus", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "enter-forces", enter_forces },
    { "play-and-revert", play_and_revert },
    { "write-own", write_own },
    { "start-harim", start_harim },
    { "resume-and-replay", resume_and_replay },
    { "use-resolver", use_resolver },
    { "after-resolver", after_resolver },
    { "open-side", open_side },
    { "play-from-library", play_from_library },
    { "keep-received", keep_received },
    { "receive-again", receive_again },
    { "start-impetus", start_impetus },
    { "play-side-for-event", play_side_for_event },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/window/scenarios/forces", test_forces);
  g_test_add_func ("/window/scenarios/own", test_own);
  g_test_add_func ("/window/scenarios/start-and-replay", test_start_and_replay);
  g_test_add_func ("/window/scenarios/resolver", test_resolver);
  g_test_add_func ("/window/scenarios/army-files", test_army_files);
  g_test_add_data_func ("/window/scenarios/side-for-event", "play-side-for-event", run_in_turn);
  g_test_add_func ("/window/scenarios/keep-received", test_keep_received);
  g_test_add_func ("/window/scenarios/same-game-only", test_same_game_only);

  return g_test_run ();
}
