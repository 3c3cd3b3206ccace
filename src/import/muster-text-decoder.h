#pragma once

#include <glib.h>

#define MUSTER_MAX_TEXT_MB 1
#define MUSTER_MAX_TEXT_SIZE (MUSTER_MAX_TEXT_MB * 1024 * 1024)

/* Returns a file's text as a new UTF-8 string, from UTF-8, UTF-16 or Windows-1252. A binary file,
 * and one over MUSTER_MAX_TEXT_SIZE, is refused. Errors give the cause alone. */
char *muster_text_decode (GBytes *contents, GError **error);

/* Refuses more than MUSTER_MAX_TEXT_SIZE bytes. */
gboolean muster_text_check_size (gsize size, GError **error);

/* Whether a file's contents, in any of those encodings, begin as a JSON object does. */
gboolean muster_text_is_json (GBytes *contents);
