/* Fixes in the real window. */

#include "advisor-support.h"
#include "advisor/muster-fixes.h"
#include "gui/advisor/muster-completion-card.h"
#include "gui/advisor/muster-completion-window.h"
#include "gui/advisor/muster-fix-button.h"
#include "gui/builder/muster-summary-bar.h"
#include "gui/builder/muster-verdict-card.h"

static void
fix_by_keyboard (MusterWindow *window)
{
  GtkWidget *stepper;

  await_advice (window);
  gtk_widget_grab_focus (stepper = find_stepper (window, NOBLES));
  press ("plus");
  await_total (window, 11);
  press ("F8");
  wait_until (find_text (window, "Would Be Legal") != NULL);
  press ("Escape");
  wait_until (find_text (window, "Not Legal Yet") != NULL);
  g_assert_true (gtk_widget_is_focus (stepper));

  press ("F8 Return");
  wait_until (get_verdict (window)->standing == MUSTER_STANDING_LEGAL);
  g_assert_true (gtk_widget_is_focus (stepper));
}

/* A stepper that shows a preview must count from the real army. */
static void
click_during_preview (MusterWindow *window)
{
  await_advice (window);
  buy (window, "b1", 1);
  await_advice (window);
  gtk_widget_grab_focus (find_fix (window, "+18"));
  wait_until (find_text (find_stepper (window, SKILPORS), "2 of 8") != NULL);
  click (gtk_widget_get_last_child (find_stepper (window, SKILPORS)));
  await_total (window, 20);
  g_assert_nonnull (find_fix (window, "+9"));
}

static void
fix_when_narrow (MusterWindow *window)
{
  GtkWidget *completions;
  graphene_rect_t first;
  graphene_rect_t second;

  gtk_window_set_default_size (GTK_WINDOW (window), NARROW_WIDTH, 800);
  wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= NARROW_WIDTH);
  muster_window_show_entry (window, muster_window_get_entry (window));
  fix_by_keyboard (window);
  press ("ctrl+z");
  await_total (window, 11);
  click (find_widget (window, MUSTER_TYPE_SUMMARY_BAR, 0));
  wait_until (find_fix (window, "+18") != NULL);
  click (find_fix (window, "+18"));
  await_total (window, 29);

  click_text (window, "Complete My Army");
  completions = await_window (MUSTER_TYPE_COMPLETION_WINDOW);
  wait_until (find_widget (completions, MUSTER_TYPE_COMPLETION_CARD, 1) != NULL);
  first = locate (find_widget (completions, MUSTER_TYPE_COMPLETION_CARD, 0), completions);
  second = locate (find_widget (completions, MUSTER_TYPE_COMPLETION_CARD, 1), completions);
  g_assert_cmpfloat (second.origin.y, >=, first.origin.y + first.size.height);
  g_assert_cmpfloat (first.origin.x + first.size.width, <=, NARROW_WIDTH);
  press ("Return");
  await_total (window, 75);
}

static void
count (guint *n_signals)
{
  ++*n_signals;
}

static void
overtake_searches (MusterWindow *window)
{
  MusterAdvisor *advisor;
  GtkWidget *fix;
  guint n_answers = 0;

  await_advice (window);
  advisor = get_advisor (window);
  buy (window, "b1", 1);
  await_advice (window);
  fix = find_fix (window, "+18");

  /* The old fix stays in view, but can no longer be taken. */
  buy (window, "b1", 2);
  g_assert_true (gtk_widget_get_mapped (fix));
  g_signal_emit_by_name (fix, "clicked");
  g_assert_cmpint (get_verdict (window)->roster.spent, ==, 22);
  await_advice (window);
  g_assert_null (find_fix (window, "+18"));
  g_assert_nonnull (find_fix (window, "+36"));

  /* Its fixes come once the search for prospects is under way, which this edit cancels. */
  g_signal_connect_swapped (advisor, "fixes-changed", G_CALLBACK (count), &n_answers);
  buy (window, "b1", 4);
  wait_until (n_answers > 0);
  buy (window, "b1", 1);
  await_advice (window);
  g_assert_false (is_dimmed (window, FOOT));

  /* Notes start no search, and a fix that was found before them keeps them. */
  muster_army_set_notes (get_army (window), "Hold the hill");
  g_assert_false (muster_advisor_is_busy (advisor));
  click (find_fix (window, "+18"));
  await_total (window, 29);
  g_assert_cmpstr (get_verdict (window)->army->notes, ==, "Hold the hill");

  /* The app quits with a search under way. */
  n_answers = 0;
  buy (window, "b1", 3);
  wait_until (n_answers > 0);
  g_signal_handlers_disconnect_by_data (advisor, &n_answers);
  gtk_widget_activate_action (GTK_WIDGET (window), "army.complete", NULL);
}

static void
offer_each_fix_once (MusterWindow *window)
{
  MusterPatience endless = { 0 };
  g_autoptr (MusterAdvice) hasty = NULL;

  await_advice (window);
  buy (window, "b4", 3);
  buy (window, "b5", 4);
  await_advice (window);
  g_assert_nonnull (find_text (find_fix (window, "−8"), "LI Commoners"));
  g_assert_nonnull (find_text (find_fix (window, "−8"), "SI Commoners"));
  g_assert_null (find_widget (window, MUSTER_TYPE_FIX_BUTTON, 1));
  g_assert_nonnull (find_text (window, "Any fix above mends this too"));
  g_assert_null (find_text (window, "in the time"));

  /* So small a search is over before any deadline is noticed. */
  hasty = muster_advise_fixes (get_verdict (window), &endless);
  hasty->is_proven = FALSE;
  muster_verdict_card_show_fixes (
      MUSTER_VERDICT_CARD (find_widget (window, MUSTER_TYPE_VERDICT_CARD, 0)), get_verdict (window),
      hasty, FALSE);
  g_assert_nonnull (find_text (window, "in the time"));
}

static void
leave_locked_alone (MusterWindow *window)
{
  g_autoptr (MusterArmyData) locked = NULL;

  await_advice (window);
  buy (window, "b1", 4);
  await_advice (window);
  g_assert_true (is_dimmed (window, FOOT));

  locked = muster_army_data_submit (get_verdict (window)->army, get_verdict (window)->rules);
  muster_window_show_entry (window,
                            muster_library_add (muster_window_get_library (window), locked));
  await_advice (window);
  g_assert_nonnull (find_text (window, "Illegal"));
  g_assert_null (find_widget (window, MUSTER_TYPE_FIX_BUTTON, 0));
  g_assert_null (find_text (window, "Complete My Army"));
  g_assert_false (is_dimmed (window, FOOT));
  press ("ctrl+k");
  g_assert_null (find_window (MUSTER_TYPE_COMPLETION_WINDOW));
}

static void
fix_without_points (MusterWindow *window)
{
  await_advice (window);
  g_assert_null (find_text (window, "Complete My"));
  g_assert_null (find_fix (window, "±"));
  take_first_fix (window);
}

static void
test_without_points (void)
{
  g_autofree char *path = build_army_path ("french.json");

  save_army (path, "impetus/french-1150-1330", "French", "'c3/short-bow': 9");
  run_app ("without-points", path);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "keyboard", fix_by_keyboard },
    { "click-during-preview", click_during_preview },
    { "narrow", fix_when_narrow },
    { "overtaken", overtake_searches },
    { "two-findings", offer_each_fix_once },
    { "locked", leave_locked_alone },
    { "without-points", fix_without_points },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/advisor/keyboard", "keyboard", test_lombards);
  g_test_add_data_func ("/advisor/click-during-preview", "click-during-preview", test_lombards);
  g_test_add_data_func ("/advisor/narrow", "narrow", test_lombards);
  g_test_add_data_func ("/advisor/overtaken", "overtaken", test_lombards);
  g_test_add_data_func ("/advisor/two-findings", "two-findings", test_lombards);
  g_test_add_data_func ("/advisor/locked", "locked", test_lombards);
  g_test_add_func ("/advisor/without-points", test_without_points);

  return g_test_run ();
}
