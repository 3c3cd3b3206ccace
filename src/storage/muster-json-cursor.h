#pragma once

#include "storage/muster-json-syntax.h"

/* Reads a text that has passed muster_json_check() from left to right, without building a tree,
 * which for a battle's thousands of lines would cost most of the time. Strings are decoded in
 * place, so the text is used up, and must outlive them.
 *
 * As with MusterJsonReader, the first fault is kept, with its place; after it every function
 * returns a harmless value and every loop ends. */
typedef struct
{
  char *at;
  GError *error;
  guint depth;
  struct
  {
    const char *key; /* NULL in an array */
    guint count;
  } path[MUSTER_MAX_JSON_DEPTH + 1];
} MusterJsonCursor;

/* @name, which may be NULL, is the key under which @text stands in its file. */
void muster_json_cursor_begin (MusterJsonCursor *self, char *text, const char *name);

/* Hands over the first fault. */
gboolean muster_json_cursor_end (MusterJsonCursor *self, GError **error);

void muster_json_cursor_fail (MusterJsonCursor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A fault about the member @key of the object that has just been left. */
void muster_json_cursor_fail_at (MusterJsonCursor *self, const char *key, const char *cause);

/* After entering an object, take each key and then its value, until there is no key. */
void muster_json_cursor_enter_object (MusterJsonCursor *self);
const char *muster_json_cursor_next_key (MusterJsonCursor *self, guint max);

/* The same for an array. Both refuse more than @max items. */
void muster_json_cursor_enter_array (MusterJsonCursor *self);
gboolean muster_json_cursor_next_item (MusterJsonCursor *self, guint max);

/* Takes a null, if one stands here. */
gboolean muster_json_cursor_take_null (MusterJsonCursor *self);

gint64 muster_json_cursor_take_int (MusterJsonCursor *self, gint64 min, gint64 max);
gboolean muster_json_cursor_take_flag (MusterJsonCursor *self);
const char *muster_json_cursor_take_string (MusterJsonCursor *self);
