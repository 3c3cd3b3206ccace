#pragma once

#include "core/muster-list.h"

/* The publishers' amendments, which are compiled in. All of this may be called from any thread. */

/* The game's MusterAmendments, which live as long as the program. */
const GPtrArray *muster_amendments_get_all (const MusterGame *game);

/* Returns NULL if no amendment has anything left to change in @list. Otherwise @changes, which may
 * be NULL, gets a new array of translated sentences, one a change. */
const MusterAmendment *muster_amendments_find (const MusterList *list, GPtrArray **changes);

/* Returns a new reference to the list as amended, with the same id; or to @list if nothing is due.
 */
MusterList *muster_amendments_apply (MusterList *list);

/* For the list's reader: works out what is due, so that no verdict has to. */
void muster_amendments_mark (MusterList *list);
