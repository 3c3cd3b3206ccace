/* A battle in the real window. */

#include "cli-support.h"
#include "gui/muster-settings.h"
#include "gui/prompts/muster-prompt-list.h"
#include "gui/table/muster-asked-line.h"
#include "gui/table/muster-odds-bar.h"
#include "gui/table/muster-panel-view.h"
#include "gui/table/muster-phase-rail.h"
#include "gui/table/muster-side-view.h"
#include "table-support.h"

static int
get_field (MusterWindow *window, const char *subject, guint field)
{
  return muster_state_get (get_state (window), muster_subject_parse (subject), field);
}

static int
get_hits (MusterWindow *window, const char *unit)
{
  return get_field (window, unit, MUSTER_UNIT_HITS);
}

static guint
count_entries (MusterWindow *window)
{
  return muster_battle_get_n_entries (
      muster_tabletop_get_battle (muster_window_get_tabletop (window)));
}

static const char *
get_path (MusterWindow *window)
{
  return muster_battle_file_get_path (
      muster_tabletop_get_file (muster_window_get_tabletop (window)));
}

static void
start_in (MusterWindow *window, const char *phase_id)
{
  start_battle (window);
  advance_to (window, phase_id);
}

static void
answer (MusterWindow *window, const char *about, const char *button)
{
  GtkWidget *dialog = await_window (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_nonnull (find_text (dialog, about));
  click_text (dialog, button);
  wait_until (find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
  focus_window (window);
}

static void
choose_from_menu (MusterWindow *window, const char *item)
{
  press ("F10");
  click_text (window, item);
  wait_until (find_text (window, item) == NULL);
  settle (window);
}

static void
take_in_hand (MusterWindow *window, const char *unit, const char *enemy)
{
  tap_tile (window, unit);
  tap_tile (window, enemy);
}

static void
refuse_and_overrule (MusterWindow *window)
{
  const char *shot = "shoot unit=a1 target=b1 outcome=hit";
  MusterTabletop *tabletop = start_battle (window);

  advance_to (window, "missile");
  g_assert_false (muster_tabletop_do (tabletop, GTK_WIDGET (window), shot, NULL));
  answer (window, "has no missile weapon", "Cancel");
  g_assert_cmpint (get_hits (window, "b1"), ==, 0);

  muster_tabletop_do (tabletop, GTK_WIDGET (window), shot, NULL);
  answer (window, "has no missile weapon", "Do It Anyway");
  g_assert_cmpint (get_hits (window, "b1"), ==, 1);
  g_assert_true (
      muster_battle_get_entry (muster_tabletop_get_battle (tabletop), count_entries (window))
          ->forced);

  g_assert_false (muster_tabletop_do (tabletop, GTK_WIDGET (window), "set unit=b1 hits=1", NULL));
  settle (window);
  g_assert_null (find_window (ADW_TYPE_MESSAGE_DIALOG));
}

static void
answer_question (MusterWindow *window)
{
  start_in (window, "melee");
  give_command (window, "mark unit=a12 shield_wall=yes");
  take_in_hand (window, "a12", "b1");
  tap_outcome (window, 0);
  answer (window, "stand still", "It Stood Still");
  g_assert_cmpint (get_hits (window, "a12"), ==, 1);
  g_assert_false (get_field (window, "a12", MUSTER_UNIT_BROKEN));
}

static void
hold_unknown_value (MusterWindow *window)
{
  start_in (window, "melee");
  give_command (window, "mark unit=a12 depth=yes");
  take_in_hand (window, "a12", "b5");
}

static void
enter_asked_value (MusterWindow *window)
{
  hold_unknown_value (window);
  g_assert_nonnull (find_text (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0), "in depth"));
  g_assert_cmpuint (get_board (window)->panel.outcomes->len, >, 0);

  click (find_widget (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0), GTK_TYPE_ENTRY, 0));
  press ("2 Return");
  wait_until (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0) == NULL);
  g_assert_cmpint (muster_rule_values_lookup (get_state (window)->rules, "depth-modifier"), ==, 2);
  g_assert_cmpuint (get_board (window)->panel.fighters->len, ==, 2);
  g_assert_cmpint (get_hits (window, "a12") + get_hits (window, "b5"), ==, 0);
}

static void
find_value_known (MusterWindow *window)
{
  hold_unknown_value (window);
  g_assert_null (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0));
  g_assert_cmpint (muster_rule_values_lookup (get_state (window)->rules, "depth-modifier"), ==, 2);
}

static void
wave_away (MusterWindow *window)
{
  hold_unknown_value (window);
  click (gtk_widget_get_last_child (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0)));
  wait_until (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0) == NULL);
  tap_outcome (window, 2);
  g_assert_cmpint (get_hits (window, "b5"), ==, 1);

  hold_unknown_value (window);
  g_assert_nonnull (find_widget (window, MUSTER_TYPE_ASKED_LINE, 0));
}

static void
confirm_assumption (MusterWindow *window)
{
  const MusterRule *rule;

  start_in (window, "melee");
  take_in_hand (window, "a1", "b1");
  rule = get_board (window)->assumed->pdata[0];
  click_text (find_widget (window, MUSTER_TYPE_PANEL_VIEW, 0), "assumption");
  click_text (window, "That’s Right");
  wait_until (!muster_rule_values_is_unconfirmed (get_state (window)->rules, rule));
  g_assert_cmpuint (get_board (window)->panel.fighters->len, ==, 2);
}

static void
undo_and_redo (MusterWindow *window)
{
  MusterArmy *army;

  start_in (window, "missile");
  army = muster_entry_get_army (muster_window_get_entry (window));
  muster_army_set_name (army, "Renamed");

  tap_pips (window, "b1");
  tap_tile (window, "a7");
  g_assert_nonnull (get_board (window)->hand);
  click_text (window, "Undo");
  g_assert_cmpint (get_hits (window, "b1"), ==, 0);
  g_assert_null (get_board (window)->hand);

  press ("ctrl+shift+z");
  g_assert_cmpint (get_hits (window, "b1"), ==, 1);
  press ("ctrl+z ctrl+z ctrl+z ctrl+z F2");
  g_assert_cmpstr (get_phase_id (window), ==, "deploy");
  g_assert_cmpstr (muster_army_get_data (army)->name, ==, "Renamed");
  g_assert_null (find_window (ADW_TYPE_MESSAGE_DIALOG));

  press ("alt+Left");
  g_assert_null (muster_window_get_tabletop (window));
  press ("ctrl+z");
  g_assert_cmpstr (muster_army_get_data (army)->name, !=, "Renamed");
}

static void
find_library (MusterWindow *window)
{
  g_assert_null (muster_window_get_tabletop (window));
}

static void
use_rail_and_keys (MusterWindow *window)
{
  g_autofree char *path = build_army_path ("lombards.json");
  MusterEntry *entry;

  start_battle (window);
  entry = muster_library_open (muster_window_get_library (window), path, NULL);
  g_assert_nonnull (find_text (find_widget (window, MUSTER_TYPE_PHASE_RAIL, 0), "Deployment"));
  tap_phase (window, "Melee");
  g_assert_cmpstr (get_phase_id (window), ==, "melee");
  g_assert_null (find_text (find_widget (window, MUSTER_TYPE_PHASE_RAIL, 0), "Deployment"));
  g_assert_cmpuint (muster_entry_get_data (entry)->postings->len, ==,
                    get_state (window)->n_units[0]);

  take_in_hand (window, "a1", "b1");
  press ("Escape");
  g_assert_null (get_board (window)->hand);
  take_in_hand (window, "a1", "b1");
  press ("3");
  g_assert_cmpint (get_hits (window, "b1"), ==, 1);

  tap_tile (window, "a2");
  tap_phase (window, "Missile");
  g_assert_cmpstr (get_phase_id (window), ==, "missile");
  g_assert_null (get_board (window)->hand);
  press ("Page_Down ctrl+Return");
  g_assert_cmpstr (get_phase_id (window), ==, "move-option");
}

static void
keep_score (MusterWindow *window)
{
  start_in (window, "missile");
  choose_from_menu (window, "Scoreboard Mode");
  g_assert_null (find_widget (window, MUSTER_TYPE_PHASE_RAIL, 0));
  g_assert_null (find_widget (window, MUSTER_TYPE_PANEL_VIEW, 0));
  g_assert_null (find_widget (window, MUSTER_TYPE_PROMPT_LIST, 0));

  tap_pips (window, "a1");
  tap_next (window);
  g_assert_cmpint (get_hits (window, "a1"), ==, 1);
  g_assert_cmpint (get_field (window, "battle", MUSTER_BATTLE_TURN), ==, 2);

  choose_from_menu (window, "Scoreboard Mode");
  g_assert_nonnull (find_widget (window, MUSTER_TYPE_PANEL_VIEW, 0));
}

static void
hide_odds (MusterWindow *window)
{
  guint n_entries;

  start_in (window, "melee");
  take_in_hand (window, "a1", "b1");
  g_assert_nonnull (find_text (window, "%"));
  g_assert_nonnull (find_widget (window, MUSTER_TYPE_ODDS_BAR, 0));

  choose_from_menu (window, "Show Odds");
  g_assert_null (find_text (window, "%"));
  g_assert_null (find_text (window, "in 36"));
  g_assert_null (find_widget (window, MUSTER_TYPE_ODDS_BAR, 0));
  g_assert_nonnull (find_offer (window, "Roll"));

  choose_from_menu (window, "Show Roll");
  g_assert_null (find_offer (window, "Roll"));
  n_entries = count_entries (window);
  press ("ctrl+r");
  g_assert_cmpuint (count_entries (window), ==, n_entries);
}

static void
follow_command_line (MusterWindow *window)
{
  start_in (window, "missile");
  tap_tile (window, "a7");
  cli_run_free (cli_run ("battle do '%s' hit unit=b2", get_path (window)));
  wait_until (get_hits (window, "b2") == 1);
  g_assert_cmpint (muster_board_find_tile (get_board (window), muster_subject_parse ("b2"))->hits,
                   ==, 1);
  g_assert_nonnull (get_board (window)->hand);

  cli_run_free (cli_run ("battle do '%s' next", get_path (window)));
  wait_until (g_str_equal (get_phase_id (window), "evade"));
  g_assert_null (get_board (window)->hand);
}

/* As a crash in the middle of a write would leave it. */
static void
tear_last_entry (MusterWindow *window)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileOutputStream) stream = NULL;

  start_in (window, "missile");
  tap_pips (window, "b1");
  file = g_file_new_for_path (get_path (window));
  stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, NULL);
  g_assert_true (g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, NULL, "{\"do\": "));
  g_settings_sync ();
  _exit (0);
}

static void
find_torn_entry (MusterWindow *window)
{
  answer (window, "Incomplete", "Close");
  g_assert_cmpint (get_hits (window, "b1"), ==, 1);
  tap_pips (window, "b1");
  g_assert_cmpint (get_hits (window, "b1"), ==, 2);
  g_assert_null (find_window (ADW_TYPE_MESSAGE_DIALOG));

  g_assert_no_errno (remove (get_path (window)));
  g_assert_no_errno (g_mkdir_with_parents (get_path (window), 0700));
  tap_pips (window, "b2");
  answer (window, "Not Saved", "Close");
  g_assert_cmpint (get_hits (window, "b2"), ==, 0);
}

static void
play_on_phone (MusterWindow *window)
{
  start_in (window, "missile");
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 720);
  click_text (window, "Turn 1");
  click_text (window, "Breakthrough");
  wait_until (g_str_equal (get_phase_id (window), "breakthrough"));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 360);

  g_assert_null (find_widget (window, MUSTER_TYPE_PROMPT_LIST, 0));
  click_text (window, "Prompts");
  wait_until (find_widget (window, MUSTER_TYPE_PROMPT_LIST, 0) != NULL);
  press ("Escape");
  g_assert_null (find_widget (window, MUSTER_TYPE_PROMPT_LIST, 0));
  tap_next (window);
  g_assert_cmpstr (get_phase_id (window), ==, "rally");
}

/* The whole battle. Outcomes count from side B's win. */

enum
{
  B_WINS,
  TIE,
  A_WINS,
};

static void
fight (MusterWindow *window, const char *unit, const char *enemy, guint outcome)
{
  guint n_entries = count_entries (window);

  take_in_hand (window, unit, enemy);
  tap_outcome (window, outcome);
  g_assert_cmpuint (count_entries (window), ==, n_entries + 1);
}

static void
fight_carried_over (MusterWindow *window, guint n_fights, guint outcome)
{
  guint n_entries = count_entries (window);

  for (guint i = 0; i < n_fights; i++)
    {
      g_assert_cmpuint (get_board (window)->panel.fighters->len, ==, 2);
      tap_outcome (window, outcome);
    }
  g_assert_cmpuint (count_entries (window), ==, n_entries + n_fights);
}

static void
end_turn (MusterWindow *window)
{
  tap_phase (window, "Rally");
  tap_next (window);
  g_assert_cmpstr (get_phase_id (window), ==, "missile");
}

static void
play_first_turn (MusterWindow *window)
{
  start_battle (window);
  while (get_field (window, "battle", MUSTER_BATTLE_TURN) == 0)
    tap_next (window);

  take_taps ();
  tap_pips (window, "a12");
  g_assert_cmpint (get_hits (window, "a12"), ==, 1);
  g_assert_cmpuint (take_taps (), ==, 1);

  tap_phase (window, "Melee");
  take_taps ();
  fight (window, "a1", "b1", A_WINS);
  g_assert_cmpint (get_hits (window, "b1"), ==, 1);
  g_assert_cmpuint (take_taps (), <=, 3);

  fight (window, "a2", "b2", A_WINS);
  fight (window, "a3", "b3", A_WINS);
  fight (window, "a4", "b4", A_WINS);
  end_turn (window);
}

static void
play_busy_turn (MusterWindow *window)
{
  static const char *const shots[][2] = { { "a7", "b5" },   { "a8", "b6" },   { "a16", "b10" },
                                          { "b13", "a13" }, { "b14", "a14" }, { "b15", "a15" } };
  guint n_taps;

  take_taps ();
  for (guint i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      take_in_hand (window, shots[i][0], shots[i][1]);
      tap_offer (window, "Hit");
      g_assert_cmpint (get_hits (window, shots[i][1]), ==, 1);
    }

  tap_phase (window, "Move Option");
  tap_outcome (window, 0);
  tap_phase (window, "Melee");
  fight_carried_over (window, 4, A_WINS);
  fight (window, "a5", "b7", A_WINS);
  fight (window, "a6", "b8", A_WINS);
  fight (window, "a9", "b9", A_WINS);
  fight (window, "a13", "b11", B_WINS);
  end_turn (window);

  n_taps = take_taps ();
  g_print ("# The busy turn took %u taps\n", n_taps);
  g_assert_cmpuint (n_taps, <=, 40);
}

static void
play_to_victory (MusterWindow *window)
{
  g_assert_nonnull (muster_window_get_tabletop (window));
  g_assert_cmpint (get_field (window, "battle", MUSTER_BATTLE_TURN), ==, 2);
  g_assert_cmpint (get_hits (window, "b4"), ==, 1);
  play_busy_turn (window);

  while (!muster_state_is_over (get_state (window)))
    if (!g_str_equal (get_phase_id (window), "melee"))
      tap_phase (window, "Melee");
    else if (get_board (window)->panel.fighters->len > 0)
      fight_carried_over (window, 1, A_WINS);
    else
      end_turn (window);

  g_assert_cmpint (get_field (window, "battle", MUSTER_BATTLE_WINNER), ==, MUSTER_WINNER_A);
  g_assert_nonnull (find_text (window, "Victory for Lombards"));
  click_text (window, "Result");
  wait_until (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 1);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "refuse-and-overrule", refuse_and_overrule },
    { "answer-question", answer_question },
    { "enter-asked-value", enter_asked_value },
    { "find-value-known", find_value_known },
    { "wave-away", wave_away },
    { "confirm-assumption", confirm_assumption },
    { "undo-and-redo", undo_and_redo },
    { "find-library", find_library },
    { "use-rail-and-keys", use_rail_and_keys },
    { "keep-score", keep_score },
    { "hide-odds", hide_odds },
    { "follow-command-line", follow_command_line },
    { "tear-last-entry", tear_last_entry },
    { "find-torn-entry", find_torn_entry },
    { "play-on-phone", play_on_phone },
    { "play-first-turn", play_first_turn },
    { "play-to-victory", play_to_victory },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/table/refusal", "refuse-and-overrule", run_in_turn);
  g_test_add_data_func ("/table/question", "answer-question", run_in_turn);
  g_test_add_data_func ("/table/asked-once", "enter-asked-value find-value-known", run_in_turn);
  g_test_add_data_func ("/table/waved-away", "wave-away", run_in_turn);
  g_test_add_data_func ("/table/assumption", "confirm-assumption", run_in_turn);
  g_test_add_data_func ("/table/undo", "undo-and-redo find-library", run_in_turn);
  g_test_add_data_func ("/table/rail-and-keys", "use-rail-and-keys", run_in_turn);
  g_test_add_data_func ("/table/scoreboard", "keep-score", run_in_turn);
  g_test_add_data_func ("/table/hidden-odds", "hide-odds", run_in_turn);
  g_test_add_data_func ("/table/command-line", "follow-command-line", run_in_turn);
  g_test_add_data_func ("/table/crash", "tear-last-entry find-torn-entry", run_in_turn);
  g_test_add_data_func ("/table/phone", "play-on-phone", run_in_turn);
  g_test_add_data_func ("/table/whole-battle", "play-first-turn play-to-victory", run_in_turn);

  return g_test_run ();
}
