/* Confirming and changing rule values in the real window. */

#include "gui/rules/muster-rule-row.h"
#include "gui/rules/muster-rulebook-window.h"
#include "gui/rules/muster-rules-window.h"
#include "window-support.h"

static gboolean
sheet_has_doubts (MusterWindow *window)
{
  g_autofree char *text = build_sheet_text (get_verdict (window));

  return strstr (text, "not yet confirmed") != NULL;
}

static void
save_armies (void)
{
  g_autofree char *hills = build_army_path ("hills.json");
  g_autofree char *full = build_army_path ("full.json");
  g_autofree char *celts = build_army_path ("celts.json");

  save_army (hills, LOMBARDS, "Hills", "'GR': 2");
  save_army (full, LOMBARDS, "Full", "'b1': 1, 'b2': 3, 'b3': 4, 'b5': 2, 'W': 1");
  save_army (celts, "armati/aa-celtic-invasions", "Celts", "'b1': 3, 'veteran': true");
}

static void
confirm_from_mark (MusterWindow *window)
{
  open_by_search (window, "Hills");
  g_assert_true (sheet_has_doubts (window));
  click_text (window, "Rests on 1 assumption");
  wait_until (find_text (window, "Cost of a terrain piece: 1") != NULL);
  click_text (window, "That’s Right");
  wait_until (find_text (window, "Rests on") == NULL);
  g_assert_false (sheet_has_doubts (window));
}

static void
check_rulebook (MusterWindow *window)
{
  GtkWidget *rulebook;
  GtkWidget *choice;

  open_by_search (window, "Full");
  g_assert_false (sheet_has_doubts (window));
  open_by_search (window, "Celts");
  g_assert_true (sheet_has_doubts (window));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.check-rulebook", NULL);
  rulebook = await_window (MUSTER_TYPE_RULEBOOK_WINDOW);
  settle (rulebook);
  choice = find_text (rulebook, "All the lights, or as many as fit");
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (choice))));

  click_text (rulebook, "Confirm All");
  wait_until (!sheet_has_doubts (window));
}

static void
test_confirm (void)
{
  save_armies ();
  run_app ("confirm-from-mark", NULL);
  run_app ("check-rulebook", NULL);
}

static void
change_terrain_cost (MusterWindow *window)
{
  GtkWidget *rules;
  GtkWidget *dialog;

  open_by_search (window, "Hills");
  press ("ctrl+r");
  rules = await_window (MUSTER_TYPE_RULES_WINDOW);
  type_text ("cost terrain piece");
  wait_until (find_widget (rules, MUSTER_TYPE_RULE_ROW, 1) == NULL);

  click (find_widget (find_widget (rules, MUSTER_TYPE_RULE_ROW, 0), GTK_TYPE_ENTRY, 0));
  press ("ctrl+a x Return");
  wait_until (find_text (rules, "“x” is not a whole number from 0 to 999") != NULL);
  press ("ctrl+a 3 Return");
  wait_until (get_verdict (window)->roster.spent == 6);

  wait_until (find_text (rules, "2 armies keep other values") != NULL);
  click_text (rules, "Review");
  dialog = await_window (ADW_TYPE_MESSAGE_DIALOG);
  g_assert_nonnull (find_text (dialog, "Full\nLegal → Illegal, 75 → 77 points"));
  press ("Return");
  wait_until (find_text (rules, "keep other values") == NULL);

  focus_window (rules);
  click_text (rules, "Reset");
  wait_until (get_verdict (window)->roster.spent == 2);
  g_assert_true (sheet_has_doubts (window));

  press ("ctrl+a 7 Escape");
  wait_until (find_window (MUSTER_TYPE_RULES_WINDOW) == NULL);
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 2);
}

static void
find_changed_army (MusterWindow *window)
{
  open_by_search (window, "Full");
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 77);
}

static void
test_change_and_reset (void)
{
  save_armies ();
  run_app ("change-terrain-cost", NULL);
  run_app ("find-changed-army", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "confirm-from-mark", confirm_from_mark },
    { "check-rulebook", check_rulebook },
    { "change-terrain-cost", change_terrain_cost },
    { "find-changed-army", find_changed_army },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/rules/confirm", test_confirm);
  g_test_add_func ("/rules/change-and-reset", test_change_and_reset);

  return g_test_run ();
}
