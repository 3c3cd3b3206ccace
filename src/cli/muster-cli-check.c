#include "cli/muster-cli-check-event.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-report.h"
#include "cli/muster-cli-source.h"
#include "core/muster-error.h"
#include "core/muster-scenario.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

typedef struct
{
  MusterPlayer *player;
  const MusterCliTextOptions *options;
  void (*print) (const MusterCliReport *report);
  MusterCliStatus status;
} Checker;

static void
report_trouble (Checker *self, const GError *error)
{
  muster_cli_warn ("%s", error->message);
  self->status = MUSTER_CLI_TROUBLE;
}

/* @army is NULL if there is none to judge. */
static void
report (Checker *self, MusterCliReport report, MusterArmyData *army)
{
  g_autoptr (MusterVerdict) verdict =
      army != NULL
          ? muster_verdict_new (army, muster_player_get_rules (self->player, army->list->game))
          : NULL;

  report.verdict = verdict;
  self->print (&report);
  if (!muster_cli_report_is_legal (&report))
    self->status = MAX (self->status, MUSTER_CLI_ILLEGAL);
}

static void
report_lacking_list (Checker *self, const char *file, const MusterPart *part, const GError *cause)
{
  MusterMismatch lack = { "no-list", MUSTER_SEVERITY_ERROR, part->first_line, cause->message };
  g_autoptr (GPtrArray) mismatches = g_ptr_array_new ();

  g_ptr_array_add (mismatches, &lack);
  report (self, (MusterCliReport){ file, .part = part, .mismatches = mismatches }, NULL);
}

static void
check_arrival (Checker *self, const char *file, const MusterArrival *arrival)
{
  MusterMismatch lack = { "no-list", MUSTER_SEVERITY_ERROR, arrival->line, arrival->lack };
  g_autoptr (GPtrArray) mismatches = g_ptr_array_new ();

  if (arrival->army == NULL)
    g_ptr_array_add (mismatches, &lack);
  report (self, (MusterCliReport){ file, .arrival = arrival, .mismatches = mismatches },
          arrival->army);
}

/* Rows whose code was set aside may not be the army that was sent. */
static void
add_warning (GPtrArray *mismatches, const MusterDelivery *delivery)
{
  MusterMismatch mismatch = { "code-set-aside", MUSTER_SEVERITY_MANUAL, delivery->warning_line,
                              g_strdup (delivery->warning) };

  if (mismatch.message != NULL)
    g_ptr_array_add (mismatches, g_memdup2 (&mismatch, sizeof mismatch));
}

static void
check_scenario (Checker *self, MusterCliReport whole, MusterList *scenario)
{
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      g_autoptr (MusterArmyData) army = muster_cli_new_side (scenario, side);

      report (self, whole, army);
    }
}

static void
check_part (Checker *self, const MusterCliSource *source, guint index)
{
  const MusterPart *part = muster_reading_get_part (source->reading, index);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterList) list = NULL;
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (GPtrArray) mismatches = NULL;

  if (muster_list_is_scenario (part->list))
    {
      check_scenario (self, (MusterCliReport){ source->name, .part = part }, part->list);
      return;
    }

  if (muster_cli_source_check_army (source, index, &error))
    list = muster_cli_source_get_list (source, index, &error);

  if (list != NULL)
    {
      army =
          muster_claim_make_army (source->reading, index, list,
                                  muster_player_get_rules (self->player, list->game), &mismatches);
      add_warning (mismatches, source->delivery);
      report (self, (MusterCliReport){ source->name, .part = part, .mismatches = mismatches },
              army);
    }
  else if (g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    report_lacking_list (self, source->name, part, error);
  else
    {
      muster_cli_source_prefix_error (source, index, &error);
      report_trouble (self, error);
    }
}

static void
check_delivery (Checker *self, const MusterCliSource *source)
{
  for (guint i = 0; i < muster_cli_source_count_arrivals (source); i++)
    check_arrival (self, source->name, muster_delivery_get_arrival (source->delivery, i));
  for (guint i = source->first_part; source->reading != NULL && i < source->end_part; i++)
    check_part (self, source, i);
}

/* A folder may have a README beside its entries. Returns FALSE for such a file. */
static gboolean
check_file (Checker *self, const char *file, gboolean is_in_folder)
{
  g_autoptr (GError) error = NULL;
  g_auto (MusterCliSource) source = { 0 };

  muster_cli_source_read (&source, file, MUSTER_CLI_WANT_ARMY, self->options, &error);
  if (is_in_folder && g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    {
      muster_cli_warn (_ ("%s: Passed over, as it holds no army"), file);
      return FALSE;
    }

  if (error != NULL)
    report_trouble (self, error);
  else if (source.list != NULL)
    check_scenario (self, (MusterCliReport){ file }, source.list);
  else if (source.army != NULL)
    report (self, (MusterCliReport){ file }, source.army);
  else
    check_delivery (self, &source);

  return TRUE;
}

static void
check_folder (Checker *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = muster_cli_list_folder (folder, &error);
  gboolean any = FALSE;

  for (guint i = 0; files != NULL && i < files->len; i++)
    any |= check_file (self, files->pdata[i], TRUE);

  /* Silence would pass for a folder of legal armies. */
  if (files != NULL && !any)
    muster_fail (&error, _ ("%s: The folder holds no .json files, and no text of an army"), folder);
  if (error != NULL)
    report_trouble (self, error);
}

static MusterCliStatus
run (char **args, GError **error)
{
  gboolean json = FALSE;
  g_autofree char *event = NULL;
  g_auto (MusterCliTextOptions) options = { 0 };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print a JSON object a line, in English") },
    { "event", 0, 0, G_OPTION_ARG_FILENAME, &event,
      N_ ("Judge by this event and your own lists, and by nothing in the entry"), N_ ("EVENT") },
    MUSTER_CLI_CORE_ROWS_ENTRY (&options),
    MUSTER_CLI_LIST_ENTRY (&options),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_check, args, entries, NULL, error);
  g_autoptr (MusterPlayer) player = NULL;
  Checker checker = { .options = &options };

  if (operands == NULL)
    return MUSTER_CLI_TROUBLE;

  checker.print = json ? muster_cli_report_print_json : muster_cli_report_print_text;
  if (event != NULL)
    return muster_cli_check_for_event (event, operands, &options, checker.print, error);

  checker.player = player = muster_cli_load_player ();
  for (guint i = 0; operands[i] != NULL; i++)
    if (g_file_test (muster_cli_get_input_path (operands[i]), G_FILE_TEST_IS_DIR))
      check_folder (&checker, operands[i]);
    else
      check_file (&checker, operands[i], FALSE);

  return checker.status;
}

const MusterCliCommand muster_cli_check = {
  .name = "check",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Give a verdict on each army, or on each in a folder"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .run = run,
};
