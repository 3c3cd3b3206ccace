#pragma once

#include "core/muster-game.h"

/* A row's fields as a player types and reads them. */

/* The column of that id, or NULL. */
const MusterColumn *muster_game_find_column (const MusterGame *game, const char *id);

/* Returns a new string. */
char *
muster_field_format_numbers (const MusterGame *game, const MusterField *field, const int *numbers);

/* An empty @text leaves a field that is not required as it is. */
gboolean
muster_field_parse (const MusterField *field, const char *text, int *stats, GError **error);
