#pragma once

#include "core/muster-game.h"

#include <json-glib/json-glib.h>

/* Checked reading of a JSON tree. The first fault is kept, with its place; after it every getter
 * returns a harmless value, so that a reader need test for failure only where it must stop. */
typedef struct
{
  GHashTable *visited;
  GError *error;
} MusterJsonReader;

/* A place in the tree. It borrows its parent, and its node is NULL if nothing stands there. */
typedef struct MusterJson MusterJson;
struct MusterJson
{
  MusterJsonReader *reader;
  const MusterJson *parent;
  JsonNode *node;
  const char *key;
  guint index;
};

/* @name, which may be NULL, is the key under which @root stands in its file. */
MusterJson muster_json_reader_begin (MusterJsonReader *reader, JsonNode *root, const char *name);

/* Refuses any key that nothing has asked for, then hands over the first fault. */
gboolean muster_json_reader_end (const MusterJson *root, GError **error);

void muster_json_fail (const MusterJson *place, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean muster_json_failed (const MusterJson *place);

/* Returns a new error about the place called @path. */
GError *muster_json_error_new (const char *path, const char *cause);

/* Checks “format” and “version”, and refuses a version above @newest. */
void muster_json_expect_format (const MusterJson *root, const char *format, int newest);

MusterJson muster_json_member (const MusterJson *object, const char *key);
MusterJson muster_json_element (const MusterJson *array, guint index);
gboolean muster_json_has (const MusterJson *object, const char *key);

/* The length of an array of at most @max; 0 if nothing stands there. */
guint muster_json_count (const MusterJson *array, guint max);

/* Returns a new list of an object's keys, which it borrows; NULL if nothing stands there. */
GList *muster_json_list_keys (const MusterJson *object);

/* These need a value to stand at @place. */
int muster_json_to_int (const MusterJson *place, int min, int max);
gboolean muster_json_to_flag (const MusterJson *place);
const char *muster_json_to_string (const MusterJson *place);
const char *muster_json_to_text (const MusterJson *place, int max_characters);
int muster_json_to_term (const MusterJson *place, const MusterTerm *terms);
const char *muster_json_to_date (const MusterJson *place);

/* Returns a new name on one line, which may not be empty. */
char *muster_json_dup_name (const MusterJson *place);

/* These read a member. Without “_or”, it must be there. */
int muster_json_get_int (const MusterJson *object, const char *key, int min, int max);
int
muster_json_get_int_or (const MusterJson *object, const char *key, int min, int max, int absent);
gboolean muster_json_get_flag (const MusterJson *object, const char *key);
const char *muster_json_get_string (const MusterJson *object, const char *key);
const char *
muster_json_get_string_or (const MusterJson *object, const char *key, const char *absent);
int muster_json_get_term (const MusterJson *object, const char *key, const MusterTerm *terms);

/* A text that is missing is empty. */
const char *muster_json_get_text (const MusterJson *object, const char *key, int max_characters);
