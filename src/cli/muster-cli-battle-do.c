#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-common-actions.h"
#include "core/battle/muster-log.h"
#include "core/battle/muster-rule-actions.h"
#include "core/muster-error.h"
#include "storage/muster-file.h"

#include <glib/gi18n.h>

static void
print_amendment (MusterBattle *battle, MusterLogKind kind, int old_winner)
{
  const MusterState *state = muster_battle_get_state (battle);
  g_autofree char *status = muster_state_dup_status (state);
  g_autofree char *text = muster_log_describe_entry (
      battle, kind == MUSTER_LOG_UNDO ? muster_battle_get_redo_entry (battle)
                                      : muster_battle_get_undo_entry (battle));

  if (kind == MUSTER_LOG_UNDO)
    muster_cli_print_line (_ ("Undone: %s"), text);
  else if (kind == MUSTER_LOG_REDO)
    muster_cli_print_line (_ ("Redone: %s"), text);
  else
    muster_cli_print_line ("%s", text);

  if (muster_state_get (state, MUSTER_THE_BATTLE, MUSTER_BATTLE_WINNER) != old_winner)
    muster_cli_print_line ("%s", status);
}

static void
print_answers (const char *path, const GPtrArray *answers)
{
  g_autofree char *quoted_path = g_shell_quote (path);

  for (guint i = 0; answers != NULL && i < answers->len; i++)
    {
      const MusterReply *answer = answers->pdata[i];
      g_autofree char *line = muster_command_to_line (answer->command);

      muster_cli_print_line ("%s battle do %s %s  # %s", MUSTER_CLI_NAME, quoted_path, line,
                             answer->label);
    }
}

static MusterCliStatus
report_failure (const char *path, const MusterRequest *request, const GError *error)
{
  int code = error->domain == MUSTER_ERROR ? error->code : MUSTER_ERROR_INVALID;
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *prefix = g_strconcat (name, ": ", NULL);

  /* Errors about the file name it already; those about the action do not. */
  muster_cli_warn ("%s%s", g_str_has_prefix (error->message, prefix) ? "" : prefix, error->message);
  if (code == MUSTER_ERROR_REFUSED)
    muster_cli_warn (_ ("Add --force to do it anyway."));
  print_answers (path, request->answers);

  if (code == MUSTER_ERROR_NO_CHANGE)
    return MUSTER_CLI_DONE;
  if (code == MUSTER_ERROR_REFUSED || code == MUSTER_ERROR_IMPOSSIBLE ||
      code == MUSTER_ERROR_QUESTION)
    return MUSTER_CLI_ILLEGAL;
  return MUSTER_CLI_TROUBLE;
}

static void
on_moved (MusterBattleFile *file, const char *old_path)
{
  muster_cli_warn (_ ("Warning: another program has changed %s, so the battle goes on in %s"),
                   old_path, muster_battle_file_get_path (file));
}

/* Undo and its like work on the log, and would find the new entry in their way. */
static gboolean
is_amendment (const MusterState *state, const MusterCommand *command)
{
  const MusterActionKind *action = muster_actions_lookup (state->game, command->name);

  return action != NULL && action->run == NULL;
}

/* The trial leaves the request's own dice unrolled. */
static gboolean
succeeds_after (const MusterState *state, const MusterCommand *first, const MusterRequest *request)
{
  g_autoptr (GRand) dice = g_rand_new ();
  g_auto (MusterMove) before = { 0 };
  g_auto (MusterMove) move = { 0 };

  muster_move_init (&before, state, first, FALSE, dice);
  if (!muster_move_run (&before))
    return FALSE;

  muster_move_init (&move, before.state, request->command, request->force, dice);
  return muster_move_run (&move);
}

/* Gives the battle the unknown values that the player has entered since it began, as the table
 * does. That waits for an action that will succeed, since a refused one must change nothing. */
static gboolean
take_up_rules (MusterBattleFile *file, const MusterRequest *request, GError **error)
{
  MusterBattle *battle = muster_battle_file_get_battle (file);
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (MusterPlayer) player = muster_cli_load_player ();
  g_autofree char *line =
      muster_rule_actions_catch_up (state, muster_player_get_rules (player, state->game));
  g_autoptr (MusterCommand) command = line != NULL ? muster_command_parse (line, NULL) : NULL;

  if (command == NULL || is_amendment (state, request->command) ||
      !succeeds_after (state, command, request))
    return TRUE;
  if (!muster_battle_file_do (file, &(MusterRequest){ command }, error))
    return FALSE;

  muster_cli_print_log (battle, muster_battle_get_n_entries (battle));
  return TRUE;
}

static MusterCliStatus
act (const char *path, MusterRequest *request, GError **error)
{
  g_autoptr (MusterBattleFile) file = muster_cli_open_battle (path, error);
  g_autoptr (GError) cause = NULL;
  MusterBattle *battle;
  guint number;
  int winner;

  if (file == NULL)
    return MUSTER_CLI_TROUBLE;

  battle = muster_battle_file_get_battle (file);
  winner =
      muster_state_get (muster_battle_get_state (battle), MUSTER_THE_BATTLE, MUSTER_BATTLE_WINNER);
  g_signal_connect (file, "moved", G_CALLBACK (on_moved), NULL);
  if (!take_up_rules (file, request, &cause) || !muster_battle_file_do (file, request, &cause))
    return report_failure (path, request, cause);

  number = muster_battle_get_n_entries (battle);
  if (muster_battle_get_entry (battle, number)->kind == MUSTER_LOG_ACTION)
    muster_cli_print_log (battle, number);
  else
    print_amendment (battle, muster_battle_get_entry (battle, number)->kind, winner);

  return muster_battle_file_sync (file, error) ? MUSTER_CLI_DONE : MUSTER_CLI_TROUBLE;
}

static MusterCliStatus
run (char **args, GError **error)
{
  MusterRequest request = { 0 };
  g_autofree char *seed_text = NULL;
  const GOptionEntry entries[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &request.force, N_ ("Overrule the rules") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
      N_ ("Roll the same dice whenever this number is given"), N_ ("N") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_battle_do, args, entries, NULL, error);
  g_autoptr (MusterCommand) command = NULL;
  g_autoptr (GRand) dice = NULL;
  MusterCliStatus status;
  int seed = 0;

  if (operands == NULL)
    return MUSTER_CLI_TROUBLE;
  if (seed_text != NULL && !muster_cli_parse_number (seed_text, G_MAXINT, &seed, error))
    {
      g_prefix_error (error, "--seed: ");
      return MUSTER_CLI_TROUBLE;
    }

  request.command = command =
      muster_command_new_from_words ((const char *const *) operands + 1, error);
  if (command == NULL)
    {
      muster_file_prefix_error (error, operands[0]);
      return MUSTER_CLI_TROUBLE;
    }

  request.dice = dice = seed_text != NULL ? g_rand_new_with_seed ((guint32) seed) : NULL;
  status = act (operands[0], &request, error);
  g_clear_pointer (&request.answers, g_ptr_array_unref);

  return status;
}

const MusterCliCommand muster_cli_battle_do = {
  .name = "battle do",
  .operands = N_ ("FILE ACTION [KEY=VALUE]…"),
  .summary = N_ ("Take one of the actions that “battle show” lists"),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .run = run,
};
