#pragma once

#include "core/muster-list.h"
#include "games/armati/text/muster-armati-text-row.h"

#include <json-glib/json-glib.h>

/* The submission format has no place for new types, variants, or a row's further keys. Muster
 * writes them as lines among the notes, and reads them back:
 *
 *   Type LEG: Legion, like FT
 *   Core row 1: BP 7; must charge
 *   Variant of bonus row 3, Without slings (2 Max): FT (Warriors)+ 5 [1] 1 +1 Spears (6)
 */

gboolean muster_armati_details_are_in (const char *line);

/* Adds the type to the list's @json, if the line gives one. This comes before the rows. */
void muster_armati_details_read_type (JsonObject *json, const char *line, const RowStyle *style);

/* Returns FALSE, and changes nothing, if the line does not fit the list. */
gboolean muster_armati_details_read (JsonObject *json, const char *line, const RowStyle *style);

void muster_armati_details_append (GString *text, const MusterList *list);

/* Appends a row after its count, up to the end of the line. */
void muster_armati_text_append_profile (GString *text,
                                        const MusterProfile *profile,
                                        char separator,
                                        gboolean with_cost);
