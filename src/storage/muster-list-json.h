#pragma once

#include "storage/muster-json-reader.h"
#include "storage/muster-json-tree.h"
#include "storage/muster-list-reader.h"

/* A list is immutable, so a change is made to its JSON, which is then read and checked like any
 * file. The keys are those of docs/list-format.md. */

/* Returns the new JSON of @list, which is the caller's to change. */
JsonObject *muster_list_to_json (const MusterList *list);

/* Returns a new list with its origin set. Errors give the place and the cause. */
MusterList *muster_list_from_json (JsonObject *json, GError **error);

/* The same for an element of the array “lists” in another file, whose reader takes the error. */
MusterList *muster_list_from_element (const MusterJson *place);

/* Returns the new contents of a file that holds @list alone. */
GBytes *muster_list_format_file (const MusterList *list, GError **error);

/* Returns the new JSON of an own list with no rows and a new id. */
JsonObject *muster_list_json_new (const MusterGame *game, const char *name);

/* Gives @json a new id, as one of the player's own lists. */
void muster_list_json_make_own (JsonObject *json);

/* Returns a new id for a row, a group or the like. It is random after @prefix, because an id that
 * has been deleted may live on in an army's copy of the list. */
char *muster_list_json_make_id (const char *prefix);

/* Writes the parts of @patch into a variant or the “set” of an effect. */
void
muster_list_json_set_patch (JsonObject *object, const MusterGame *game, const MusterPatch *patch);

/* The same for a row, from which it removes what is optional and not set. */
void muster_list_json_set_row (JsonObject *row, const MusterGame *game, const MusterPatch *patch);
