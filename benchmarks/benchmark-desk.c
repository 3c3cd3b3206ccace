/* Dropping a folder on the checker's desk: reading, judging and keeping every entry. */

#include "benchmark.h"
#include "core/muster-text.h"
#include "desk/muster-desk.h"
#include "share/muster-printout.h"
#include "storage/muster-army-file.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-file.h"
#include "storage/muster-list-json.h"

#define N_FEW 200
#define N_MANY 2000
#define N_ROUNDS 3
#define MAX_FEW_MS 1000
#define MAX_GROWTH 1.25

/* The entries take these in turn. */
typedef enum
{
  AS_FILE,
  AS_ALTERED_FILE,
  AS_PDF,
  AS_CODE,
  AS_TEXT,
  AS_MAILED_ROWS,
  N_FORMS,
} Form;

static GBytes *
export_army (MusterArmyData *army, MusterFormatId format)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (army, NULL);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  g_ptr_array_add (armies, verdict);

  return muster_printout_write (
      &(MusterPrintout){ armies, .kind = army->list->game->sheets, .format = format }, NULL);
}

static GBytes *
mail_rows (MusterArmyData *army)
{
  g_autoptr (GBytes) sheet = export_army (army, MUSTER_FORMAT_TEXT);
  const char *text = g_bytes_get_data (sheet, NULL);
  char *mail = g_strdup_printf ("From: %s <player@example.org>\nDate: 3 Mar 2026\n\n"
                                "Here is my list.\n\n%.*s\nCheers\n",
                                army->player, (int) (strstr (text, "To open this") - text), text);

  return g_bytes_new_take (mail, strlen (mail));
}

static MusterList *
cheapen (const MusterList *list, int cost)
{
  g_autoptr (JsonObject) json = muster_list_to_json (list);

  json_object_set_int_member (muster_json_get_item (json, "bonus", 0), "cost", cost);

  return muster_list_from_json (json, NULL);
}

static GBytes *
make_entry (MusterList *listed, guint number, GRand *rand)
{
  Form form = (Form) (number % N_FORMS);
  g_autoptr (MusterList) list =
      form == AS_ALTERED_FILE ? cheapen (listed, (int) (number % 5)) : muster_list_ref (listed);
  g_autoptr (MusterArmyData) army = benchmark_new_army (list, rand);
  g_autofree char *player = g_strdup_printf ("Player %u", number);

  muster_text_assign (&army->name, player);
  muster_text_assign (&army->player, player);
  if (form <= AS_ALTERED_FILE)
    return muster_army_file_format (army, NULL);
  if (form == AS_MAILED_ROWS)
    return mail_rows (army);

  return export_army (army, form == AS_PDF    ? MUSTER_FORMAT_PDF
                            : form == AS_CODE ? MUSTER_FORMAT_CODE
                                              : MUSTER_FORMAT_TEXT);
}

static void
fill_folder (const char *folder, guint n_entries, const MusterGame *game)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < n_entries; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/entry-%04u", folder, i);
      g_autoptr (GBytes) contents = make_entry (lists->pdata[i % lists->len], i, rand);

      g_assert_true (muster_file_make_parents (path, NULL) &&
                     muster_file_write (path, contents, NULL));
    }
}

static void
wait_for (MusterDesk *desk)
{
  while (muster_desk_is_busy (desk))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (muster_desk_flush (desk, NULL));
}

/* Each round has a new event, and so an empty desk. @judgings may be NULL. */
static double
time_taking (const char *folder, guint n_entries, const MusterGame *game, GArray *judgings)
{
  g_autoptr (MusterEvent) event = muster_event_new (game, muster_catalogue_get_rules (game));
  double start = benchmark_now ();
  g_autoptr (MusterDesk) desk = muster_desk_open (event, NULL, NULL, NULL);
  double time;

  muster_desk_take_paths_async (desk, (const char *[]){ folder, NULL }, NULL, NULL, NULL);
  wait_for (desk);
  time = benchmark_now () - start;

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (desk)), ==, n_entries);
  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (MusterDeskEntry) entry = g_list_model_get_item (G_LIST_MODEL (desk), i);

      g_assert_nonnull (muster_check_get_figures (muster_desk_entry_get_check (entry)));
    }

  if (judgings != NULL)
    {
      start = benchmark_now ();
      muster_desk_set_terms (desk, event, NULL, NULL);
      wait_for (desk);
      benchmark_samples_add (judgings, benchmark_now () - start);
    }

  return time;
}

int
main (void)
{
  const char *scratch = benchmark_init ();
  const MusterGame *game = muster_games_lookup ("armati");
  g_autofree char *few = g_build_filename (scratch, "few", NULL);
  g_autofree char *many = g_build_filename (scratch, "many", NULL);
  g_autofree char *pdftotext = g_find_program_in_path ("pdftotext");
  g_autoptr (GArray) few_times = benchmark_samples_new ();
  g_autoptr (GArray) many_times = benchmark_samples_new ();
  g_autoptr (GArray) judgings = benchmark_samples_new ();

  fill_folder (few, N_FEW, game);
  fill_folder (many, N_MANY, game);
  for (guint i = 0; i < N_ROUNDS; i++)
    {
      benchmark_samples_add (few_times, time_taking (few, N_FEW, game, judgings));
      benchmark_samples_add (many_times, time_taking (many, N_MANY, game, NULL));
    }

  benchmark_report (pdftotext != NULL ? "Taking in 200 mixed entries"
                                      : "Taking in 200 mixed entries, without pdftotext",
                    benchmark_median (few_times), MAX_FEW_MS, "ms");
  benchmark_note ("Judging them again", benchmark_median (judgings), "ms");
  benchmark_note ("Taking in 2,000", benchmark_median (many_times), "ms");
  benchmark_report ("Time for each entry, 2,000 against 200",
                    (benchmark_median (many_times) / N_MANY) /
                        (benchmark_median (few_times) / N_FEW),
                    MAX_GROWTH, "×");

  return benchmark_finish ();
}
