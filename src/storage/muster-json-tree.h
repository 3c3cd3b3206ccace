#pragma once

#include <json-glib/json-glib.h>

/* Building and changing a JSON tree whose shape is known. */

/* Returns the new object of a file, which says what it is. */
JsonObject *muster_json_new_root (const char *format, int version);

/* These return the member @key, which they add if it is missing. */
JsonArray *muster_json_ensure_array (JsonObject *object, const char *key);
JsonObject *muster_json_ensure_object (JsonObject *object, const char *key);

/* Sets a string member, or removes it if @text is NULL or empty. */
void muster_json_set_text (JsonObject *object, const char *key, const char *text);

/* Adds @strings to the array @key, which stays missing if there are none. */
void muster_json_add_strings (JsonObject *object, const char *key, const GPtrArray *strings);

/* The length of the array @key, which may be missing, and one of its objects. */
guint muster_json_count_items (JsonObject *object, const char *key);
JsonObject *muster_json_get_item (JsonObject *object, const char *key, guint index);

/* Adds an object with that id to the array @key, and returns it. */
JsonObject *muster_json_add_item (JsonObject *object, const char *key, const char *id);

/* Returns the object with that id in the array @key, or NULL. @index may be NULL. */
JsonObject *
muster_json_find_item (JsonObject *object, const char *key, const char *id, guint *index);

/* These remove an element of the array @key, and the array if that leaves it empty. */
void muster_json_remove_at (JsonObject *object, const char *key, guint index);
void muster_json_remove_item (JsonObject *object, const char *key, const char *id);
