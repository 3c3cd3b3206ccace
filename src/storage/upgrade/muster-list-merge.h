#pragma once

#include "storage/upgrade/muster-match.h"

/* Begins the id of a note that a reader of text has worded itself, about what an option leaves
 * open. A list that has a note of its own on that option does not take it. */
#define MUSTER_READERS_NOTE "open-"

/* Before the key of a row, as in “no-cost”, it makes the id of the group of the rows for which a
 * text gave no such value, and that of the note on them. The list keeps its own values for those.
 */
#define MUSTER_READERS_GAP "no-"

/* Brings a list up to date from a fresh reading of its text. The text has the last word on what is
 * printed: the ratings, the rows, the swaps and the terrain. The list keeps its id, its name, the
 * ids of its rows, and all that the player has added to it.
 *
 * @match goes from the list to the reading, and its guesses are taken as they stand. A row with no
 * target is removed, unless it is among @kept, an array of MusterSlot that may be NULL, or only
 * one of the list's own options needs it.
 *
 * Returns the new list. @orphans, which may be NULL, gets a new array of the texts of the rules
 * that were removed with their last rows. */
MusterList *
muster_list_merge (const MusterMatch *match, GPtrArray *kept, GPtrArray **orphans, GError **error);

/* Returns @list under a new id, and under another @name unless that is NULL. */
MusterList *muster_list_copy_as_own (const MusterList *list, const char *name);
