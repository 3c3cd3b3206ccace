#pragma once

#include "core/muster-list.h"

char *muster_medieval_format_list (const MusterList *list);
guint muster_medieval_weigh_line (const char *line);
gboolean muster_medieval_read_text (MusterReading *reading, GError **error);
