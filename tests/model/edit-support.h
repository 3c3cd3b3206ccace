#pragma once

#include "samples.h"
#include "storage/muster-list-json.h"

/* Returns the new list, which must be sound. */
MusterList *read_json (JsonObject *json);

/* Takes a row out of @json, as the editor does. Returns the new lines of what went with it. */
char *remove_row (JsonObject *json, const char *key, const char *id);

/* Returns the new lines of the differences. */
char *describe (MusterList *before, MusterList *after);

/* Returns a new own list of Basic Impetus, in which the first @before is replaced. Single quotes
 * stand for double ones. */
MusterList *load_swaps (const char *before, const char *after);

/* Returns the new army with purchases as in “genoese=1 c3/sling=2”. A pick's value is a row. */
MusterArmyData *new_army_with (MusterList *list, const char *purchases);
