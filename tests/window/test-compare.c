/* Two armies side by side, in the real window. */

#include "gui/compare/muster-army-chooser.h"
#include "gui/compare/muster-compare-view.h"
#include "gui/compare/muster-compare-window.h"
#include "gui/compare/muster-contrast-row.h"
#include "window-support.h"

#define NARROWEST 360

static MusterEntry *
add_army (MusterWindow *window, const char *list_id, const char *name, const char *purchases)
{
  g_autoptr (MusterArmyData) army = test_new_army (list_id, purchases);

  muster_text_assign (&army->name, name);

  return muster_library_add (muster_window_get_library (window), army);
}

static GtkWidget *
open_comparison (MusterWindow *window, MusterEntry *entry)
{
  muster_window_show_entry (window, entry);
  settle (window);
  press ("ctrl+m");

  return await_window (MUSTER_TYPE_COMPARE_WINDOW);
}

static gboolean
shows (GtkWidget *compare, const char *first, const char *second)
{
  GtkWidget *view = find_widget (compare, MUSTER_TYPE_COMPARE_VIEW, 0);
  const MusterComparison *comparison =
      view != NULL ? muster_compare_view_get_comparison (MUSTER_COMPARE_VIEW (view)) : NULL;

  return comparison != NULL && g_str_equal (comparison->verdicts[0]->army->name, first) &&
         g_str_equal (comparison->verdicts[1]->army->name, second);
}

static void
choose_by_keys (GtkWidget *compare, const char *words)
{
  press ("space");
  wait_until (find_widget (compare, GTK_TYPE_POPOVER, 0) != NULL);
  type_text (words);
  press ("Return");
  wait_until (find_widget (compare, GTK_TYPE_POPOVER, 0) == NULL);
}

static void
close_comparison (void)
{
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_COMPARE_WINDOW) == NULL);
}

static void
choose_swap_and_filter (MusterWindow *window)
{
  MusterEntry *crown = add_army (window, LOMBARDS, "Iron Crown", "'b2': 3, 'b3': 1");
  GtkWidget *compare;

  add_army (window, LOMBARDS, "Spears <b>&", "'b2': 1, 'b3': 1");
  add_army (window, "armati/saka", "Arrows", "");
  add_army (window, "impetus/later-magyars", "A Horde", "");
  compare = open_comparison (window, crown);
  g_assert_true (shows (compare, "Iron Crown", "Spears <b>&"));
  wait_until (find_text (compare, "−18") != NULL && find_text (compare, "FT Commoners") != NULL);

  press ("alt+d");
  wait_until (find_text (compare, "FT Commoners") == NULL);
  g_assert_nonnull (find_text (compare, "HC Skilpors"));

  press ("alt+s");
  wait_until (shows (compare, "Spears <b>&", "Iron Crown") && find_text (compare, "+18") != NULL);

  gtk_widget_child_focus (find_widget (compare, MUSTER_TYPE_ARMY_CHOOSER, 1), GTK_DIR_TAB_FORWARD);
  choose_by_keys (compare, "aka");
  wait_until (shows (compare, "Spears <b>&", "Arrows") &&
              find_text (compare, "Heavy cavalry") != NULL);

  press ("Down");
  wait_until (MUSTER_IS_CONTRAST_ROW (gtk_root_get_focus (GTK_ROOT (compare))));
  gtk_widget_child_focus (find_widget (compare, MUSTER_TYPE_ARMY_CHOOSER, 1), GTK_DIR_TAB_FORWARD);

  /* An army is never set beside itself. */
  choose_by_keys (compare, "spears");
  wait_until (shows (compare, "Arrows", "Spears <b>&"));
  close_comparison ();
}

static void
follow_the_library (MusterWindow *window)
{
  MusterEntry *crown = add_army (window, LOMBARDS, "Iron Crown", "'b3': 1");
  GtkWidget *compare = open_comparison (window, crown);
  MusterEntry *copy;

  wait_until (find_text (compare, "Nothing to Compare With") != NULL);
  copy = add_army (window, LOMBARDS, "Copy", "'b3': 1");
  wait_until (shows (compare, "Iron Crown", "Copy") &&
              find_text (compare, "No differences") != NULL);
  press ("alt+d");
  wait_until (find_text (compare, "Names and notes are not compared") != NULL);

  muster_army_set_purchase (
      muster_entry_get_army (crown),
      muster_list_find_slot (muster_entry_get_data (crown)->list, "b3")->index, 3);
  wait_until (find_text (compare, "FT Commoners") != NULL && find_text (compare, "−16") != NULL);
  muster_army_undo (muster_entry_get_army (crown));
  wait_until (find_text (compare, "No differences") != NULL);

  muster_library_remove (muster_window_get_library (window), copy);
  wait_until (find_text (compare, "Nothing to Compare With") != NULL);
  close_comparison ();
}

static void
fit_a_phone (MusterWindow *window)
{
  MusterEntry *crown = add_army (window, LOMBARDS, "Iron Crown", "'b1': 999, 'veteran': 'c1'");
  GtkWidget *compare;
  GtkAdjustment *across;

  add_army (window, "armati/ilkhanid-iraqi-iranian", "The Very Long Name of an Ilkhanid Army", "");
  compare = open_comparison (window, crown);
  gtk_window_set_default_size (GTK_WINDOW (compare), NARROWEST, 640);
  wait_until (gtk_widget_get_width (compare) <= NARROWEST);
  settle (compare);

  across = gtk_scrolled_window_get_hadjustment (
      GTK_SCROLLED_WINDOW (find_widget (compare, GTK_TYPE_SCROLLED_WINDOW, 0)));
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=, NARROWEST);
  close_comparison ();
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "choose-swap-and-filter", choose_swap_and_filter },
    { "follow-the-library", follow_the_library },
    { "fit-a-phone", fit_a_phone },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    {
      g_autofree char *path = g_strconcat ("/compare/", scenario->name, NULL);

      g_test_add_data_func (path, scenario->name, run_in_turn);
    }

  return g_test_run ();
}
