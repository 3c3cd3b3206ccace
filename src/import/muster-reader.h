#pragma once

#include "import/muster-reading.h"
#include "storage/muster-list-json.h"

/* What every game's reader of text does. */

/* A longer line is prose, and no pattern is tried on it. */
#define MUSTER_MAX_LINE_LENGTH 400

gboolean muster_text_line_is_long (const char *line);

/* The type that @list adds to its game's under @id, in any case; or NULL. */
const MusterType *muster_text_find_own_type (const MusterList *list, const char *id);

/* Refuses more rows than a list can hold. */
gboolean muster_reader_check_rows (guint n_rows, GError **error);

/* Returns a new own list. Its id comes from @json, so a text that is read twice gives one list. */
MusterList *muster_reader_make_list (JsonObject *json, GError **error);
