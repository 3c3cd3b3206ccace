#include "cli/muster-cli-input.h"
#include "cli/muster-cli-sheet.h"
#include "cli/muster-cli-source.h"
#include "core/muster-verdict.h"

#include <glib/gi18n.h>

static const MusterTerm sheets[] = {
  { "tournament" },
  { NULL },
};

static MusterSheet *
load_sheet (const char *file, GError **error)
{
  g_autoptr (MusterArmyData) army = muster_cli_load_army (file, 0, error);
  g_autoptr (MusterPlayer) player = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;

  if (army == NULL)
    return NULL;

  player = muster_cli_load_player ();
  verdict = muster_verdict_new (army, muster_player_get_rules (player, army->list->game));

  return army->list->game->sheets->build (&(MusterSheetOrder){ verdict });
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (MusterCliSheetOptions) options = { 0 };
  g_autofree char *sheet = NULL;
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&options.output),
    MUSTER_CLI_FORMAT_ENTRY (&options.format),
    MUSTER_CLI_PAPER_ENTRY (&options.paper),
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet, N_ ("The kind of sheet"), "tournament" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_export, args, entries, NULL, error);

  if (operands == NULL ||
      (sheet != NULL && muster_cli_parse_term ("--sheet", sheet, sheets, error) < 0))
    return MUSTER_CLI_TROUBLE;

  return muster_cli_write_sheet (&options, operands[0], load_sheet, error) ? MUSTER_CLI_DONE
                                                                           : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_export = {
  .name = "export",
  .operands = N_ ("ARMY --format FORMAT -o FILE"),
  .summary = N_ ("Write an army’s tournament sheet"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
