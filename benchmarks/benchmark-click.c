/* The work for a click on a stepper: its handler, and the frame that follows. */

#include "benchmark-app.h"
#include "benchmark.h"
#include "gui/builder/muster-stepper.h"

#define N_ARMIES 1000
#define N_ARMIES_CLICKED 63 /* one on each list */
#define CLICKS_PER_ARMY 10
#define PAUSE_MS 200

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
  g_autoptr (GPtrArray) steppers = NULL;

  benchmark_pause (PAUSE_MS);
  steppers = benchmark_collect_widgets (window, MUSTER_TYPE_STEPPER);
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
measure (MusterWindow *window, const char *folder)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_autoptr (GArray) samples = benchmark_samples_new ();
  g_autoptr (GArray) presses = benchmark_samples_new ();

  while (!muster_library_is_loaded (library))
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < N_ARMIES_CLICKED; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/army-%05u.json", folder, i);

      muster_window_show_entry (window, muster_library_open (library, path, NULL));
      click_army (window, presses, samples);
    }

  benchmark_note ("The press before it, which moves the focus", benchmark_median (presses), "ms");
  benchmark_report ("A click, median", benchmark_median (samples), 10, "ms");
  benchmark_report ("A click, 95th percentile", benchmark_percentile (samples, 95), 16, "ms");
}

int
main (void)
{
  g_autofree char *folder = g_build_filename (benchmark_init (), "muster", "armies", NULL);

  benchmark_fill_folder (folder, N_ARMIES);

  return benchmark_run_app (measure, folder);
}
