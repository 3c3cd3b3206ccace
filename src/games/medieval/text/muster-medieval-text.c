#include "games/medieval/text/muster-medieval-text.h"

char *
muster_medieval_format_list (const MusterList *list)
{
  return g_strconcat (list->name, "\n", NULL);
}

gboolean
muster_medieval_read_text (G_GNUC_UNUSED MusterReading *reading, G_GNUC_UNUSED GError **error)
{
  return FALSE;
}
