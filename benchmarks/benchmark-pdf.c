/* Usage: benchmark-pdf MUSTER-CLI */

#include "benchmark.h"
#include "games/muster-registry.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"

#define TARGET_MS 60

#define BOOKLET_TARGET_MS 1500
#define N_BOOKLET_ARMIES 200
#define N_BOOKLET_ROUNDS 5

static void
time_kind (const char *cli,
           const MusterGame *game,
           const MusterSheetKind *kind,
           const GPtrArray *armies,
           const char *pdf)
{
  g_autoptr (GArray) samples = benchmark_samples_new ();
  g_autofree char *median = g_strdup_printf ("%s, %s, as a whole process", game->name, kind->name);
  const char *option = kind->flags & MUSTER_SHEET_TAKES_OPPONENT ? "--opponent" : NULL;

  for (guint i = 0; i < armies->len; i++)
    {
      const char *opponent = armies->pdata[(i + 1) % armies->len];
      const char *command[] = {
        cli, "export", armies->pdata[i], "--sheet", kind->id, "-o", pdf, option, opponent, NULL,
      };

      benchmark_samples_add (samples, benchmark_time_process (command, 0));
    }

  benchmark_report (median, benchmark_median (samples), TARGET_MS, "ms");
  benchmark_note ("The same, 95th percentile", benchmark_percentile (samples, 95), "ms");
}

static void
time_game (const char *cli, const MusterGame *game, const char *scratch, const char *pdf)
{
  g_autofree char *folder = g_build_filename (scratch, game->id, NULL);
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (game);
  g_autoptr (GPtrArray) armies = NULL;

  if (lists->len == 0)
    return;

  benchmark_fill_folder_from (folder, lists->len, lists);
  armies = muster_file_list (folder, "json", NULL);
  for (const MusterSheetKind *kind = game->sheets; kind->id != NULL; kind++)
    time_kind (cli, game, kind, armies, pdf);
}

static void
time_booklet (const char *cli, const char *scratch, const char *pdf)
{
  g_autofree char *folder = g_build_filename (scratch, "entries", NULL);
  g_autoptr (GArray) samples = benchmark_samples_new ();
  const char *command[] = { cli, "export", folder, "-o", pdf, NULL };

  benchmark_fill_folder (folder, N_BOOKLET_ARMIES);
  for (guint i = 0; i < N_BOOKLET_ROUNDS; i++)
    benchmark_samples_add (samples, benchmark_time_process (command, 0));

  benchmark_report (G_STRINGIFY (N_BOOKLET_ARMIES) " armies in one PDF", benchmark_median (samples),
                    BOOKLET_TARGET_MS, "ms");
}

int
main (int argc, char **argv)
{
  const char *scratch = benchmark_init ();
  g_autofree char *pdf = g_build_filename (scratch, "sheet.pdf", NULL);

  g_assert_cmpint (argc, ==, 2);
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    time_game (argv[1], *game, scratch, pdf);
  time_booklet (argv[1], scratch, pdf);

  return benchmark_finish ();
}
