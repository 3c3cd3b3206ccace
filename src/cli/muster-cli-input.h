#pragma once

#include "cli/muster-cli-command.h"
#include "core/battle/muster-param.h"
#include "core/muster-event.h"
#include "core/muster-list.h"
#include "storage/muster-notebook.h"
#include "storage/muster-own-lists.h"
#include "storage/muster-player.h"

/* Reads the options, whose callbacks are given @data, and returns the new operands. With
 * --json, all that follows is in English, and so is any fault in the options.
 *
 * Options take their values as file names, which is to say as bytes: as strings, GLib would refuse
 * all but ASCII in the C locale. */
GStrv muster_cli_parse (const MusterCliCommand *command,
                        char **args,
                        const GOptionEntry *entries,
                        gpointer data,
                        GError **error);

/* Runs the one of @commands, which end with NULL, that the first two of @args name. */
MusterCliStatus
muster_cli_run_subcommand (const MusterCliCommand *const *commands, char **args, GError **error);

gboolean muster_cli_parse_number (const char *text, int max, int *number, GError **error);

const MusterGame *muster_cli_find_game (const char *id, GError **error);

/* Returns the terrain with that id or alias, in any case; or NULL, having joined all ids to @ids.
 */
const MusterType *muster_cli_find_terrain (const MusterGame *game, const char *text, GString *ids);

gboolean muster_cli_check_playable (const MusterGame *game, GError **error);

/* Returns how an argument is given, as in “[count=N]”, new. */
char *muster_cli_format_param (const MusterParam *param);

/* The player's own lists, which live as long as the program. The first call warns of any file that
 * cannot be used. */
MusterOwnLists *muster_cli_get_own_lists (void);

/* Returns the list of that id, or NULL. A built-in one need not have its game before it. */
MusterList *muster_cli_lookup_list (const char *name);

/* The path to read for an operand, of which “-” is standard input. */
const char *muster_cli_get_input_path (const char *operand);

/* Returns the new event in the file of that operand. */
MusterEvent *muster_cli_load_event (const char *operand, GError **error);

/* Returns a new array of the paths of a folder's files that may hold an army. */
GPtrArray *muster_cli_list_folder (const char *folder, GError **error);

/* Returns the player, new. If their file cannot be read, it warns and gives the defaults. */
MusterPlayer *muster_cli_load_player (void);

/* The same for their notebook. */
MusterNotebook *muster_cli_load_notebook (void);
