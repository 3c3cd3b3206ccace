#pragma once

#include "core/muster-list.h"

char *muster_impetus_format_list (const MusterList *list);
guint muster_impetus_weigh_line (const char *line);
gboolean muster_impetus_read_text (MusterReading *reading, GError **error);
gboolean muster_impetus_read_row (const MusterList *list,
                                  const char *text,
                                  GStringChunk *strings,
                                  MusterPatch *patch,
                                  GError **error);
