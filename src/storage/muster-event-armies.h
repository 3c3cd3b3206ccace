#pragma once

#include "storage/muster-library.h"

/* The armies that are built for an event. Each keeps the terms that it was built by, until its
 * player takes up newer ones. */

/* Moves each date of an unshared army that is outside the event's years to the first within them.
 */
void muster_event_choose_dates (const MusterEvent *event, MusterArmyData *army);

/* Returns a new, unlocked copy of @army for @event. If that has its own version of the army's
 * list, the copy moves to it. */
MusterArmyData *
muster_event_enter_copy (MusterEvent *event, MusterArmyData *army, const MusterRuleValues *rules);

/* Whether @army, which may be NULL, could take up @event, and has other terms. */
gboolean muster_event_is_news_to (const MusterEvent *event, const MusterArmyData *army);

/* These return a new array of references to entries, by name: those for the event, those to which
 * it is news, and the others of its game. */
GPtrArray *muster_event_find_armies (const MusterEvent *event, MusterLibrary *library);
GPtrArray *muster_event_find_armies_behind (const MusterEvent *event, MusterLibrary *library);
GPtrArray *muster_event_find_other_armies (const MusterEvent *event, MusterLibrary *library);
