#include "games/armati/muster-armati-sheet.h"

#include "print/muster-sheet.h"

#include <glib/gi18n.h>

MusterSheet *
muster_armati_build_sheet (const MusterVerdict *verdict)
{
  MusterSheet *sheet = g_new0 (MusterSheet, 1);

  sheet->title = g_strdup (verdict->army->name);
  sheet->summary = g_strdup_printf (_ ("%s\n%s: %d of %d points\n"), verdict->army->list->name,
                                    _ (muster_standings[verdict->standing].name),
                                    verdict->roster.spent, verdict->army->budget);
  return sheet;
}
