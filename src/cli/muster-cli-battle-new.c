#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "core/battle/muster-scenario-battle.h"
#include "core/muster-error.h"
#include "core/muster-optional-rules.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

typedef struct
{
  char *output;
  char *game;
  char *budget;
  MusterCliSides sides;
  GStrv settings;
  gboolean force;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->output);
  g_free (options->game);
  g_free (options->budget);
  g_free (options->sides.opponent);
  g_free (options->sides.side);
  g_strfreev (options->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static const MusterParam *
find_field (const MusterGame *game, MusterSubjectKind kind, MusterParamFlags flag, const char *id)
{
  const MusterParam *field = muster_fields_get (game, kind, muster_fields_find (game, kind, id));

  return field != NULL && field->flags & flag ? field : NULL;
}

static MusterCommand *
add_command (GPtrArray *commands, const char *name, const char *key, const char *value)
{
  MusterCommand *command = muster_command_new (name);

  muster_command_set (command, key, value);
  g_ptr_array_add (commands, command);

  return command;
}

static gboolean
fail_unknown_key (const MusterGame *game, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  const MusterParam *field;

  for (guint i = 0; (field = muster_fields_get (game, MUSTER_SUBJECT_BATTLE, i)) != NULL; i++)
    if (field->flags & MUSTER_PARAM_OPTION)
      muster_text_join (ids, ", ", field->id);

  return muster_fail (error,
                      _ ("This is neither a rule value, which “%s rules %s” lists, nor one of "
                         "the options: %s"),
                      MUSTER_CLI_NAME, game->id, ids->str);
}

static gboolean
add_optional_rules (GPtrArray *commands, const MusterGame *game, const char *text, GError **error)
{
  guint set;

  if (!muster_optional_rules_parse (game, text, &set, error))
    return FALSE;

  muster_optional_rules_add_settings (game, set, commands);
  return TRUE;
}

static gboolean
add_setting (
    GPtrArray *commands, const MusterGame *game, gboolean strange, const char *text, GError **error)
{
  g_autofree char *key = g_strndup (text, strcspn (text, "="));
  const char *value = text + strlen (key) + (text[strlen (key)] != '\0');
  const MusterParam *option = find_field (game, MUSTER_SUBJECT_BATTLE, MUSTER_PARAM_OPTION, key);
  const MusterParam *figure = find_field (game, MUSTER_SUBJECT_SIDE, MUSTER_PARAM_STRANGER, key);
  const MusterRule *rule = muster_rule_book_lookup (muster_catalogue_get_rules (game), key);
  int number;

  if (!g_utf8_validate (text, -1, NULL))
    return muster_fail (error, _ ("The text is not UTF-8"));
  if (game->optional_rules != NULL && g_str_has_prefix (text, MUSTER_OPTIONAL_RULES_KEY "="))
    return add_optional_rules (commands, game, value, error);
  if (option == NULL && figure == NULL && rule == NULL)
    return fail_unknown_key (game, error);
  if (strchr (text, '=') == NULL)
    return muster_fail (error, _ ("A value is needed, after “=”"));

  if (option != NULL)
    add_command (commands, "set", key, value);
  else if (figure != NULL && strange)
    muster_command_set (add_command (commands, "set", "side", "b"), key, value);
  else if (rule != NULL)
    muster_command_set (add_command (commands, "rule", "id", key), "value", value);
  else
    return muster_fail (error, _ ("This is only for an opponent named with --opponent"));

  if (option == NULL && (figure == NULL || !strange))
    return muster_rule_parse (rule, value, &number, error);
  return muster_param_parse (option != NULL ? option : figure, game, value, &number, error);
}

/* Reads “a:KEY=VALUE”. */
static gboolean
add_side_setting (GPtrArray *commands, const MusterGame *game, const char *text, GError **error)
{
  g_auto (GStrv) pair = g_strsplit (text + strlen ("a:"), "=", 2);
  const MusterParam *field =
      pair[0] != NULL ? find_field (game, MUSTER_SUBJECT_SIDE, MUSTER_PARAM_BY_HAND, pair[0])
                      : NULL;
  int number;

  if (!g_utf8_validate (text, -1, NULL))
    return muster_fail (error, _ ("The text is not UTF-8"));
  if (field == NULL)
    return muster_fail (error, _ ("A side has no such figure to set"));
  if (pair[1] == NULL)
    return muster_fail (error, _ ("A value is needed, after “=”"));

  muster_command_set (
      muster_battle_add_side_setting (commands, *text == 'a' ? MUSTER_SIDE_A : MUSTER_SIDE_B),
      field->id, pair[1]);
  return muster_param_parse (field, game, pair[1], &number, error);
}

static gboolean
sets_figure (const GPtrArray *commands, const char *id)
{
  for (guint i = 0; i < commands->len; i++)
    if (g_strcmp0 (muster_command_get (commands->pdata[i], "side"), "b") == 0 &&
        muster_command_get (commands->pdata[i], id) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
add_stranger (GPtrArray *commands, const MusterGame *game, const char *name, GError **error)
{
  g_autofree char *naming = g_strconcat ("name=", name, NULL);
  g_autoptr (GString) missing = g_string_new (NULL);
  const MusterParam *field;

  if (!add_setting (commands, game, TRUE, naming, error))
    {
      g_prefix_error (error, "--opponent: ");
      return FALSE;
    }

  for (guint i = 0; (field = muster_fields_get (game, MUSTER_SUBJECT_SIDE, i)) != NULL; i++)
    if (field->flags & MUSTER_PARAM_STRANGER && !sets_figure (commands, field->id))
      g_string_append_printf (missing, " --set %s=N", field->id);

  return missing->len == 0 || game->needs_no_army ||
         muster_fail (error, _ ("An opponent without an army needs: %s"), missing->str + 1);
}

static gboolean
add_budget (GPtrArray *commands, const MusterGame *game, const char *budget, GError **error)
{
  g_autofree char *setting = g_strconcat ("budget=", budget, NULL);

  if (find_field (game, MUSTER_SUBJECT_BATTLE, MUSTER_PARAM_OPTION, "budget") == NULL)
    muster_fail (error, _ ("A battle of %s has no budget of its own"), game->name);
  else if (add_setting (commands, game, FALSE, setting, error))
    return TRUE;

  g_prefix_error (error, "--budget %s: ", budget);
  return FALSE;
}

static gboolean
load_sides (MusterBattleHeader *header, const Options *options, GStrv paths, GError **error)
{
  const MusterGame *game = NULL;

  if (options->game != NULL && (game = muster_cli_find_game (options->game, error)) == NULL)
    return FALSE;

  if (paths[0] == NULL)
    {
      header->game = game;
      if (game == NULL)
        return muster_fail (
            error, _ ("Name the armies’ files or a scenario, or give --game and --budget"));
      if (!game->needs_no_army)
        return muster_fail (error,
                            _ ("--game: A battle of %s cannot start without an army or a scenario"),
                            game->name);
      return options->sides.side == NULL ||
             muster_fail (error, _ ("--side: This is only for a scenario"));
    }

  if (!muster_cli_load_sides (header, &options->sides, paths, error))
    return FALSE;

  header->game = header->armies[0]->list->game;
  return game == NULL || game == header->game ||
         muster_fail (error, _ ("%s: This is for %s, and not for %s"), paths[0], header->game->name,
                      game->name);
}

static gboolean
begin (MusterBattleHeader *header, const Options *options, GError **error)
{
  const MusterGame *game = header->game;
  g_autoptr (GPtrArray) commands =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_command_free);
  g_autoptr (MusterPlayer) player = muster_cli_load_player ();

  if (options->budget != NULL && !add_budget (commands, game, options->budget, error))
    return FALSE;

  for (GStrv setting = options->settings; setting != NULL && *setting != NULL; setting++)
    if (g_str_has_prefix (*setting, "a:") || g_str_has_prefix (*setting, "b:")
            ? !add_side_setting (commands, game, *setting, error)
            : !add_setting (commands, game, options->sides.opponent != NULL, *setting, error))
      {
        g_prefix_error (error, "--set %s: ", *setting);
        return FALSE;
      }

  return (options->sides.opponent == NULL ||
          add_stranger (commands, game, options->sides.opponent, error)) &&
         muster_battle_header_begin (header, muster_player_get_rules (player, game), commands,
                                     error);
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_ ("The file to write"),
      N_ ("FILE") },
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &options.game,
      N_ ("In place of A and B, a game that can be played without armies"), N_ ("GAME") },
    { "budget", 0, 0, G_OPTION_ARG_FILENAME, &options.budget,
      N_ ("The budget of both sides, in such a game"), N_ ("N") },
    { "opponent", 0, 0, G_OPTION_ARG_FILENAME, &options.sides.opponent,
      N_ ("In place of B, an opponent who is only a name and figures"), N_ ("NAME") },
    { "side", 0, 0, G_OPTION_ARG_FILENAME, &options.sides.side,
      N_ ("Which of a scenario’s sides sits nearest, as side A of the battle"), "a|b" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.settings,
      N_ ("Set an option, a rule value, a figure of such an opponent, or a side’s figure as a:KEY"),
      N_ ("KEY=VALUE") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &options.force,
      N_ ("Replace a battle that has been played") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_battle_new, args, entries, NULL, error);
  g_auto (MusterBattleHeader) header = { 0 };
  g_autoptr (MusterBattleFile) file = NULL;

  if (operands != NULL && load_sides (&header, &options, operands, error) &&
      muster_cli_check_battle_output (options.output, options.force, operands, error) &&
      begin (&header, &options, error))
    file = muster_battle_file_create (options.output, &header, error);

  return file != NULL ? MUSTER_CLI_DONE : MUSTER_CLI_TROUBLE;
}

gboolean
muster_cli_check_battle_output (const char *output, gboolean force, GStrv inputs, GError **error)
{
  g_autoptr (MusterBattleFile) old = NULL;

  if (muster_text_is_empty (output) || muster_cli_is_standard_stream (output))
    return muster_fail (error, _ ("Name the battle’s file with -o"));
  for (guint i = 0; inputs[i] != NULL; i++)
    if (!muster_cli_check_output (output, inputs[i], error))
      return FALSE;
  if (force || !muster_battle_file_sniff (output))
    return TRUE;

  old = muster_battle_file_open (output, NULL);
  if (old != NULL && muster_battle_get_n_entries (muster_battle_file_get_battle (old)) == 0)
    return TRUE;

  return muster_fail (error, _ ("%s: A battle has been played here. Add --force to replace it."),
                      output);
}

const MusterCliCommand muster_cli_battle_new = {
  .name = "battle new",
  .operands = N_ ("A B -o FILE"),
  .summary = N_ (
      "Start a battle between two armies’ files, legal or not, on one scenario, or from a budget"),
  .max_operands = MUSTER_N_SIDES,
  .run = run,
};
