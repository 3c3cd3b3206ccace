#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

static void
print_lists (const MusterGame *game)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (game);
  g_autoptr (GPtrArray) own = muster_own_lists_get_all (muster_cli_get_own_lists ());

  for (guint i = 0; i < own->len; i++)
    if (((const MusterList *) own->pdata[i])->game == game &&
        muster_scenario_get_original (own->pdata[i]) == NULL)
      g_ptr_array_add (lists, own->pdata[i]);

  for (guint i = 0; i < lists->len; i++)
    {
      MusterList *list = lists->pdata[i];
      const char *name = muster_scenario_get_current (muster_cli_get_own_lists (), list)->name;
      g_autofree char *line = g_strdup_printf ("%s\t%s\t%s\n", list->id, game->id, name);

      muster_cli_print (line);
    }
}

static MusterCliStatus
run (char **args, GError **error)
{
  g_autofree char *game_id = NULL;
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &game_id, N_ ("Only this game’s lists"), N_ ("GAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = muster_cli_parse (&muster_cli_lists, args, entries, NULL, error);

  if (operands == NULL || (game_id != NULL && muster_cli_find_game (game_id, error) == NULL))
    return MUSTER_CLI_TROUBLE;

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    if (game_id == NULL || g_str_equal ((*game)->id, game_id))
      print_lists (*game);

  return MUSTER_CLI_DONE;
}

const MusterCliCommand muster_cli_lists = {
  .name = "lists",
  .summary = N_ ("Print each list’s id, game and name"),
  .run = run,
};
