#pragma once

#include "storage/muster-list-json.h"

/* Changes to a list's JSON that keep its groups and conditions in step. */

/* Takes a row with its variants, one variant (“b3/bows”), a terrain type, an option with its
 * choices, or one choice out of every group, condition and swap of @json. The thing itself is the
 * caller's to remove, afterwards.
 *
 * Returns a new array of the texts of the restrictions, effects and rules on divisions that then
 * name nothing or can never apply, and the names of the options and choices whose swaps then take
 * nothing out or bring nothing in. They are removed too, so the caller must tell the player. */
GPtrArray *muster_list_json_forget (JsonObject *json, const char *member_id);

/* Begins the id of a group that no rule uses: the rows that bore a note's mark when that was
 * settled, under the note's text as their name. It tells a later paste whether the mark has moved.
 */
#define MUSTER_SETTLED_MARKS "settled-"

/* Makes that group from the one with the id of a note that is about to be removed, if there is one.
 */
void muster_list_json_remember_marks (JsonObject *json, const char *note_id, const char *text);

/* Removes the groups that nothing refers to. A note's group, which has the note's id, stays, and so
 * does that of a settled note. */
void muster_list_json_drop_unused_groups (JsonObject *json);
