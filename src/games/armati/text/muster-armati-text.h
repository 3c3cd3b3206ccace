#pragma once

#include "import/muster-reading.h"

/* Armati's lists as text. docs/list-text.md says what is read, and how. See MusterGame. */

guint muster_armati_weigh_line (const char *line);
gboolean muster_armati_read_text (MusterReading *reading, GError **error);

gboolean muster_armati_read_row (const MusterList *list,
                                 const char *text,
                                 GStringChunk *strings,
                                 MusterPatch *patch,
                                 GError **error);

/* Returns the list as a new text in the official, tab-separated submission format. */
char *muster_armati_format_list (const MusterList *list);
