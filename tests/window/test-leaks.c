/* Ways in which the random walk has made widgets outlive their window. Each scenario ends with the
 * check that none has. */

#include "advisor-support.h"
#include "gui/advisor/muster-fix-list.h"
#include "gui/builder/muster-verdict-card.h"
#include "gui/table/muster-box-children.h"
#include "gui/table/muster-offer-menu.h"
#include "gui/table/muster-table-page.h"
#include "table-support.h"

#define TOOLTIP_DELAY (700 * G_TIME_SPAN_MILLISECOND)

static void
await_focus_in_view (MusterWindow *window)
{
  settle (window);
  g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (GTK_ROOT (window))));
}

static void
withdraw_focused_fix (MusterWindow *window)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  MusterAdvice fixes;

  watch_every_widget (window);
  await_advice (window);
  buy (window, "b1", 1);
  await_advice (window);
  g_assert_true (gtk_widget_grab_focus (find_fix (window, "+18")));

  /* The fix is hidden, and then its list. */
  fixes = *muster_advisor_get_fixes (get_advisor (window));
  fixes.suggestions = none;
  muster_verdict_card_show_fixes (
      MUSTER_VERDICT_CARD (find_widget (window, MUSTER_TYPE_VERDICT_CARD, 0)), get_verdict (window),
      &fixes, FALSE);
  g_assert_null (find_widget (window, MUSTER_TYPE_FIX_LIST, 0));
  await_focus_in_view (window);
}

static void
confirm_last_assumption (MusterWindow *window)
{
  watch_every_widget (window);
  await_advice (window);
  buy (window, "GR", 2);
  click_text (window, "Rests on 1 assumption");
  click_text (window, "That’s Right");
  wait_until (find_text (window, "Rests on") == NULL);
  await_focus_in_view (window);
}

/* Returns a menu of offers that has the focus, in its submenu. It holds the battle, and so the
 * library. */
static GtkWidget *
open_submenu (MusterWindow *window)
{
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  g_autoptr (GPtrArray) choices = g_ptr_array_new ();
  MusterOffer more = { .kind = MUSTER_OFFER_MENU, .label = "More", .choices = choices };
  MusterOffer next = { .label = "Next", .command = "next" };
  MusterTabletop *tabletop;
  GtkWidget *menu;

  watch_every_widget (window);
  tabletop = start_battle (window);
  g_ptr_array_add (offers, &more);
  g_ptr_array_add (choices, &next);
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  muster_offer_menu_popup (tabletop, find_widget (window, MUSTER_TYPE_TABLE_PAGE, 0),
                           &(GdkRectangle){ 100, 100, 1, 1 }, offers);
  menu = find_widget (window, GTK_TYPE_POPOVER_MENU, 0);
  click_text (menu, "More");
  wait_until (find_text (menu, "Next") != NULL);
  g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)), menu));

  return menu;
}

static void
close_submenu (MusterWindow *window)
{
  gtk_popover_popdown (GTK_POPOVER (open_submenu (window)));
  await_focus_in_view (window);
}

/* The menu is kept for a while, as it would be by a slow frame. */
static void
remove_menu_under_tooltip (MusterWindow *window)
{
  g_autoptr (GtkWidget) menu = g_object_ref (open_submenu (window));
  gint64 end;

  /* Outside the window, the pointer starts the menu's timer, and nothing calls it off. */
  point_at (window, &GRAPHENE_RECT_INIT (1399, 1199, 0, 0), "");
  gtk_widget_unparent (menu);
  end = g_get_monotonic_time () + TOOLTIP_DELAY;
  wait_until (g_get_monotonic_time () > end);
  await_focus_in_view (window);
}

/* The stack cannot give the focus back to the library's page, and then the table is removed. */
static void
leave_table (MusterWindow *window)
{
  GtkWidget *stepper;

  watch_every_widget (window);
  await_advice (window);
  gtk_widget_grab_focus (stepper = find_stepper (window, NOBLES));
  g_object_ref (stepper);
  start_battle (window);
  settle (window);
  gtk_widget_set_sensitive (stepper, FALSE);
  g_object_unref (stepper);
  g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)),
                                         find_widget (window, MUSTER_TYPE_TABLE_PAGE, 0)));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.leave-table", NULL);
  await_focus_in_view (window);
}

/* As when the window turns upright and back within a frame. */
static void
move_controls (MusterWindow *window)
{
  GtkWidget *controls;
  GtkWidget *place;
  GtkWidget *focus;

  watch_every_widget (window);
  start_battle (window);
  controls = find_widget (window, g_type_from_name ("MusterTableControls"), 0);
  place = gtk_widget_get_parent (controls);
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  g_assert_true (gtk_widget_child_focus (controls, GTK_DIR_TAB_FORWARD));
  focus = gtk_root_get_focus (GTK_ROOT (window));

  muster_box_adopt (gtk_widget_get_ancestor (gtk_widget_get_parent (place), GTK_TYPE_BOX),
                    controls);
  muster_box_adopt (place, controls);
  settle (window);
  g_assert_true (gtk_widget_is_focus (focus));
}

/* The focus goes on from where it was, and not from the top of the window. */
static void
hide_rest_of_box (MusterWindow *window)
{
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "transient-for", window, NULL);
  GtkWidget *outer = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *inner = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *buttons[4];

  gtk_box_append (GTK_BOX (outer), inner);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_append (GTK_BOX (i < 3 ? inner : outer), buttons[i] = gtk_button_new ());
  gtk_window_set_child (dialog, outer);
  gtk_window_present (dialog);
  focus_window (dialog);

  gtk_widget_grab_focus (buttons[1]);
  muster_box_hide_rest (inner, buttons[0]);
  settle (dialog);
  g_assert_true (gtk_widget_is_focus (buttons[3]));

  gtk_widget_show (buttons[1]);
  gtk_widget_show (buttons[2]);
  gtk_widget_grab_focus (buttons[1]);
  gtk_widget_hide (buttons[1]);
  settle (dialog);
  g_assert_true (gtk_widget_is_focus (buttons[2]));
  gtk_window_destroy (dialog);
}

static void
pass_from_removed_to_link (MusterWindow *window)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (ADW_TYPE_BIN, "focusable", TRUE, NULL);
  GtkWidget *link = g_object_new (GTK_TYPE_LABEL, "label", "<a href='help:'>Source</a>",
                                  "use-markup", TRUE, NULL);
  GtkWindow *other = g_object_new (GTK_TYPE_WINDOW, "child", box, "transient-for", window, NULL);

  gtk_box_append (GTK_BOX (box), row);
  gtk_box_append (GTK_BOX (box), link);
  gtk_window_present (other);
  settle (other);
  g_assert_true (gtk_widget_grab_focus (row));
  settle (other);

  g_object_add_weak_pointer (G_OBJECT (row), (gpointer *) &row);
  gtk_box_remove (GTK_BOX (box), row);
  g_assert_true (gtk_widget_grab_focus (link));
  wait_until (row == NULL);
  gtk_window_destroy (other);
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "fix", withdraw_focused_fix },
    { "assumption", confirm_last_assumption },
    { "submenu", close_submenu },
    { "tooltip", remove_menu_under_tooltip },
    { "table", leave_table },
    { "controls", move_controls },
    { "rest-of-box", hide_rest_of_box },
    { "link", pass_from_removed_to_link },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  g_test_add_data_func ("/leaks/focused-fix", "fix", test_lombards);
  g_test_add_data_func ("/leaks/last-assumption", "assumption", test_lombards);
  g_test_add_data_func ("/leaks/submenu", "submenu", run_in_turn);
  g_test_add_data_func ("/leaks/tooltip", "tooltip", run_in_turn);
  g_test_add_data_func ("/leaks/table", "table", test_lombards);
  g_test_add_data_func ("/leaks/controls", "controls", run_in_turn);
  g_test_add_data_func ("/leaks/rest-of-box", "rest-of-box", run_in_turn);
  g_test_add_data_func ("/leaks/focus-to-link", "link", run_in_turn);

  return g_test_run ();
}
