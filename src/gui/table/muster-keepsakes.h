#pragma once

#include "core/battle/muster-battle.h"
#include "storage/muster-library.h"

/* What the library keeps from a battle, for the next one. */

/* Returns the new name by which a battle's header knows the army that it came from. It is NULL for
 * an @entry that is NULL, or outside the library. */
char *muster_keepsakes_dup_source (MusterEntry *entry);

/* Makes the battle's value of a rule the player's own, and saves it. */
gboolean muster_keepsakes_keep_rule (MusterLibrary *library,
                                     MusterBattle *battle,
                                     const char *rule_id,
                                     GError **error);

/* Has each army that came from the library remember its line as it now stands. */
void muster_keepsakes_keep_lines (MusterLibrary *library, MusterBattle *battle);
