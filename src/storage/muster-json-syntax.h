#pragma once

#include <json-glib/json-glib.h>

#define MUSTER_MAX_JSON_DEPTH 64

/* A stretch of a text, in bytes. */
typedef struct
{
  gsize start;
  gsize length;
} MusterSpan;

/* Returns a file's contents as new UTF-8 with no byte-order mark, and a NUL after them. */
GBytes *muster_json_decode (GBytes *contents, GError **error);

/* Checks that decoded @text is one JSON object that json-glib reads faithfully: not too deep, with
 * no key twice, no integer that overflows and no NUL in a string. Errors give the line and column.
 * If the object has @member, which may be NULL, @span is where its value stands. */
gboolean muster_json_check (GBytes *text, const char *member, MusterSpan *span, GError **error);

/* The same for the line @number, from 1, of a file of JSON lines. It need not be decoded. */
gboolean muster_json_check_line (const GString *line, guint number, GError **error);

/* Returns the new tree of a text that has passed muster_json_check(). */
JsonNode *muster_json_parse_checked (const char *text, gsize length, GError **error);

/* All three steps at once. */
JsonNode *muster_json_parse (GBytes *contents, GError **error);

/* Whether @contents say that their “format” is @format, sound or not. */
gboolean muster_json_sniff (GBytes *contents, const char *format);
