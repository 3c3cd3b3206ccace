#include "print/muster-text-writer.h"

char *
muster_sheet_to_text (const MusterSheet *sheet)
{
  return g_strdup_printf ("%s\n%s", sheet->title, sheet->summary);
}
