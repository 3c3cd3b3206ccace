/* The work for a click on a stepper: its handler, and the frame that follows. */

#include "benchmark.h"
#include "frame-timer.h"
#include "gui/builder/muster-stepper.h"
#include "gui/muster-application.h"
#include "gui/muster-window.h"

#define N_ARMIES 1000
#define N_ARMIES_CLICKED 63 /* one on each list */
#define CLICKS_PER_ARMY 10
#define PAUSE_MS 200

static void
collect_steppers (GtkWidget *widget, GPtrArray *steppers)
{
  if (MUSTER_IS_STEPPER (widget) && gtk_widget_get_mapped (widget))
    g_ptr_array_add (steppers, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_steppers (child, steppers);
}

static void
press (GtkWidget *button)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (button));
  gtk_widget_queue_draw (button);
}

static void
release (GtkWidget *button)
{
  g_signal_emit_by_name (button, "clicked");
}

/* Buys from the first rows, which are in view, and then drops the same again. */
static void
click_army (MusterWindow *window, GArray *presses, GArray *samples)
{
  g_autoptr (GPtrArray) steppers = g_ptr_array_new ();

  benchmark_pause (PAUSE_MS);
  collect_steppers (GTK_WIDGET (window), steppers);
  for (guint i = 0; i < CLICKS_PER_ARMY && steppers->len > 0; i++)
    {
      GtkWidget *stepper = steppers->pdata[i % (CLICKS_PER_ARMY / 2) % steppers->len];
      GtkWidget *button = i < CLICKS_PER_ARMY / 2 ? gtk_widget_get_last_child (stepper)
                                                  : gtk_widget_get_first_child (stepper);

      benchmark_samples_add (presses, benchmark_time_work (press, button));
      benchmark_samples_add (samples, benchmark_time_work (release, button));
    }
}

static void
measure (gpointer folder)
{
  GApplication *application = g_application_get_default ();
  MusterWindow *window =
      MUSTER_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  MusterLibrary *library = muster_window_get_library (window);
  g_autoptr (GArray) samples = benchmark_samples_new ();
  g_autoptr (GArray) presses = benchmark_samples_new ();

  while (!muster_library_is_loaded (library))
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < N_ARMIES_CLICKED; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/army-%05u.json", (const char *) folder, i);

      muster_window_show_entry (window, muster_library_open (library, path, NULL));
      click_army (window, presses, samples);
    }

  benchmark_note ("The press before it, which moves the focus", benchmark_median (presses), "ms");
  benchmark_report ("A click, median", benchmark_median (samples), 10, "ms");
  benchmark_report ("A click, 95th percentile", benchmark_percentile (samples, 95), 16, "ms");
  g_application_quit (application);
}

static void
on_startup (G_GNUC_UNUSED GApplication *application, gpointer folder)
{
  g_idle_add_once (measure, folder);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (benchmark_init (), "muster", "armies", NULL);
  g_autoptr (MusterApplication) application = muster_application_new ();

  benchmark_use_desktop_font ();
  benchmark_fill_folder (folder, N_ARMIES);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), folder);
  g_application_run (G_APPLICATION (application), argc, argv);

  return benchmark_finish ();
}
