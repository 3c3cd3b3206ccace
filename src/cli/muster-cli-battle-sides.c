#include "cli/muster-cli-battle.h"
#include "cli/muster-cli-input.h"
#include "cli/muster-cli-output.h"
#include "cli/muster-cli-source.h"
#include "core/battle/muster-scenario-battle.h"
#include "core/muster-error.h"
#include "core/muster-scenario.h"
#include "storage/muster-army-file.h"
#include "storage/muster-folder.h"

#include <glib/gi18n.h>

/* Only an army of the library has a record. */
static char *
dup_source (const char *path)
{
  MusterFolder *armies = muster_folder_new (MUSTER_ARMY_FOLDER, "json", NULL, NULL);
  g_autofree char *known_path = muster_folder_normalize (armies, path);
  char *source = muster_folder_holds (armies, known_path) ? g_path_get_basename (path) : NULL;

  muster_folder_free (armies);

  return source;
}

static MusterArmyData *
load_army (const char *name, guint part, GError **error)
{
  MusterList *list = g_file_test (name, G_FILE_TEST_EXISTS) ? NULL : muster_cli_lookup_list (name);

  if (list == NULL)
    return muster_cli_load_army (name, part, error);
  if (muster_list_is_scenario (list))
    return muster_cli_new_side (list, 0);

  muster_fail (error, _ ("“%s” is a list. Make an army from it with “%s new”."), name,
               MUSTER_CLI_NAME);
  return NULL;
}

static gboolean
take_side (MusterBattleHeader *header, const char *id, GError **error)
{
  MusterArmyData *given = header->armies[0];
  const MusterSlot *slot = given->list->side_slot;
  int side = muster_terms_find (slot->choices, id);

  if (side < 0)
    return muster_fail (error, _ ("--side: “%s” is neither a (%s) nor b (%s)"), id,
                        slot->choices[0].name, slot->choices[1].name);

  if (side != muster_scenario_get_side_of (given))
    {
      header->armies[0] = muster_scenario_new_army (given->list, side, given->rules);
      muster_army_data_unref (given);
      g_clear_pointer (&header->sources[0], g_free);
    }

  return TRUE;
}

static gboolean
pair_sides (MusterBattleHeader *header, const MusterCliSides *options, GStrv paths, GError **error)
{
  gboolean are_twins;

  if (options->opponent != NULL)
    return muster_fail (error, _ ("--opponent: A scenario has both of its sides already"));
  if (options->side != NULL && !take_side (header, options->side, error))
    return FALSE;

  are_twins = paths[1] != NULL && g_strcmp0 (paths[0], paths[1]) != 0 &&
              muster_list_is_scenario (header->armies[1]->list) &&
              muster_scenario_get_side_of (header->armies[0]) ==
                  muster_scenario_get_side_of (header->armies[1]);
  if (!muster_battle_header_pair (header, error))
    {
      g_prefix_error (error, "%s, %s: ", paths[0], paths[1]);
      return FALSE;
    }

  if (are_twins)
    muster_cli_warn (_ ("%s: This is the same side as %s, so it plays the other: %s."), paths[1],
                     paths[0], header->armies[1]->name);
  return TRUE;
}

gboolean
muster_cli_load_sides (MusterBattleHeader *header,
                       const MusterCliSides *options,
                       GStrv paths,
                       GError **error)
{
  for (guint i = 0; paths[i] != NULL; i++)
    {
      /* A text that is named twice gives its two forces. */
      header->armies[i] = load_army (paths[i], g_str_equal (paths[i], paths[0]) ? i : 0, error);
      if (header->armies[i] == NULL ||
          !muster_cli_check_playable (header->armies[i]->list->game, error))
        return FALSE;
      header->sources[i] = dup_source (paths[i]);
    }

  if (muster_list_is_scenario (header->armies[0]->list))
    return pair_sides (header, options, paths, error);
  if (options->side != NULL)
    return muster_fail (error, _ ("--side: This is only for a scenario"));

  if (header->armies[0]->list->game->needs_no_army && paths[1] == NULL)
    return TRUE;

  return (paths[1] != NULL) != (options->opponent != NULL) ||
         muster_fail (error, _ ("Give either a second army’s file or --opponent"));
}
