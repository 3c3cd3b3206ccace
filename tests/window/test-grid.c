/* Copying a printed table into Muster in the real window. */

#include "gui/rules/muster-grid-cell.h"
#include "gui/rules/muster-grid-pad.h"
#include "gui/rules/muster-grid-row.h"
#include "gui/rules/muster-grid-window.h"
#include "gui/rules/muster-rulebook-window.h"
#include "gui/rules/muster-rules-window.h"
#include "gui/table/muster-table-page.h"
#include "gui/widgets/muster-game-switcher.h"
#include "table-support.h"

static MusterPlayer *
get_player (MusterWindow *window)
{
  return muster_library_get_player (muster_window_get_library (window));
}

static int
get_own (MusterWindow *window, const char *game, const char *id)
{
  return muster_rule_values_lookup (
      muster_player_get_rules (get_player (window), muster_games_lookup (game)), id);
}

static GtkWidget *
open_from (GtkWidget *page, guint game)
{
  click (
      find_widget (find_widget (page, MUSTER_TYPE_GAME_SWITCHER, 0), GTK_TYPE_TOGGLE_BUTTON, game));
  wait_until (find_widget (page, MUSTER_TYPE_GRID_ROW, 0) != NULL);
  click (find_widget (page, MUSTER_TYPE_GRID_ROW, 0));

  return await_window (MUSTER_TYPE_GRID_WINDOW);
}

static void
close_grid (void)
{
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_GRID_WINDOW) == NULL);
}

static void
type_firing_table (MusterWindow *window)
{
  GtkWidget *rules;
  GtkWidget *grid;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-rules", NULL);
  rules = await_window (MUSTER_TYPE_RULES_WINDOW);
  grid = open_from (rules, 1);

  press ("plus 2 Tab minus 1 Return 0 Right 1 3 Tab");
  wait_until (find_text (grid, "“13” is not a whole number from -12 to 12") != NULL);
  g_assert_cmpint (get_own (window, "impetus", "fire-short-bow-a-1-foot"), ==, 2);
  g_assert_cmpint (get_own (window, "impetus", "fire-short-bow-a-1-mounted"), ==, -1);
  g_assert_cmpint (get_own (window, "impetus", "fire-short-bow-b-1-foot"), ==, 0);
  g_assert_cmpint (get_own (window, "impetus", "fire-short-bow-b-1-mounted"), ==, MUSTER_UNKNOWN);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (grid), "−3\t−4\r\n1\t2\r\n");
  press ("ctrl+v");
  wait_until (get_own (window, "impetus", "fire-longbow-a-2-foot") == 2);
  press ("ctrl+z");
  wait_until (find_text (grid, "117 unknown · 3 yours") != NULL);
  press ("Left Delete");
  wait_until (get_own (window, "impetus", "fire-short-bow-b-1-foot") == MUSTER_UNKNOWN);

  close_grid ();
  g_assert_nonnull (find_text (rules, "118 unknown · 2 yours"));
}

static void
find_firing_table (MusterWindow *window)
{
  g_assert_cmpint (get_own (window, "impetus", "fire-short-bow-a-1-mounted"), ==, -1);
  g_assert_cmpint (get_own (window, "impetus", "fire-longbow-a-2-foot"), ==, MUSTER_UNKNOWN);
}

static void
test_keyboard (void)
{
  run_app ("type-firing-table", NULL);
  run_app ("find-firing-table", NULL);
}

/* The rulebook check keeps what was entered in the grid while it was open. */
static void
tap_unit_values (MusterWindow *window)
{
  GtkWidget *check;
  GtkWidget *pad;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.check-rulebook", NULL);
  check = await_window (MUSTER_TYPE_RULEBOOK_WINDOW);
  pad = find_widget (open_from (check, 2), MUSTER_TYPE_GRID_PAD, 0);

  click_text (pad, "2");
  wait_until (find_text (pad, "Auxilia bow · Range") != NULL);
  click_text (pad, "3");
  wait_until (get_own (window, "medieval", "unit-auxilia-bow-range") == 3);
  click (find_widget (gtk_widget_get_root (pad), MUSTER_TYPE_GRID_CELL, 3));
  wait_until (find_text (pad, "Light bow infantry · Hits on swords") != NULL);
  click_text (pad, "Confirm");
  wait_until (find_text (gtk_widget_get_root (pad), "3 yours") != NULL);
  close_grid ();

  focus_window (check);
  click_text (check, "Confirm All");
  wait_until (find_window (MUSTER_TYPE_RULEBOOK_WINDOW) == NULL);
  g_assert_cmpint (get_own (window, "medieval", "unit-auxilia-bow-move"), ==, 2);
  g_assert_cmpint (get_own (window, "medieval", "evade-auxilia-bow"), ==, MUSTER_UNKNOWN);
}

static void
test_touch (void)
{
  run_app ("tap-unit-values", NULL);
}

static int
get_battles (MusterWindow *window, const char *id)
{
  return muster_rule_values_lookup (get_state (window)->rules, id);
}

static void
enter_in_battle (MusterWindow *window)
{
  const MusterGame *game = muster_games_lookup ("medieval");
  g_auto (MusterBattleHeader) header = {
    .armies = { test_new_army ("medieval/harim-1164", ""),
                test_new_army ("medieval/harim-1164", "'side': 'b'") },
  };
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_copy (muster_player_get_rules (get_player (window), game));
  g_autoptr (MusterBattleFile) file = NULL;
  GtkWidget *grid;

  g_assert_true (muster_battle_header_begin (&header, rules, NULL, NULL));
  file = muster_battle_library_create (
      muster_library_get_battles (muster_window_get_library (window)), &header, NULL);
  muster_rule_values_set (
      rules, muster_rule_book_lookup (muster_rule_values_get_book (rules), "unit-turcopole-dice"),
      2, MUSTER_RULE_CONFIRMED);
  muster_player_set_rules (get_player (window), game, rules);
  muster_window_show_battle (window, file);
  wait_until (get_battles (window, "unit-turcopole-dice") == 2);

  gtk_widget_activate_action (find_widget (window, MUSTER_TYPE_TABLE_PAGE, 0), "table.grid", NULL);
  grid = await_window (MUSTER_TYPE_GRID_WINDOW);
  g_assert_null (find_text (grid, "Warriors"));
  click_text (grid, "All rows");
  wait_until (find_text (grid, "Warriors") != NULL);
  press ("1 Tab 3 Tab");
  close_grid ();
  g_assert_cmpint (get_battles (window, "unit-crossbow-move"), ==, 1);
  g_assert_cmpint (get_own (window, "medieval", "unit-crossbow-range"), ==, 3);

  give_command (window, "undo");
  g_assert_cmpint (get_battles (window, "unit-crossbow-move"), ==, MUSTER_UNKNOWN);
}

static void
test_battle (void)
{
  run_app ("enter-in-battle", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "type-firing-table", type_firing_table },
    { "find-firing-table", find_firing_table },
    { "tap-unit-values", tap_unit_values },
    { "enter-in-battle", enter_in_battle },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/grid/keyboard", test_keyboard);
  g_test_add_func ("/grid/touch", test_touch);
  g_test_add_func ("/grid/battle", test_battle);

  return g_test_run ();
}
