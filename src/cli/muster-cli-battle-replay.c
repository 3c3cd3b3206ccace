#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-scenario-battle.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

static MusterCliStatus
replay (MusterBattleFile *first, const char *output, GError **error)
{
  MusterBattle *battle = muster_battle_file_get_battle (first);
  const MusterGame *game = muster_battle_get_header (battle)->game;
  g_autoptr (MusterPlayer) player = muster_cli_load_player ();
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (MusterBattleFile) file = NULL;

  if (!muster_battle_header_begin_return (&header, battle, muster_player_get_rules (player, game),
                                          error))
    {
      muster_file_prefix_error (error, muster_battle_file_get_path (first));
      return MUSTER_CLI_ILLEGAL;
    }

  file = muster_battle_file_create (output, &header, error);

  return file != NULL ? MUSTER_CLI_DONE : MUSTER_CLI_TROUBLE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_autofree char *output = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), N_ ("FILE") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace a battle that has been played") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands =
      muster_cli_parse (&muster_cli_battle_replay, args, entries, NULL, error);
  g_autoptr (MusterBattleFile) first = NULL;

  if (operands != NULL && muster_cli_check_battle_output (output, force, operands, error))
    first = muster_cli_open_battle (operands[0], error);

  return first != NULL ? replay (first, output, error) : MUSTER_CLI_TROUBLE;
}

const MusterCliCommand muster_cli_battle_replay = {
  .name = "battle replay",
  .operands = N_ ("FIRST -o FILE"),
  .summary = N_ ("Start the return game of a finished scenario, with the sides swapped"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
