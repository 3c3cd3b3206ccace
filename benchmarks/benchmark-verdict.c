#include "benchmark.h"
#include "core/muster-verdict.h"
#include "support.h"

#define TARGET_MS 0.1
#define N_ARMIES 21
#define N_REPEATS 100

/* One verdict is too quick for the clock. */
static double
time_verdict (MusterArmyData *army)
{
  double start = benchmark_now ();

  for (guint i = 0; i < N_REPEATS; i++)
    muster_verdict_unref (muster_verdict_new (army, army->rules));

  return (benchmark_now () - start) / N_REPEATS;
}

static double
time_list (MusterList *list, GRand *rand)
{
  g_autoptr (GArray) samples = benchmark_samples_new ();

  for (guint i = 0; i < N_ARMIES; i++)
    {
      g_autoptr (MusterArmyData) army = benchmark_new_army (list, rand);

      benchmark_samples_add (samples, time_verdict (army));
    }

  return benchmark_median (samples);
}

int
main (void)
{
  g_autoptr (GArray) samples = benchmark_samples_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) lists = NULL;
  g_autofree char *worst_label = NULL;
  double worst = 0;

  benchmark_init ();
  lists = test_get_lists ();
  for (guint i = 0; i < lists->len; i++)
    {
      MusterList *list = lists->pdata[i];
      double time = time_list (list, rand);

      benchmark_samples_add (samples, time);
      if (time >= worst)
        {
          worst = time;
          g_free (worst_label);
          worst_label = g_strdup_printf ("A verdict, worst list (%s)", list->id);
        }
    }

  benchmark_report ("A verdict, median list", benchmark_median (samples), TARGET_MS, "ms");
  benchmark_report (worst_label, worst, TARGET_MS, "ms");

  return benchmark_finish ();
}
