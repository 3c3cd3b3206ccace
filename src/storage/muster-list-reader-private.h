#pragma once

#include "storage/muster-json-reader.h"
#include "storage/muster-list-reader.h"

typedef void (*MusterItemReader) (MusterList *list, const MusterJson *item);

/* Calls @read for each item of the optional array @key. */
void muster_list_read_each (MusterList *list,
                            const MusterJson *object,
                            const char *key,
                            MusterItemReader read);

/* The strings that these return belong to the list, and are one line each. */
const char *muster_list_read_id (MusterList *list, const MusterJson *object);
const char *muster_list_read_text (MusterList *list, const MusterJson *object, const char *key);
const char *
muster_list_read_optional_text (MusterList *list, const MusterJson *object, const char *key);

void muster_list_read_ratings (const MusterList *list, const MusterJson *object, int *values);

/* Reads the optional member “years”. */
MusterYears muster_list_read_years (const MusterJson *object);

/* Returns one of @types, or the first of them after a fault. */
const MusterType *
muster_list_read_type (const MusterJson *object, const char *key, const MusterType *types);

/* Reads whichever keys of a profile @object has. With @whole, the required ones must be there. */
MusterPatch muster_list_read_patch (MusterList *list, const MusterJson *object, gboolean whole);

/* Reads the rows, the terrain and the options, and adds the game's extras. */
void muster_list_read_slots (MusterList *list, const MusterJson *root);

/* Reads the groups, the restrictions, the effects and the rules on divisions. */
void muster_list_read_restrictions (MusterList *list, const MusterJson *root);
