/* Help, in the real window. */

#include "gui/export/muster-export-window.h"
#include "gui/help/muster-help-view.h"
#include "gui/help/muster-help-window.h"
#include "table-support.h"

#define NARROWEST 360

static gboolean
shows (GtkWidget *help, const char *address)
{
  return muster_help_window_get_page (MUSTER_HELP_WINDOW (help)) == muster_manual_find (address);
}

static GtkWidget *
ask_for_help (const char *expected_address)
{
  GtkWidget *help;

  press ("F1");
  help = await_window (MUSTER_TYPE_HELP_WINDOW);
  wait_until (shows (help, expected_address));

  return help;
}

static void
close_help (void)
{
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_HELP_WINDOW) == NULL);
}

static void
search_and_follow_a_link (MusterWindow *window)
{
  GtkWidget *help = ask_for_help ("guide");

  g_assert_true (gtk_widget_grab_focus (find_text (help, "Pasting a list")));
  press ("Return");
  wait_until (shows (help, "lists"));
  press ("alt+Left");
  wait_until (shows (help, "guide"));

  press ("ctrl+f");
  type_text ("zzz");
  wait_until (find_text (help, "Nothing Matches") != NULL);
  press ("Return Escape");
  wait_until (find_text (help, "Nothing Matches") == NULL);
  type_text ("clock");
  press ("Return");
  wait_until (shows (help, "battles#the-clock"));
  g_assert_nonnull (find_text (help, "counts down"));
  press ("Escape");
  close_help ();

  /* The app must end with its main window, although Help is open. */
  focus_window (window);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "app.help", NULL));
  await_window (MUSTER_TYPE_HELP_WINDOW);
}

static void
help_a_dialog (MusterWindow *window)
{
  g_autoptr (MusterArmyData) army = test_new_army (LOMBARDS, "");
  GtkWidget *help;

  muster_window_show_entry (window, muster_library_add (muster_window_get_library (window), army));
  settle (window);
  press ("ctrl+p");
  await_window (MUSTER_TYPE_EXPORT_WINDOW);
  help = ask_for_help ("printouts#the-export-window");
  press ("ctrl+f");
  type_text ("clock");
  wait_until (find_text (help, "Starting a battle") == NULL);
  settle (help);
  click_text (help, "The clock");
  wait_until (shows (help, "battles#the-clock"));
  press ("Escape");
  close_help ();
  await_window (MUSTER_TYPE_EXPORT_WINDOW);
  press ("Escape");
  wait_until (find_window (MUSTER_TYPE_EXPORT_WINDOW) == NULL);
}

static void
help_the_table (MusterWindow *window)
{
  start_battle (window);
  settle (window);
  ask_for_help ("armati-table");
  close_help ();
}

static void
help_a_scenario (MusterWindow *window)
{
  g_autoptr (MusterArmyData) army = test_new_army ("medieval/harim-1164", "");

  muster_window_show_entry (window, muster_library_add (muster_window_get_library (window), army));
  settle (window);
  ask_for_help ("scenarios");
  close_help ();
}

static void
assert_every_page_fits (GtkWidget *help, int width)
{
  GtkWidget *view = find_widget (help, MUSTER_TYPE_HELP_VIEW, 0);
  GtkWidget *scroller = find_widget (view, GTK_TYPE_SCROLLED_WINDOW, 0);
  const MusterManualPage *page;

  gtk_window_set_default_size (GTK_WINDOW (help), width, 640);
  wait_until (gtk_widget_get_width (help) <= width);
  settle (help);
  for (guint i = 0; (page = muster_manual_get_page (i)) != NULL; i++)
    {
      int least_width;

      muster_help_window_show (MUSTER_HELP_WINDOW (help), page->addresses[0]);
      gtk_widget_measure (scroller, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
      if (least_width > gtk_widget_get_width (view))
        g_error ("%s needs %d px in a window of %d", page->addresses[0], least_width, width);
    }
}

static void
fit_every_page (G_GNUC_UNUSED MusterWindow *window)
{
  GtkWidget *help = ask_for_help ("guide");

  assert_every_page_fits (help, 800);
  assert_every_page_fits (help, NARROWEST);
  close_help ();
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "search-and-follow-a-link", search_and_follow_a_link },
    { "help-a-dialog", help_a_dialog },
    { "help-the-table", help_the_table },
    { "help-a-scenario", help_a_scenario },
    { "fit-every-page", fit_every_page },
    { NULL },
  };

  window_test_init (&argc, &argv, scenarios);
  for (const Scenario *scenario = scenarios; scenario->name != NULL; scenario++)
    {
      g_autofree char *path = g_strconcat ("/help/", scenario->name, NULL);

      g_test_add_data_func (path, scenario->name, run_in_turn);
    }

  return g_test_run ();
}
