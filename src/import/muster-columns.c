#include "import/muster-columns.h"

gboolean
muster_columns_read (MusterColumns *self,
                     const char *line,
                     guint n_skipped,
                     MusterPattern *names,
                     guint n_names,
                     guint needed)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  MusterColumns columns = { n_skipped + g_strv_length (cells) };
  guint found = 0;

  if (columns.len > MUSTER_MAX_COLUMNS || columns.len < 3)
    return FALSE;

  for (guint i = 0; i < columns.len; i++)
    {
      guint place = i < n_skipped ? n_names : 0;

      while (place < n_names && !muster_pattern_find (&names[place], cells[i - n_skipped], NULL))
        place++;
      columns.places[i] = place;
      found |= 1U << place;
    }
  if ((found & needed) != needed)
    return FALSE;

  *self = columns;
  return TRUE;
}
