#include "print/muster-sheet.h"

void
muster_sheet_free (MusterSheet *self)
{
  g_free (self->title);
  g_free (self->summary);
  g_free (self);
}
