/* With many armies saved: the work for a key in the search, and the CPU used when nothing happens.
 * Usage: benchmark-library N-ARMIES */

#include "benchmark-app.h"
#include "benchmark.h"
#include "gui/library/muster-sidebar.h"

#include <sys/resource.h>

#define FRAME_MS 16
#define SETTLING_MS 3000
#define IDLE_MS 10000

static const char *const queries[] = { "lombard", "roman 12", "saka", "later 7", "swiss 99", "e" };

static void
time_search (GtkWidget *entry)
{
  g_autoptr (GArray) samples = benchmark_time_search (entry, queries, G_N_ELEMENTS (queries));

  benchmark_report ("A key in the search, median", benchmark_median (samples), FRAME_MS, "ms");
  benchmark_report ("A key in the search, 95th percentile", benchmark_percentile (samples, 95),
                    FRAME_MS, "ms");
}

static double
get_cpu_time (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);

  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

static void
time_idleness (void)
{
  double start;

  benchmark_pause (SETTLING_MS);
  start = get_cpu_time ();
  benchmark_pause (IDLE_MS);
  benchmark_report ("CPU in 10 s of idleness", get_cpu_time () - start, 2, "ms");
}

static void
measure (MusterWindow *window, const char *folder)
{
  MusterLibrary *library = muster_window_get_library (window);
  g_autofree char *path = g_build_filename (folder, "army-00000.json", NULL);
  double start = benchmark_now ();

  while (!muster_library_is_loaded (library))
    g_main_context_iteration (NULL, TRUE);
  benchmark_note ("Reading the armies, behind the window", benchmark_now () - start, "ms");

  muster_window_show_entry (window, muster_library_open (library, path, NULL));
  time_idleness ();
  time_search (benchmark_find_widget (benchmark_find_widget (window, MUSTER_TYPE_SIDEBAR),
                                      GTK_TYPE_SEARCH_ENTRY));
}

int
main (G_GNUC_UNUSED int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (benchmark_init (), "muster", "armies", NULL);

  benchmark_fill_folder (folder, (guint) g_ascii_strtoull (argv[1], NULL, 10));

  return benchmark_run_app (measure, folder);
}
