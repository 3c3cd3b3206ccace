/* Entering cards, building a deck and starting a battle in the real window. */

#include "editor-support.h"
#include "games/acies/muster-acies.h"
#include "gui/battles/muster-start-window.h"
#include "gui/builder/muster-option-row.h"
#include "gui/builder/muster-stepper.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/export/muster-export-window.h"
#include "gui/muster-settings.h"
#include "gui/rules/muster-rule-switches.h"
#include "gui/table/muster-table-page.h"

static void
set_rule (gpointer root, guint number, gboolean on)
{
  GtkWidget *switches = find_widget (root, MUSTER_TYPE_RULE_SWITCHES, 0);

  gtk_switch_set_active (GTK_SWITCH (find_widget (switches, GTK_TYPE_SWITCH, number - 1)), on);
}

static guint
get_deck_rules (MusterWindow *window)
{
  return muster_optional_rules_in_force (&muster_acies, get_verdict (window)->rules);
}

static const MusterState *
start (MusterWindow *window, GtkWidget *form)
{
  click_text (form, "Start");
  wait_until (muster_window_get_tabletop (window) != NULL);
  focus_window (window);

  return muster_tabletop_get_state (muster_window_get_tabletop (window));
}

static void
enter_cards (MusterWindow *window)
{
  MusterEditorWindow *editor;
  GtkWidget *catalogue;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-army", NULL);
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  click_text (catalogue, "Acies");
  wait_until (find_text (catalogue, "No Cards Yet") != NULL);
  settle (catalogue);
  click_text (catalogue, "Enter Cards");
  editor = MUSTER_EDITOR_WINDOW (await_window (MUSTER_TYPE_EDITOR_WINDOW));
  enter ("Test bows infantry 25 2 scout fire");
  enter ("2x Test ruse tactical 10: Nothing happens");
  wait_until (get_row (editor, MUSTER_SLOT_BONUS, 2) != NULL);
  g_assert_true (get_row (editor, MUSTER_SLOT_BONUS, 1)->profile.stats[MUSTER_ACIES_FIRE]);
  g_assert_cmpint (get_row (editor, MUSTER_SLOT_BONUS, 2)->profile.count, ==, 2);
  close_editor (editor);

  focus_window (catalogue);
  wait_until (find_text (catalogue, "2 cards") != NULL);
  g_assert_null (find_text (catalogue, "No Cards Yet"));
  gtk_widget_activate_action (catalogue, "catalogue.delete", NULL);
  wait_until (find_text (catalogue, "No Cards Yet") != NULL);
  gtk_widget_activate_action (catalogue, "catalogue.undo", NULL);
  wait_until (find_text (catalogue, "No Cards Yet") == NULL);
  settle (catalogue);
  click_text (catalogue, "Create Deck");
  wait_until (find_text (window, "No budget is set") != NULL);
  focus_window (window);
}

static GtkWidget *
find_menu_button (MusterWindow *window, const char *tooltip)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (window, GTK_TYPE_MENU_BUTTON, i)) != NULL; i++)
    if (g_strcmp0 (gtk_widget_get_tooltip_text (button), tooltip) == 0)
      break;

  return button;
}

static void
find_more_decks (MusterWindow *window)
{
  GtkWidget *export;

  gtk_widget_activate_action (GTK_WIDGET (window), "army.duplicate", NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "army.preview", NULL);
  export = await_window (MUSTER_TYPE_EXPORT_WINDOW);
  wait_until (find_text (export, "More Decks") != NULL);
  gtk_window_destroy (GTK_WINDOW (export));
  focus_window (window);
}

static void
build_and_fight (MusterWindow *window)
{
  const MusterState *state;
  GtkWidget *form;

  enter_cards (window);
  click (find_menu_button (window, "Deck Menu"));
  wait_until (find_text (window, "Save Deck File…") != NULL);
  g_assert_null (find_text (window, "Complete My Army"));
  press ("Escape");
  wait_until (find_text (window, "Save Deck File…") == NULL);
  gtk_widget_grab_focus (find_widget (window, MUSTER_TYPE_STEPPER, 0));
  press ("4");
  wait_until (get_verdict (window)->roster.spent == 100);
  gtk_widget_grab_focus (
      find_widget (find_widget (window, MUSTER_TYPE_OPTION_ROW, 0), MUSTER_TYPE_STEPPER, 0));
  press ("2");
  wait_until (get_verdict (window)->roster.spent == 300);
  gtk_widget_activate_action (GTK_WIDGET (window), "army.set-budget", "i", 300);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);

  set_rule (window, 5, TRUE);
  g_assert_cmpuint (get_deck_rules (window), ==, 0x1f);
  set_rule (window, 2, FALSE);
  g_assert_cmpuint (get_deck_rules (window), ==, MUSTER_ACIES_HIDDEN_UNITS);
  gtk_widget_activate_action (GTK_WIDGET (window), "army.undo", NULL);
  g_assert_cmpuint (get_deck_rules (window), ==, 0x1f);

  find_more_decks (window);

  gtk_widget_activate_action (GTK_WIDGET (window), "army.start-battle", NULL);
  form = await_window (MUSTER_TYPE_START_WINDOW);
  g_assert_cmpstr (gtk_widget_get_tooltip_text (gtk_widget_get_parent (find_text (form, "Saved"))),
                   ==, "A deck from your library");
  set_rule (form, 1, FALSE);
  state = start (window, form);
  g_assert_cmpint (muster_acies_get_stars (&state->armies[0]->roster), ==, 2);
  g_assert_null (state->armies[1]);
  g_assert_cmpuint (muster_optional_rules_in_force (&muster_acies, state->rules), ==, 0x0e);
}

static void
fight_from_budget (MusterWindow *window)
{
  const MusterState *state;
  GtkWidget *form;

  click_text (window, "Play Acies from a Budget");
  form = await_window (MUSTER_TYPE_START_WINDOW);
  type_text ("Reds");
  g_assert_cmpuint (muster_rule_switches_get (
                        MUSTER_RULE_SWITCHES (find_widget (form, MUSTER_TYPE_RULE_SWITCHES, 0))),
                    ==, MUSTER_ACIES_ACTIVATION_POINTS);
  set_rule (form, 4, TRUE);
  state = start (window, form);
  g_assert_null (state->armies[0]);
  g_assert_cmpstr (muster_state_get_name (state, MUSTER_SIDE_A), ==, "Reds");
  g_assert_cmpuint (muster_optional_rules_in_force (&muster_acies, state->rules), ==,
                    MUSTER_ACIES_ACTIVATION_POINTS | MUSTER_ACIES_BATTLE_PLAN);

  g_assert_true (gtk_widget_activate_action (find_widget (window, MUSTER_TYPE_TABLE_PAGE, 0),
                                             "table.print-rules", NULL));
  g_assert_nonnull (find_text (await_window (MUSTER_TYPE_EXPORT_WINDOW), "Rules in Force"));
}

static void
resume (MusterWindow *window)
{
  wait_until (find_text (window, "Reds") != NULL);
}

static void
open_without_cards (MusterWindow *window)
{
  GtkWidget *catalogue;

  muster_settings_set_game (&muster_acies);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-army", NULL);
  catalogue = await_window (MUSTER_TYPE_CATALOGUE_WINDOW);
  g_assert_nonnull (find_text (catalogue, "No Cards Yet"));
  press ("ctrl+shift+c ctrl+e");
  g_assert_null (find_window (MUSTER_TYPE_EDITOR_WINDOW));
  g_assert_false (gtk_widget_is_sensitive (find_text (catalogue, "Create Deck")));
  gtk_window_close (GTK_WINDOW (catalogue));
}

static void
test_no_cards (void)
{
  run_app ("no-cards", NULL);
}

static void
test_deck (void)
{
  run_app ("build-and-fight", NULL);
}

static void
test_budget (void)
{
  run_app ("fight-from-budget", NULL);
  run_app ("resume", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "build-and-fight", build_and_fight },
    { "fight-from-budget", fight_from_budget },
    { "no-cards", open_without_cards },
    { "resume", resume },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_func ("/window/decks/cards-to-battle", test_deck);
  g_test_add_func ("/window/decks/budget-alone", test_budget);
  g_test_add_func ("/window/decks/no-cards", test_no_cards);

  return g_test_run ();
}
