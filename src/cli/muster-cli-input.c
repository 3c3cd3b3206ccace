#include "config.h"

#include "cli/muster-cli-input.h"

#include "cli/muster-cli-output.h"
#include "core/muster-error.h"
#include "core/muster-text.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-file.h"
#include "storage/muster-file.h"
#include "storage/muster-scenario-json.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static GOptionContext *
new_context (const MusterCliCommand *command, const GOptionEntry *entries, gpointer data)
{
  GOptionContext *context = g_option_context_new (command->operands);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, data, NULL);

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_main_group (context, group);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  return context;
}

static gboolean
check_operands (const MusterCliCommand *command, GStrv operands, GError **error)
{
  guint n_operands = g_strv_length (operands);

  if (n_operands < command->min_operands)
    return muster_fail (error, _ ("Missing operand: %s"), _ (command->operands));
  if (n_operands > command->max_operands)
    return muster_fail (error, _ ("Unexpected operand “%s”"), operands[command->max_operands]);

  return TRUE;
}

static gboolean
asks_for_json (char **args, const GOptionEntry *entries)
{
  for (; entries != NULL && entries->long_name != NULL; entries++)
    if (g_str_equal (entries->long_name, "json"))
      return g_strv_contains ((const char *const *) args, "--json");

  return FALSE;
}

GStrv
muster_cli_parse (const MusterCliCommand *command,
                  char **args,
                  const GOptionEntry *entries,
                  gpointer data,
                  GError **error)
{
  g_autofree char *program = g_strconcat (MUSTER_CLI_NAME " ", command->name, NULL);
  g_autoptr (GOptionContext) context = new_context (command, entries, data);
  g_auto (GStrv) unparsed = g_strdupv (args);
  g_auto (GStrv) operands = NULL;
  g_autoptr (GError) cause = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &operands },
    G_OPTION_ENTRY_NULL,
  };

  if (asks_for_json (args, entries))
    muster_cli_use_english ();
  g_set_prgname (program);
  g_option_context_add_main_entries (context, remaining, GETTEXT_PACKAGE);
  if (g_option_context_parse_strv (context, &unparsed, &cause))
    {
      if (operands == NULL)
        operands = g_new0 (char *, 1);
      if (check_operands (command, operands, &cause))
        return g_steal_pointer (&operands);
    }

  /* Translators: the first %s says what is wrong with the command line. */
  muster_fail (error, _ ("%s. See “%s --help”."), cause->message, program);
  return NULL;
}

static void
print_subcommands (const MusterCliCommand *const *commands, const char *program)
{
  muster_cli_print_line (_ ("Usage: %s COMMAND [OPTION…]"), program);
  for (guint i = 0; commands[i] != NULL; i++)
    {
      muster_cli_print ("\n");
      muster_cli_print_line ("  %s %s", commands[i]->name, _ (commands[i]->operands));
      muster_cli_print_line ("      %s", _ (commands[i]->summary));
    }
}

MusterCliStatus
muster_cli_run_subcommand (const MusterCliCommand *const *commands, char **args, GError **error)
{
  g_autofree char *program = g_strjoin (" ", MUSTER_CLI_NAME, args[0], NULL);
  g_autofree char *name = g_strjoin (" ", args[0], args[1], NULL);

  for (guint i = 0; commands[i] != NULL; i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i]->run (args + 1, error);

  if (args[1] == NULL)
    muster_fail (error, _ ("A command is needed. See “%s --help”."), program);
  else if (g_str_equal (args[1], "--help") || g_str_equal (args[1], "-h"))
    {
      print_subcommands (commands, program);
      return MUSTER_CLI_DONE;
    }
  else
    muster_fail (error, _ ("There is no command “%s”. See “%s --help”."), name, program);

  return MUSTER_CLI_TROUBLE;
}

gboolean
muster_cli_parse_number (const char *text, int max, int *number, GError **error)
{
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, 0, max, &value, NULL))
    return muster_fail (error, _ ("“%s” is not a whole number from %d to %d"), text, 0, max);

  *number = (int) value;
  return TRUE;
}

const MusterGame *
muster_cli_find_game (const char *id, GError **error)
{
  const MusterGame *found = muster_games_lookup (id);
  g_autoptr (GString) ids = NULL;

  if (found != NULL)
    return found;

  ids = g_string_new (NULL);
  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    muster_text_join (ids, ", ", (*game)->id);
  muster_fail (error, _ ("There is no game “%s”. The games are: %s"), id, ids->str);

  return NULL;
}

const MusterType *
muster_cli_find_terrain (const MusterGame *game, const char *text, GString *ids)
{
  for (const MusterType *type = game->terrain_types; type->id != NULL; type++)
    {
      if (g_ascii_strcasecmp (type->id, text) == 0 ||
          (type->alias != NULL && g_ascii_strcasecmp (type->alias, text) == 0))
        return type;
      muster_text_join (ids, ", ", type->id);
    }

  return NULL;
}

gboolean
muster_cli_check_playable (const MusterGame *game, GError **error)
{
  return game->play != NULL ||
         muster_fail (error, _ ("Muster has no rules for playing %s"), game->name);
}

char *
muster_cli_format_param (const MusterParam *param)
{
  static const char *const placeholders[] = {
    [MUSTER_PARAM_NUMBER] = N_ ("N"),    [MUSTER_PARAM_FLAG] = "yes|no",
    [MUSTER_PARAM_PHASE] = N_ ("PHASE"), [MUSTER_PARAM_TYPE] = N_ ("TYPE"),
    [MUSTER_PARAM_TEXT] = N_ ("TEXT"),   [MUSTER_PARAM_SIDE] = "a|b",
    [MUSTER_PARAM_UNIT] = N_ ("ID"),     [MUSTER_PARAM_UNITS] = N_ ("ID,…"),
  };
  gboolean is_required = param->flags & MUSTER_PARAM_REQUIRED;
  g_autoptr (GString) values =
      g_string_new (param->kind != MUSTER_PARAM_CHOICE ? _ (placeholders[param->kind]) : NULL);

  for (const MusterTerm *choice = param->choices; choice != NULL && choice->id != NULL; choice++)
    if (!is_required || !g_str_equal (choice->id, "none"))
      muster_text_join (values, "|", choice->id);

  return g_strdup_printf (is_required ? "%s=%s" : "[%s=%s]", param->id, values->str);
}

MusterOwnLists *
muster_cli_get_own_lists (void)
{
  static MusterOwnLists *lists;
  g_autoptr (GPtrArray) problems = NULL;

  if (lists != NULL)
    return lists;

  lists = muster_own_lists_new ();
  problems = muster_own_lists_get_problems (lists);
  for (guint i = 0; i < problems->len; i++)
    /* Translators: %s names a file and says why it cannot be used. */
    muster_cli_warn (_ ("Warning: %s"), (const char *) problems->pdata[i]);

  return lists;
}

static MusterList *
lookup_list (const char *name)
{
  MusterList *found = NULL;

  if (g_str_has_prefix (name, MUSTER_OWN_LIST_PREFIX))
    return muster_own_lists_lookup (muster_cli_get_own_lists (), name);
  if (strchr (name, '/') != NULL)
    return muster_catalogue_lookup (name);

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *id = g_strconcat ((*game)->id, "/", name, NULL);
      MusterList *list = muster_catalogue_lookup (id);

      if (list != NULL && found != NULL)
        return NULL;
      if (list != NULL)
        found = list;
    }

  return found;
}

MusterList *
muster_cli_lookup_list (const char *name)
{
  MusterList *list = lookup_list (name);

  return list != NULL && muster_list_is_scenario (list)
             ? muster_scenario_get_current (muster_cli_get_own_lists (), list)
             : list;
}

const char *
muster_cli_get_input_path (const char *operand)
{
  return muster_cli_is_standard_stream (operand) ? "/dev/stdin" : operand;
}

MusterEvent *
muster_cli_load_event (const char *operand, GError **error)
{
  return muster_event_file_load (muster_cli_get_input_path (operand), error);
}

GPtrArray *
muster_cli_list_folder (const char *folder, GError **error)
{
  static const char *const extensions[] = { "json", "pdf", "code", "txt", "csv", "tsv", NULL };

  return muster_file_list_any (folder, extensions, error);
}

MusterPlayer *
muster_cli_load_player (void)
{
  MusterPlayer *player = muster_player_new ();
  g_autoptr (GError) error = NULL;

  if (!muster_player_load (player, &error))
    /* Translators: %s names a file and says why it cannot be read. */
    muster_cli_warn (_ ("Warning: %s. Using the default name and rule values."), error->message);

  return player;
}

MusterNotebook *
muster_cli_load_notebook (void)
{
  MusterNotebook *notebook = muster_notebook_new ();
  g_autoptr (GError) error = NULL;

  if (!muster_notebook_load (notebook, &error))
    /* Translators: %s names a file and says why it cannot be read. */
    muster_cli_warn (_ ("Warning: %s. Your own prompts and notes are left out."), error->message);

  return notebook;
}
