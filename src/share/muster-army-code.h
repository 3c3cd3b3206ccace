#pragma once

#include "core/muster-verdict.h"
#include "share/muster-wire.h"

/* An army on a built-in list as one line for a chat. The format is in docs/file-formats.md. */

/* Returns a new copy of the army as it leaves Muster: with the rule values that it was judged by,
 * and without the player's notes and line of divisions, which no sheet shows. */
MusterArmyData *muster_army_new_as_sent (const MusterVerdict *verdict);

/* Says why the army has no code, and what to send instead. */
gboolean muster_army_code_check (const MusterArmyData *army, GError **error);

/* Returns the new code, without a line break. */
char *muster_army_code_encode (const MusterArmyData *army, GError **error);

/* A code's parts. The first appends to @body, and returns the new label. The second returns the new
 * army. If this Muster lacks what the code was made with, its error is MUSTER_ERROR_NOT_FOUND. */
char *muster_army_code_write (const MusterArmyData *army, gboolean names_player, GByteArray *body);
MusterArmyData *muster_army_code_read (const char *label, MusterWire *body, GError **error);

/* Returns the new army of a code that was refused for its rule values, without them; or NULL.
 * Nothing vouches for what it buys other than units, whose places the list's version fixes. */
MusterArmyData *muster_army_code_salvage (const char *label, MusterWire *body);
