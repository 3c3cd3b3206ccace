/* Usage: benchmark-start EMPTY-WINDOW PROBED-MUSTER N-ARMIES */

#include "benchmark.h"
#include "gui/muster-settings.h"

#define N_PAIRS 21
#define TIME_TARGET 1.5
#define MEMORY_TARGET 1.75
#define MOST_ARMIES_FOR_MEMORY 1000

typedef struct
{
  double first_frame;
  double megabytes;
} Run;

static Run
run (const char *program)
{
  const char *argv[] = { program, NULL };
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  double start = benchmark_now ();
  Run result;
  char *rest;
  int status;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL,
                     &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", program, error->message);

  result.first_frame = g_ascii_strtod (output, &rest) - start;
  result.megabytes = g_ascii_strtod (rest, NULL) / 1024;

  return result;
}

static void
open_last (const char *folder, guint army)
{
  g_autofree char *path = g_strdup_printf ("%s/army-%05u.json", folder, army);

  muster_settings_set_path ("last-army", path);
  g_settings_sync ();
}

static void
report (const char *what, GArray *ours, GArray *empty, const char *unit, double target)
{
  g_autoptr (GArray) ratios = benchmark_samples_new ();
  g_autofree char *empty_name = g_strconcat (what, ", empty window", NULL);
  g_autofree char *ratio_name = g_strconcat (what, ", against the empty window", NULL);

  for (guint i = 0; i < ours->len; i++)
    benchmark_samples_add (ratios,
                           g_array_index (ours, double, i) / g_array_index (empty, double, i));

  benchmark_note (what, benchmark_median (ours), unit);
  benchmark_note (empty_name, benchmark_median (empty), unit);
  if (target > 0)
    benchmark_report (ratio_name, benchmark_median (ratios), target, "×");
  else
    benchmark_note (ratio_name, benchmark_median (ratios), "×");
}

int
main (G_GNUC_UNUSED int argc, char **argv)
{
  guint n_armies = (guint) g_ascii_strtoull (argv[3], NULL, 10);
  const char *home = benchmark_init ();
  g_autofree char *folder = g_build_filename (home, "muster", "armies", NULL);
  g_autoptr (GArray) times = benchmark_samples_new ();
  g_autoptr (GArray) empty_times = benchmark_samples_new ();
  g_autoptr (GArray) sizes = benchmark_samples_new ();
  g_autoptr (GArray) empty_sizes = benchmark_samples_new ();

  benchmark_use_desktop_font ();
  benchmark_fill_folder (folder, n_armies);

  /* Each pair opens an army of another list. */
  for (guint i = 0; i < N_PAIRS; i++)
    {
      Run empty = run (argv[1]);
      Run ours;

      open_last (folder, 2 * i);
      ours = run (argv[2]);
      benchmark_samples_add (times, ours.first_frame);
      benchmark_samples_add (empty_times, empty.first_frame);
      benchmark_samples_add (sizes, ours.megabytes);
      benchmark_samples_add (empty_sizes, empty.megabytes);
    }

  report ("First frame", times, empty_times, "ms", TIME_TARGET);
  report ("Resident memory", sizes, empty_sizes, "MB",
          n_armies <= MOST_ARMIES_FOR_MEMORY ? MEMORY_TARGET : 0);

  return benchmark_finish ();
}
