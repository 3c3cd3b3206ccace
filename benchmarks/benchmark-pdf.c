/* Usage: benchmark-pdf MUSTER-CLI */

#include "benchmark.h"
#include "storage/muster-file.h"

#define TARGET_MS 60
#define N_ARMIES 41

int
main (int argc, char **argv)
{
  const char *scratch = benchmark_init ();
  g_autofree char *pdf = g_build_filename (scratch, "sheet.pdf", NULL);
  g_autoptr (GArray) samples = benchmark_samples_new ();
  g_autoptr (GPtrArray) armies = NULL;

  g_assert_cmpint (argc, ==, 2);
  benchmark_fill_folder (scratch, N_ARMIES);
  armies = muster_file_list (scratch, "json", NULL);

  for (guint i = 0; i < armies->len; i++)
    {
      const char *command[] = {
        argv[1], "export", armies->pdata[i], "--format", "pdf", "-o", pdf, NULL,
      };

      benchmark_samples_add (samples, benchmark_time_process (command, 0));
    }

  benchmark_report ("A PDF, as a whole process", benchmark_median (samples), TARGET_MS, "ms");
  benchmark_note ("A PDF, 95th percentile", benchmark_percentile (samples, 95), "ms");

  return benchmark_finish ();
}
