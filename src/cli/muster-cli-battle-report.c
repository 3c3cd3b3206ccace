#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-sheet.h"
#include "print/muster-battle-sheet.h"

#include <glib/gi18n.h>

static MusterSheet *
load (const char *path, MusterBattleSheetKind kind, GError **error)
{
  g_autoptr (MusterBattleFile) file = muster_cli_open_battle (path, error);

  return file != NULL ? muster_battle_sheet_new (muster_battle_file_get_battle (file), kind) : NULL;
}

static MusterSheet *
load_report (const char *path, GError **error)
{
  return load (path, MUSTER_BATTLE_SHEET_REPORT, error);
}

static MusterSheet *
load_slip (const char *path, GError **error)
{
  return load (path, MUSTER_BATTLE_SHEET_SLIP, error);
}

static const char *
guess_format (const char *output)
{
  g_autofree char *name = g_ascii_strdown (output != NULL ? output : "", -1);

  return g_str_has_suffix (name, ".pdf") ? "pdf" : "text";
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (MusterCliSheetOptions) options = { 0 };
  gboolean slip = FALSE;
  const GOptionEntry entries[] = {
    MUSTER_CLI_OUTPUT_ENTRY (&options.output),
    MUSTER_CLI_FORMAT_ENTRY (&options.format),
    MUSTER_CLI_PAPER_ENTRY (&options.paper),
    { "slip", 0, 0, G_OPTION_ARG_NONE, &slip, N_ ("Write the result slip alone") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands =
      muster_cli_parse (&muster_cli_battle_report, args, entries, NULL, error);

  if (operands == NULL)
    return MUSTER_CLI_TROUBLE;
  if (options.format == NULL)
    options.format = g_strdup (guess_format (options.output));

  return muster_cli_write_sheet (&options, operands[0], slip ? load_slip : load_report, error)
             ? MUSTER_CLI_DONE
             : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_battle_report = {
  .name = "battle report",
  .operands = N_ ("FILE -o OUT"),
  .summary = N_ ("Write the result slip and the report, as text or a PDF"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
