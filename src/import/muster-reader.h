#pragma once

#include "import/muster-pattern.h"
#include "import/muster-reading.h"
#include "storage/muster-list-json.h"

/* What every game's reader of text does. */

/* A longer line is prose, and no pattern is tried on it. */
#define MUSTER_MAX_LINE_LENGTH 400

/* What a game's weigh_line gives a line that could be another game's, and one that could not. */
#define MUSTER_WEIGHT_LIKELY 1
#define MUSTER_WEIGHT_SURE 2

gboolean muster_text_line_is_long (const char *line);

/* The type that @list adds to its game's under @id, in any case; or NULL. */
const MusterType *muster_text_find_own_type (const MusterList *list, const char *id);

/* Refuses more rows than a list can hold. */
gboolean muster_reader_check_rows (guint n_rows, GError **error);

/* Returns a new own list. Its id comes from @json, so a text that is read twice gives one list. */
MusterList *muster_reader_make_list (JsonObject *json, GError **error);

/* A line with tabs between its cells, but with any commas or semicolons that parted them put back.
 */
const char *muster_reader_get_line (MusterReading *reading, guint line);

/* Returns a new id made of @words. It is never empty. */
char *muster_reader_make_id (const char *words);

/* Adds @text to a list's “notes” or “gaps”, with a doubt at @line if not all of it fits. */
void muster_reader_add_sentence (
    MusterReading *reading, JsonObject *json, const char *key, const char *text, guint line);

/* Adds a part, with its list, for which nothing is bought. */
void muster_reader_add_part (MusterReading *reading, const MusterPart *part);

/* Puts back the lines as they were @written, where a reader has rewritten those of a sheet. */
void muster_reader_restore_lines (MusterReading *reading, const GPtrArray *written);

/* Returns the reading's own copy of @text, which is from its lines, as prose. */
const char *muster_reading_keep_prose (MusterReading *reading, const char *text);
