/* Usage: benchmark-check MUSTER-CLI */

#include "benchmark.h"
#include "storage/muster-file.h"

#include <json-glib/json-glib.h>

#define N_FEW 1000
#define N_MANY 10000
#define N_ROUNDS 21

/* Linear growth gives at most 1. The rest is room for noise; quadratic growth would near 10. */
#define MAX_GROWTH 1.25

static double
time_check (const char *program, const char *folder)
{
  return benchmark_time_process ((const char *[]){ program, "check", "--json", folder, NULL }, 1);
}

/* The baseline is spared what check is not: starting up, and reading the files. */
static double
time_parsing (GPtrArray *texts)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  double start = benchmark_now ();

  for (guint i = 0; i < texts->len; i++)
    {
      gsize size;
      const char *text = g_bytes_get_data (texts->pdata[i], &size);

      g_assert_true (json_parser_load_from_data (parser, text, (gssize) size, NULL));
    }

  return benchmark_now () - start;
}

static GPtrArray *
read_folder (const char *folder)
{
  g_autoptr (GPtrArray) paths = muster_file_list (folder, "json", NULL);
  GPtrArray *texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (texts, muster_file_read (paths->pdata[i], NULL));

  return texts;
}

int
main (int argc, char **argv)
{
  const char *scratch = benchmark_init ();
  g_autofree char *few = g_build_filename (scratch, "few", NULL);
  g_autofree char *many = g_build_filename (scratch, "many", NULL);
  g_autoptr (GArray) checks = benchmark_samples_new ();
  g_autoptr (GArray) parses = benchmark_samples_new ();
  g_autoptr (GArray) ratios = benchmark_samples_new ();
  g_autoptr (GArray) growths = benchmark_samples_new ();
  g_autoptr (GPtrArray) texts = NULL;

  g_assert_cmpint (argc, ==, 2);
  benchmark_fill_folder (few, N_FEW);
  benchmark_fill_folder (many, N_MANY);
  texts = read_folder (many);

  for (guint i = 0; i < N_ROUNDS; i++)
    {
      double check_few = time_check (argv[1], few);
      double check = time_check (argv[1], many);
      double parse = time_parsing (texts);

      benchmark_samples_add (checks, check);
      benchmark_samples_add (parses, parse);
      benchmark_samples_add (ratios, check / parse);
      benchmark_samples_add (growths, (check / N_MANY) / (check_few / N_FEW));
    }

  benchmark_note ("check on 10,000 armies", benchmark_median (checks), "ms");
  benchmark_note ("json-glib parsing them", benchmark_median (parses), "ms");
  benchmark_report ("check against json-glib", benchmark_median (ratios), 1, "×");
  benchmark_report ("Time for each army, 10,000 against 1,000", benchmark_median (growths),
                    MAX_GROWTH, "×");

  return benchmark_finish ();
}
