/* Completing an army, and what still fits into it, in the real window. */

#include "advisor-support.h"
#include "gui/advisor/muster-completion-card.h"
#include "gui/advisor/muster-completion-window.h"
#include "gui/advisor/muster-fix-button.h"
#include "gui/advisor/muster-reason-bubble.h"
#include "storage/muster-army-file.h"

static void
assert_saved_total (MusterWindow *window, int points)
{
  g_autoptr (MusterArmyData) saved = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  g_assert_true (muster_entry_flush (muster_window_get_entry (window)));
  saved = muster_army_file_load (muster_entry_get_path (muster_window_get_entry (window)), NULL);
  verdict = muster_verdict_new (saved, NULL);
  g_assert_cmpint (verdict->roster.spent, ==, points);
}

static void
preview_without_moving (MusterWindow *window, GtkWidget *fix)
{
  GtkWidget *stepper = find_stepper (window, SKIRMISHERS);
  graphene_rect_t before[] = { locate (fix, window), locate (stepper, window) };
  graphene_rect_t after[2];

  hover (fix);
  wait_until (find_text (window, "Would Be Legal") != NULL);
  after[0] = locate (fix, window);
  after[1] = locate (stepper, window);
  g_assert_cmpmem (before, sizeof before, after, sizeof after);
}

static void
fix_and_complete (MusterWindow *window)
{
  GtkWidget *fix;
  GtkWidget *completions;

  await_advice (window);
  click (gtk_widget_get_last_child (find_stepper (window, NOBLES)));
  await_total (window, 11);
  fix = find_fix (window, "+18");
  g_assert_nonnull (find_text (fix, "Skilpors"));
  g_assert_nonnull (find_fix (window, "−11"));

  preview_without_moving (window, fix);
  g_assert_nonnull (find_text (find_stepper (window, SKILPORS), "2 of 8"));
  g_assert_nonnull (find_text (window, "46 left"));
  g_assert_true (g_str_has_prefix (muster_army_get_undo_label (get_army (window)), "Buy"));
  assert_saved_total (window, 11);
  hover (find_stepper (window, FOOT));
  wait_until (find_text (window, "Not Legal Yet") != NULL);
  g_assert_nonnull (find_text (find_stepper (window, SKILPORS), "0 of 8"));

  click (fix);
  await_total (window, 29);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);
  g_assert_null (find_widget (window, MUSTER_TYPE_FIX_BUTTON, 0));

  press ("ctrl+k");
  completions = await_window (MUSTER_TYPE_COMPLETION_WINDOW);
  wait_until (find_widget (completions, MUSTER_TYPE_COMPLETION_CARD, 2) != NULL);
  g_assert_nonnull (find_text (completions, "Every point can be used"));
  click_text (find_widget (completions, MUSTER_TYPE_COMPLETION_CARD, 1), "Use This");
  await_total (window, 75);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_LEGAL);
  assert_saved_total (window, 75);

  focus_window (window);
  press ("ctrl+z");
  await_total (window, 29);
  press ("ctrl+z");
  await_total (window, 11);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_ILLEGAL);

  /* A fix that comes back under a resting pointer is not previewed. */
  click (find_fix (window, "+18"));
  await_total (window, 29);
  press ("ctrl+z");
  await_total (window, 11);
  g_assert_nonnull (find_text (window, "Not Legal Yet"));
}

static void
dim_rows (MusterWindow *window)
{
  GtkWidget *bubble;

  await_advice (window);
  g_assert_false (is_dimmed (window, NOBLES));

  /* With 27 points left a noble fits, but not with the two Skilpors that he needs. */
  buy (window, "b3", 5);
  buy (window, "b4", 1);
  buy (window, "b5", 1);
  await_total (window, 48);
  g_assert_true (is_dimmed (window, NOBLES));
  g_assert_false (is_dimmed (window, SKILPORS));

  gtk_widget_grab_focus (find_stepper (window, SKILPORS));
  g_assert_null (find_widget (window, MUSTER_TYPE_REASON_BUBBLE, 0));
  press ("Up");
  wait_until ((bubble = find_widget (window, MUSTER_TYPE_REASON_BUBBLE, 0)) != NULL);
  g_assert_nonnull (find_text (bubble, "Adalings"));
  g_assert_nonnull (find_text (bubble, "Skilpors"));
  hover (find_stepper (window, SKILPORS));
  wait_until (!gtk_widget_get_mapped (bubble));
  hover (find_stepper (window, NOBLES));
  wait_until (gtk_widget_get_mapped (bubble));

  click (gtk_widget_get_last_child (find_stepper (window, NOBLES)));
  await_total (window, 59);
  press ("ctrl+k");
  await_window (MUSTER_TYPE_COMPLETION_WINDOW);
  wait_until (find_text (find_window (MUSTER_TYPE_COMPLETION_WINDOW), "Cannot Be Completed") !=
              NULL);
  g_assert_nonnull (find_text (find_window (MUSTER_TYPE_COMPLETION_WINDOW), "2 Skilpors for each"));
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_COMPLETION_WINDOW) == NULL);

  buy (window, "b3", 0);
  await_total (window, 19);
  g_assert_false (is_dimmed (window, NOBLES));
}

static void
fix_and_complete_deck (MusterWindow *window)
{
  int spent;

  await_advice (window);
  muster_army_set_budget (get_army (window), get_verdict (window)->roster.spent - 1);
  take_first_fix (window);

  spent = get_verdict (window)->roster.spent;
  muster_army_set_budget (get_army (window), spent + 100);
  click_text (window, "Complete My Deck");
  click_text (await_window (MUSTER_TYPE_COMPLETION_WINDOW), "Use This");
  await_total (window, spent + 100);
}

static void
find_way_out (MusterWindow *window)
{
  GtkWidget *completions;
  GtkWidget *fix;

  await_advice (window);
  buy (window, "b4", 3);
  await_total (window, 18);
  press ("ctrl+k");
  completions = await_window (MUSTER_TYPE_COMPLETION_WINDOW);
  wait_until ((fix = find_widget (completions, MUSTER_TYPE_FIX_BUTTON, 0)) != NULL);
  g_assert_nonnull (find_text (completions, "Cannot Be Completed"));
  g_assert_nonnull (find_text (fix, "Drop 1 LI Commoners"));

  click (fix);
  wait_until (find_text (completions, "Every point can be used") != NULL);
  g_assert_null (find_widget (completions, MUSTER_TYPE_FIX_BUTTON, 0));
  press ("Return");
  await_total (window, 75);

  focus_window (window);
  press ("ctrl+z");
  await_total (window, 12);
  press ("ctrl+z");
  await_total (window, 18);
}

static void
test_deck (void)
{
  run_app ("deck", g_test_get_filename (G_TEST_DIST, "data", "deck-v1.json", NULL));
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "fix-and-complete", fix_and_complete },
    { "way-out", find_way_out },
    { "dimming", dim_rows },
    { "deck", fix_and_complete_deck },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/completing/after-a-fix", "fix-and-complete", test_lombards);
  g_test_add_data_func ("/completing/way-out", "way-out", test_lombards);
  g_test_add_data_func ("/completing/dimming", "dimming", test_lombards);
  g_test_add_func ("/completing/deck", test_deck);

  return g_test_run ();
}
