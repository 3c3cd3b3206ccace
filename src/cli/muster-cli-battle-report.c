#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-sheet.h"
#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

static gboolean
write_sheet (const MusterCliSheetOptions *options,
             const char *path,
             MusterBattleSheetKind kind,
             GError **error)
{
  MusterPrintout printout = { 0 };
  g_autoptr (MusterBattleFile) file = NULL;
  g_autoptr (MusterSheet) sheet = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (muster_cli_sheet_options_parse (options, "text", &printout, error) &&
      muster_cli_check_output (options->output, path, error))
    file = muster_cli_open_battle (path, error);
  if (file == NULL)
    return FALSE;

  if (printout.format == MUSTER_FORMAT_CSV)
    muster_cli_use_english ();
  sheet = muster_battle_sheet_new (muster_battle_file_get_battle (file), kind);
  contents = muster_format_write_sheet (printout.format, sheet, printout.paper, error);

  return contents != NULL && muster_cli_write (options->output, contents, error);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (MusterCliSheetOptions) options = { 0 };
  gboolean slip = FALSE;
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&options.output),
    MUSTER_CLI_FORMAT_ENTRY (&options.format, "pdf|text|markdown|html|csv|png"),
    MUSTER_CLI_PAPER_ENTRY (&options.paper),
    { "slip", 0, 0, G_OPTION_ARG_NONE, &slip, N_ ("Write the result slip alone") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands =
      muster_cli_parse (&muster_cli_battle_report, args, entries, NULL, error);

  if (operands == NULL)
    return MUSTER_CLI_TROUBLE;

  return write_sheet (&options, operands[0],
                      slip ? MUSTER_BATTLE_SHEET_SLIP : MUSTER_BATTLE_SHEET_REPORT, error)
             ? MUSTER_CLI_DONE
             : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_battle_report = {
  .name = "battle report",
  .operands = N_ ("FILE -o OUT"),
  .summary = N_ ("Write the result slip and the report"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
