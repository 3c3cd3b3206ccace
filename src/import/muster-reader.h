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

/* Whether any line that is not long matches @pattern. */
gboolean muster_reader_has_line (const MusterReading *reading, MusterPattern *pattern);

/* A label that may begin a line, as “Source: ” does, and what the game takes such a line for. */
typedef struct
{
  int kind;
  MusterPattern pattern;
} MusterLineLabel;

/* Moves @text past the first of @labels that it has with words after it, and returns its kind; or
 * else -1. */
int muster_reader_take_label (const char **text, MusterLineLabel *labels, guint n_labels);

/* Adds a doubt on @words, which may stand for something that an entry has bought. */
void
muster_reader_ask_checker (MusterReading *reading, guint line, const char *id, const char *words);

/* Gives a doubt on the part that is being read a button, with which to answer @id with @value. */
void muster_reader_offer (
    const MusterReading *reading, MusterDoubt *doubt, const char *label, const char *id, int value);

/* Makes a restriction or an effect hold while @option is taken, or else while it is not. */
void muster_reader_add_condition (JsonObject *json, const char *option, gboolean is_taken);

/* The id of a row by its place in @part: “c1” onwards in the core, and then “b1”. */
const char *muster_reader_get_row_id (MusterReading *reading, const MusterPart *part, guint row);

/* Gives @part a new own list, with nothing bought. The list's id comes from @json, so a text that
 * is read twice gives one list. The part is then the reading's to free, once it is among its parts.
 */
gboolean muster_reader_make_list (MusterPart *part, JsonObject *json, GError **error);

/* Gives the items from @first_item on the slots of their rows, which have the ids above. */
void muster_reader_link_rows (MusterReading *reading, const MusterPart *part, guint first_item);

/* A line with tabs between its cells, but with any commas or semicolons that parted them put back.
 */
const char *muster_reader_get_line (MusterReading *reading, guint line);

/* Returns a new id made of @words. It is never empty. */
char *muster_reader_make_id (const char *words);

/* Adds @text to a list's “notes” or “gaps”, with a doubt at @line if not all of it fits. */
void muster_reader_add_sentence (
    MusterReading *reading, JsonObject *json, const char *key, const char *text, guint line);

/* Returns the reading's own copy of @text, which is from its lines, as prose. */
const char *muster_reading_keep_prose (MusterReading *reading, const char *text);
