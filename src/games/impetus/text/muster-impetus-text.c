#include "games/impetus/text/muster-impetus-text.h"

char *
muster_impetus_format_list (const MusterList *list)
{
  return g_strconcat (list->name, "\n", NULL);
}

gboolean
muster_impetus_read_text (G_GNUC_UNUSED MusterReading *reading, G_GNUC_UNUSED GError **error)
{
  return FALSE;
}

gboolean
muster_impetus_read_row (G_GNUC_UNUSED const MusterList *list,
                         G_GNUC_UNUSED const char *text,
                         G_GNUC_UNUSED GStringChunk *strings,
                         G_GNUC_UNUSED MusterPatch *row,
                         G_GNUC_UNUSED GError **error)
{
  return FALSE;
}
