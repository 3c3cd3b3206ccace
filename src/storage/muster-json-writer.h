#pragma once

#include <json-glib/json-glib.h>

/* Appends @node for people to read and diff: the outer @levels of brackets have an item a line,
 * and all within them stays on one line. json-glib's own layout would spend 15 lines on a row. */
void muster_json_append (GString *text, JsonNode *node, guint indent, guint levels);

/* Returns @root so laid out as the new contents of a file, which end in a line break. */
GBytes *muster_json_format (JsonObject *root, guint levels);

/* Appends @string in quotes. */
void muster_json_append_string (GString *text, const char *string);

/* Begins a member of the object that is open at the end of @text, on the same line. */
void muster_json_append_key (GString *text, const char *key);

/* Returns a new string that is the same for equal trees, whatever the order of their keys, and
 * leaves out the members whose keys are in @ignored. Nothing is left out within a member
 * @table_key, which may be NULL, since its keys are data. */
char *muster_json_to_canonical (JsonNode *node, const char *const *ignored, const char *table_key);

/* These refuse what a player typed if a file that held it could not be read back. */
gboolean muster_json_check_text (const char *text, GError **error);
gboolean muster_json_check_name (const char *name, GError **error);
