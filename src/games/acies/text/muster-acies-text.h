#pragma once

#include "import/muster-reader.h"

/* Cards as a spreadsheet holds them, or as they are typed. These are MusterGame's methods. */

#define MUSTER_ACIES_TEXT_TITLE "Acies cards"

guint muster_acies_weigh_line (const char *line);
gboolean muster_acies_read_text (MusterReading *reading, GError **error);
gboolean muster_acies_read_row (const MusterList *list,
                                const char *text,
                                GStringChunk *strings,
                                MusterPatch *row,
                                GError **error);
char *muster_acies_format_list (const MusterList *list);
