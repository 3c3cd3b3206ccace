/* Fixes, dimmed rows and completions in the real window. */

#include "advisor/muster-fixes.h"
#include "gui/advisor/muster-completion-card.h"
#include "gui/advisor/muster-completion-window.h"
#include "gui/advisor/muster-fix-button.h"
#include "gui/advisor/muster-reason-bubble.h"
#include "gui/builder/muster-builder.h"
#include "gui/builder/muster-stepper.h"
#include "gui/builder/muster-summary-bar.h"
#include "gui/builder/muster-verdict-card.h"
#include "storage/muster-army-file.h"
#include "window-support.h"

#define NARROW_WIDTH 360

/* The steppers of the Lombards. */
enum
{
  NOBLES,
  SKILPORS,
  FOOT,
  LIGHT_INFANTRY,
  SKIRMISHERS,
};

static MusterAdvisor *
get_advisor (MusterWindow *window)
{
  return muster_builder_get_advisor (MUSTER_BUILDER (find_widget (window, MUSTER_TYPE_BUILDER, 0)));
}

static MusterArmy *
get_army (MusterWindow *window)
{
  return muster_entry_get_army (muster_window_get_entry (window));
}

static GtkWidget *
find_stepper (MusterWindow *window, guint nth)
{
  return find_widget (window, MUSTER_TYPE_STEPPER, nth);
}

static void
await_advice (MusterWindow *window)
{
  wait_until (find_widget (window, MUSTER_TYPE_BUILDER, 0) != NULL);
  settle (window);
  wait_until (!muster_advisor_is_busy (get_advisor (window)));
  settle (window);
}

static void
await_total (MusterWindow *window, int points)
{
  wait_until (get_verdict (window)->roster.spent == points);
  await_advice (window);
}

static void
buy (MusterWindow *window, const char *id, int count)
{
  muster_army_set_purchase (get_army (window),
                            muster_list_find_slot (get_verdict (window)->army->list, id)->index,
                            count);
}

/* The fix that says @text, or NULL. */
static GtkWidget *
find_fix (MusterWindow *window, const char *text)
{
  GtkWidget *fix;

  for (guint i = 0; (fix = find_widget (window, MUSTER_TYPE_FIX_BUTTON, i)) != NULL; i++)
    if (find_text (fix, text) != NULL)
      break;

  return fix;
}

static graphene_rect_t
locate (GtkWidget *widget, gpointer within)
{
  graphene_rect_t bounds;

  settle (widget);
  g_assert_true (gtk_widget_compute_bounds (widget, within, &bounds));

  return bounds;
}

static void
hover (GtkWidget *widget)
{
  graphene_rect_t bounds = locate (widget, widget);

  point_at (widget, &bounds, "");
}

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

static gboolean
is_dimmed (MusterWindow *window, guint nth)
{
  return gtk_widget_has_css_class (gtk_widget_get_parent (find_stepper (window, nth)), "unfit");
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
  MusterPatience none = { .deadline = 1 };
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

  hasty = muster_advise_fixes (get_verdict (window), &none);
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
take_first_fix (MusterWindow *window)
{
  await_advice (window);
  g_assert_cmpint (get_verdict (window)->standing, ==, MUSTER_STANDING_ILLEGAL);
  click (find_widget (window, MUSTER_TYPE_FIX_BUTTON, 0));
  wait_until (get_verdict (window)->standing == MUSTER_STANDING_LEGAL);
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
test_lombards (gconstpointer scenario)
{
  g_autofree char *path = build_army_path ("lombards.json");

  save_army (path, LOMBARDS, "Lombards", "");
  run_app (scenario, path);
}

static void
test_without_points (void)
{
  g_autofree char *path = build_army_path ("french.json");

  save_army (path, "impetus/french-1150-1330", "French", "'c3/short-bow': 9");
  run_app ("without-points", path);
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
    { "keyboard", fix_by_keyboard },
    { "click-during-preview", click_during_preview },
    { "narrow", fix_when_narrow },
    { "dimming", dim_rows },
    { "overtaken", overtake_searches },
    { "two-findings", offer_each_fix_once },
    { "locked", leave_locked_alone },
    { "without-points", fix_without_points },
    { "deck", fix_and_complete_deck },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/advisor/fix-and-complete", "fix-and-complete", test_lombards);
  g_test_add_data_func ("/advisor/keyboard", "keyboard", test_lombards);
  g_test_add_data_func ("/advisor/click-during-preview", "click-during-preview", test_lombards);
  g_test_add_data_func ("/advisor/narrow", "narrow", test_lombards);
  g_test_add_data_func ("/advisor/dimming", "dimming", test_lombards);
  g_test_add_data_func ("/advisor/overtaken", "overtaken", test_lombards);
  g_test_add_data_func ("/advisor/two-findings", "two-findings", test_lombards);
  g_test_add_data_func ("/advisor/locked", "locked", test_lombards);
  g_test_add_func ("/advisor/without-points", test_without_points);
  g_test_add_func ("/advisor/deck", test_deck);

  return g_test_run ();
}
