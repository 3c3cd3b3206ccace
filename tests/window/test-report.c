/* The report, the forms and the clock, from the real window. */

#include "gui/battles/muster-clock.h"
#include "gui/battles/muster-command-form.h"
#include "gui/battles/muster-report-window.h"
#include "gui/battles/muster-slip.h"
#include "table-support.h"

static MusterBattle *
get_battle (MusterWindow *window)
{
  return muster_tabletop_get_battle (muster_window_get_tabletop (window));
}

static GtkWidget *
open_report (MusterWindow *window)
{
  click_text (window, "Report");

  return await_window (MUSTER_TYPE_REPORT_WINDOW);
}

static GtkWidget *
open_form (MusterWindow *window, const char *line)
{
  muster_command_form_show (GTK_WIDGET (window), muster_window_get_tabletop (window), line, NULL);

  return await_window (MUSTER_TYPE_COMMAND_FORM);
}

static void
await_form_closed (gpointer parent)
{
  wait_until (find_window (MUSTER_TYPE_COMMAND_FORM) == NULL);
  focus_window (parent);
}

static void
assert_last_command (MusterWindow *window, const char *expected)
{
  MusterBattle *battle = get_battle (window);
  g_autofree char *line = muster_command_to_line (
      muster_battle_get_entry (battle, muster_battle_get_n_entries (battle))->command);

  g_assert_cmpstr (line, ==, expected);
}

static void
amend (GtkWidget *report, const char *line, const char *how)
{
  click_text (find_widget (report, GTK_TYPE_LIST_VIEW, 0), line);
  click_text (report, how);
}

/* b1 takes two hits in the first turn, and breaks in the third, which loses the battle. */
static void
win_in_three_turns (MusterWindow *window)
{
  start_battle (window);
  give_command (window, "set side=b break_point=1");
  give_command (window, "next-turn roll=no");
  give_command (window, "hit unit=b1 count=2");
  give_command (window, "next-turn roll=no");
  give_command (window, "hit unit=a1");
  give_command (window, "next-turn roll=no");
  give_command (window, "hit unit=b1");
  g_assert_true (muster_state_is_over (get_state (window)));
}

static void
strike_and_correct (MusterWindow *window)
{
  GtkWidget *report;
  GtkWidget *slip;

  win_in_three_turns (window);
  report = open_report (window);
  slip = find_widget (report, MUSTER_TYPE_SLIP, 0);
  g_assert_nonnull (find_text (slip, "Victory for Lombards"));
  g_assert_nonnull (find_text (slip, "3 turns"));
  g_assert_nonnull (find_text (slip, "1 of 1"));

  amend (report, "2 hits", "Strike Out");
  wait_until (find_text (report, "struck out") != NULL);
  g_assert_false (muster_state_is_over (get_state (window)));
  g_assert_null (find_text (report, "Victory"));
  g_assert_nonnull (find_text (slip, "0 of 1"));
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 1);

  amend (report, "2 hits", "Restore");
  wait_until (find_text (slip, "Victory for Lombards") != NULL);
  g_assert_null (find_text (report, "struck out"));

  amend (report, "2 hits", "Correct");
  await_window (MUSTER_TYPE_COMMAND_FORM);
  press ("Down Return");
  await_form_closed (report);
  wait_until (find_text (report, "corrected") != NULL);
  assert_last_command (window, "hit unit=b1 count=1");
  g_assert_false (muster_state_is_over (get_state (window)));
  g_assert_cmpint (get_figure (window, "b1", "hits"), ==, 2);

  press ("ctrl+z");
  wait_until (muster_state_is_over (get_state (window)));
}

static void
copy_report (MusterWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_auto (GValue) copied = G_VALUE_INIT;

  win_in_three_turns (window);
  give_command (window, "note text='<b>Rain</b> & mud'");
  g_assert_nonnull (find_text (open_report (window), "Note: <b>Rain</b> & mud"));
  click_text (find_window (MUSTER_TYPE_REPORT_WINDOW), "Copy");
  wait_until (gdk_clipboard_is_local (clipboard));
  gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                  g_value_init (&copied, G_TYPE_STRING), NULL);
  assert_contains (g_value_get_string (&copied), "Lombards v Normans");
  assert_contains (g_value_get_string (&copied), "Victory for Lombards");
  assert_contains (g_value_get_string (&copied), "Note: <b>Rain</b> & mud");
}

static void
open_long_report (MusterWindow *window)
{
  GtkWidget *report;
  GtkWidget *list_view;
  graphene_rect_t bounds;

  start_battle (window);
  for (int i = 1; i <= 400; i++)
    {
      g_autofree char *line = g_strdup_printf ("note text=<%d>", i);

      give_command (window, line);
    }

  report = open_report (window);
  list_view = find_widget (report, GTK_TYPE_LIST_VIEW, 0);
  wait_until (find_text (list_view, "<400>") != NULL);
  settle (report);
  g_assert_null (find_text (report, "<1>"));
  g_assert_true (gtk_widget_compute_bounds (find_text (list_view, "<400>"), list_view, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (list_view));

  /* By keyboard, and the view keeps its place. */
  press ("Up Return");
  wait_until (find_text (report, "Strike Out") != NULL);
  press ("Return");
  wait_until (find_text (report, "<399>  struck out") != NULL);
  press ("Up Return");
  wait_until (find_text (report, "Strike Out") != NULL);
  press ("Return");
  wait_until (find_text (report, "<398>  struck out") != NULL);
}

/* GTK 4.8 warns of a wrapping label whose text is narrower than an ellipsis. */
static void
show_short_name (MusterWindow *window)
{
  start_battle_as (window, "I");
  g_assert_nonnull (find_text (open_report (window), "Normans"));
}

static void
set_by_hand (MusterWindow *window)
{
  GtkWidget *form;
  guint n_entries;

  start_battle (window);
  n_entries = muster_battle_get_n_entries (get_battle (window));
  open_form (window, "set side=b");
  press ("Return");
  await_form_closed (window);
  g_assert_cmpuint (muster_battle_get_n_entries (get_battle (window)), ==, n_entries);

  form = open_form (window, "set side=b");
  g_assert_nonnull (find_text (form, "Normans"));
  type_text ("\t\t\t-3");
  press ("Return");
  wait_until (find_text (form, "Break point: this should be a whole number") != NULL);
  press ("ctrl+a");
  type_text ("9");
  press ("Return");
  await_form_closed (window);
  assert_last_command (window, "set side=b break_point=9");
  g_assert_nonnull (find_text (open_report (window), "by hand"));
}

static void
choose_units (MusterWindow *window)
{
  GtkWidget *form;

  start_battle (window);
  form = open_form (window, "division");
  press ("Return");
  wait_until (find_text (form, "Units, from left to right: this cannot be left blank") != NULL);
  click_text (form, "HC3");
  click_text (form, "HC1");
  wait_until (find_text (form, "HC3, HC1") != NULL);
  click_text (form, "Done");
  await_form_closed (window);
  assert_last_command (window, "division units=a3,a1");
}

/* What is left blank is not given, and the unlisted side is passed on. */
static void
add_unit (MusterWindow *window)
{
  start_battle (window);
  open_form (window, "add-unit side=b type=FT");
  press ("Up Up Return");
  await_form_closed (window);
  assert_last_command (window, "add-unit side=b type=FT fv=2 number=18");
}

static void
search_choices (MusterWindow *window)
{
  GtkWidget *form;
  GtkAdjustment *scroll;
  double room;

  start_battle (window);
  form = open_form (window, "add-unit side=b fv=2");
  scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (find_widget (form, GTK_TYPE_SCROLLED_WINDOW, 0)));
  room = gtk_adjustment_get_page_size (scroll);
  press ("Return");
  wait_until (find_text (form, "Type: this cannot be left blank") != NULL);
  settle (form);
  wait_until (gtk_adjustment_get_page_size (scroll) >= room);

  click_text (form, "Type");
  wait_until (find_text (form, "Phalanx") != NULL);
  type_text ("light cav");
  wait_until (find_text (form, "Phalanx") == NULL);
  press ("Return");
  wait_until (find_text (form, "cannot be left blank") == NULL);
  click_text (form, "Done");
  await_form_closed (window);
  assert_last_command (window, "add-unit side=b fv=2 type=LC number=18");
}

static void
correct_result (MusterWindow *window)
{
  g_autofree char *correction = NULL;
  GtkWidget *form;
  AdwComboRow *winner;
  GtkEditable *dice;

  start_battle (window);
  advance_to (window, "melee");
  give_command (window, "melee unit=a1 vs=b1 dice=6,1");
  correction =
      g_strdup_printf ("correct entry=%u", muster_battle_get_n_entries (get_battle (window)));
  form = open_form (window, correction);
  g_assert_nonnull (find_text (form, "HC1 6+"));
  g_assert_null (find_text (form, "unlisted enemy"));
  g_assert_null (find_text (form, "contact by contact"));

  winner = ADW_COMBO_ROW (gtk_widget_get_ancestor (find_text (form, "Winner"), ADW_TYPE_COMBO_ROW));
  dice =
      GTK_EDITABLE (gtk_widget_get_ancestor (find_text (form, "Dice, as in"), ADW_TYPE_ENTRY_ROW));
  g_assert_cmpstr (gtk_editable_get_text (dice), ==, "6,1");
  adw_combo_row_set_selected (winner, 1);
  g_assert_cmpstr (gtk_editable_get_text (dice), ==, "");
  click (dice);
  type_text ("1,6");
  wait_until (adw_combo_row_get_selected (winner) == 0);
  press ("Return");
  await_form_closed (window);
  g_assert_cmpint (get_figure (window, "a1", "hits"), ==, 1);
  g_assert_cmpint (get_figure (window, "b1", "hits"), ==, 0);
}

static void
set_clock (MusterWindow *window)
{
  GtkWidget *clock;

  start_battle (window);
  clock = find_widget (window, MUSTER_TYPE_CLOCK, 0);
  click (clock);
  wait_until (find_text (clock, "Minutes from now") != NULL);
  type_text ("25:00");
  press ("Return");
  wait_until (find_text (clock, "Give a time of day") != NULL);
  g_assert_cmpuint (muster_battle_get_n_entries (get_battle (window)), ==, 0);

  type_text ("\t150");
  press ("Return");
  wait_until (find_text (clock, "2 h ") != NULL);
}

static void
read_clock (MusterWindow *window)
{
  g_autoptr (GDateTime) deadline = muster_state_dup_deadline (get_state (window));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GtkWidget *clock = find_widget (window, MUSTER_TYPE_CLOCK, 0);

  g_assert_cmpint (g_date_time_difference (deadline, now) / G_TIME_SPAN_HOUR, ==, 2);
  wait_until (find_text (clock, "2 h ") != NULL);
}

static void
run_out_of_time (MusterWindow *window)
{
  wait_until (find_text (window, "Time’s up") != NULL);
  give_command (window, "next roll=no");
  click_text (window, "End on Time");
  await_window (MUSTER_TYPE_COMMAND_FORM);
  press ("Return");
  await_form_closed (window);
  assert_last_command (window, "end by=time winner=draw");
  wait_until (find_text (window, "Time’s up") == NULL);
}

/* As if the computer had slept for years. */
static void
backdate_deadline (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "muster", "battles", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (dir), NULL);
  g_autoptr (GRegex) moment = g_regex_new ("\"\\d{4}-\\d\\d-\\d\\dT", 0, 0, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_true (g_file_get_contents (path, &before, NULL, NULL));
  after = g_regex_replace_literal (moment, before, -1, 0, "\"2001-01-01T", 0, NULL);
  g_assert_true (g_file_set_contents (path, after, -1, NULL));
}

static void
test_clock (void)
{
  run_app ("set-clock", NULL);
  run_app ("read-clock", NULL);
  backdate_deadline ();
  run_app ("run-out-of-time", NULL);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "strike-and-correct", strike_and_correct },
    { "copy-report", copy_report },
    { "open-long-report", open_long_report },
    { "set-by-hand", set_by_hand },
    { "choose-units", choose_units },
    { "add-unit", add_unit },
    { "search-choices", search_choices },
    { "correct-result", correct_result },
    { "set-clock", set_clock },
    { "read-clock", read_clock },
    { "run-out-of-time", run_out_of_time },
    { "show-short-name", show_short_name },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/report/strike-and-correct", "strike-and-correct", run_in_turn);
  g_test_add_data_func ("/report/copy", "copy-report", run_in_turn);
  g_test_add_data_func ("/report/long", "open-long-report", run_in_turn);
  g_test_add_data_func ("/report/short-name", "show-short-name", run_in_turn);
  g_test_add_data_func ("/form/set-by-hand", "set-by-hand", run_in_turn);
  g_test_add_data_func ("/form/units", "choose-units", run_in_turn);
  g_test_add_data_func ("/form/blanks", "add-unit", run_in_turn);
  g_test_add_data_func ("/form/search", "search-choices", run_in_turn);
  g_test_add_data_func ("/form/one-result", "correct-result", run_in_turn);
  g_test_add_func ("/clock/restart", test_clock);

  return g_test_run ();
}
