/* Reading a text: a usual list, and how the time grows towards the limits. */

#include "benchmark.h"
#include "import/muster-reading.h"
#include "import/muster-text-decoder.h"
#include "storage/muster-list-reader.h"

#define N_ROUNDS 21
#define N_USUAL_ROWS 50
#define SCALE 10
#define MAX_GROWTH 1.25

/* Returns a new list with as many lines of history above it as bring it to @size bytes. */
static char *
write_text (guint n_rows, gsize size)
{
  g_autoptr (GString) list = g_string_new ("Hill Kings CR: H:4; L:3; BP:2; Init:5\n");
  GString *text = g_string_new (NULL);
  const char *history = "The kings of the hills kept 300 riders, raided the plain in most summers, "
                        "and were paid by the towns on the river to stay at home in the others.\n";

  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (list, "%u HC(d) Riders of valley %c%c* K 5[1]0 +1 Lances 11\n",
                            1 + i % 4, 'A' + i % 26, 'a' + i / 26);
  g_string_append (list, "Core: 1 GR\nBonus: (Max: 2) 2 GR, 1 SH\n* They must charge.\n");

  while (text->len + strlen (history) + list->len <= size)
    g_string_append (text, history);

  return g_string_free (g_string_append (text, list->str), FALSE);
}

static double
time_reading (const char *text, guint n_rows)
{
  double start = benchmark_now ();
  g_autoptr (MusterReading) reading = muster_reading_new (text, NULL, NULL);
  double time = benchmark_now () - start;

  g_assert_cmpuint (muster_reading_get_part (reading, 0)->n_rows, ==, n_rows);

  return time;
}

static void
compare (const char *what, gsize size)
{
  g_autofree char *small = write_text (MUSTER_MAX_ROWS / SCALE, size / SCALE);
  g_autofree char *large = write_text (MUSTER_MAX_ROWS, size);
  g_autofree char *growth = g_strconcat (what, ", for each row, against a tenth of it", NULL);
  g_autoptr (GArray) times = benchmark_samples_new ();
  g_autoptr (GArray) ratios = benchmark_samples_new ();

  for (guint i = 0; i < N_ROUNDS; i++)
    {
      double time = time_reading (large, MUSTER_MAX_ROWS);

      benchmark_samples_add (times, time);
      benchmark_samples_add (ratios, time / SCALE / time_reading (small, MUSTER_MAX_ROWS / SCALE));
    }

  benchmark_note (what, benchmark_median (times), "ms");
  benchmark_report (growth, benchmark_median (ratios), MAX_GROWTH, "×");
}

static void
time_usual (const char *what, const char *text)
{
  g_autoptr (GArray) times = benchmark_samples_new ();

  for (guint i = 0; i < N_ROUNDS; i++)
    benchmark_samples_add (times, time_reading (text, N_USUAL_ROWS));
  benchmark_note (what, benchmark_median (times), "ms");
}

/* Each row is numbered between its two parts. */
static void
time_rows (const char *what, const char *heading, const char *before, const char *after)
{
  g_autoptr (GString) text = g_string_new (heading);

  for (guint i = 0; i < N_USUAL_ROWS; i++)
    g_string_append_printf (text, "\n%s %c%c%s", before, 'A' + i % 26, 'a' + i / 26, after);
  time_usual (what, text->str);
}

int
main (void)
{
  g_autofree char *usual = write_text (N_USUAL_ROWS, 0);

  benchmark_init ();
  time_usual ("50 rows", usual);
  time_rows ("50 rows of Basic Impetus", "Hill Kings", "1 CM(*) 10 5 2 3 Riders of valley",
             " - javelin or sling");
  time_rows ("50 Acies cards", "Name,Kind,Cost,Cohesion,Abilities", "Riders of valley",
             ",cavalry,60,3,scout");
  compare ("500 rows", 0);
  compare ("500 rows in 1 MB", (gsize) MUSTER_MAX_TEXT_SIZE);

  return benchmark_finish ();
}
