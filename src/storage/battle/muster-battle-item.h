#pragma once

#include "storage/battle/muster-battle-file.h"

/* A battle as the library lists it, or a file that could not be read. “changed” is emitted when
 * anything below has changed. Its strings belong to it, until then. */
#define MUSTER_TYPE_BATTLE_ITEM (muster_battle_item_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleItem, muster_battle_item, MUSTER, BATTLE_ITEM, GObject)

const char *muster_battle_item_get_path (MusterBattleItem *self);

/* Why the file cannot be read, or NULL. The error names the file. */
const char *muster_battle_item_get_problem (MusterBattleItem *self);

/* “Lombards v Normans”, or else the file's name. */
const char *muster_battle_item_get_title (MusterBattleItem *self);

/* How the battle ended, or where it stands. Empty if the file has never been readable. */
const char *muster_battle_item_get_status (MusterBattleItem *self);

gboolean muster_battle_item_is_over (MusterBattleItem *self);
MusterWinner muster_battle_item_get_winner (MusterBattleItem *self);

/* The time of the last entry, in seconds since 1970; 0 if the file has never been readable. */
gint64 muster_battle_item_get_last_played (MusterBattleItem *self);

/* The side that the army in the file called @source took, or MUSTER_NOBODY. */
MusterSubject muster_battle_item_find_side (MusterBattleItem *self, const char *source);

/* Whether the file is outside the library. It is played where it is, and never deleted. */
gboolean muster_battle_item_is_outside (MusterBattleItem *self);
