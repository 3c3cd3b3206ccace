#pragma once

#include "core/battle/muster-prompt-book.h"
#include "core/muster-army-data.h"

#include <json-glib/json-glib.h>

/* The data that is compiled in. Each piece is read when first asked for, from any thread, and then
 * lives as long as the program. */

/* Returns a new array of the game's lists, by id. */
GPtrArray *muster_catalogue_get_lists (const MusterGame *game);

/* Returns the list called “game/name”, or NULL. */
MusterList *muster_catalogue_lookup (const char *id);

const MusterRuleBook *muster_catalogue_get_rules (const MusterGame *game);
const MusterPromptBook *muster_catalogue_get_prompts (const MusterGame *game);

/* Returns the game's example army, new. */
MusterArmyData *muster_catalogue_new_example (const MusterGame *game,
                                              const MusterRuleValues *values);

/* Returns the new tree of a game's file “name.json”, or NULL if it has none. */
JsonNode *muster_catalogue_parse_data (const char *game_id, const char *name);

/* Sets the origin of a list that has just been read from a file. */
void muster_catalogue_set_origin (MusterList *list);
