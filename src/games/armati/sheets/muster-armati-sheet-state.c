#include "games/armati/sheets/muster-armati-sheet-state.h"

#include "games/armati/battle/muster-armati-units.h"

#include <glib/gi18n.h>

const char *
muster_armati_sheet_name_unit (MusterSheet *sheet, const MusterState *state, MusterSubject unit)
{
  const MusterProfile *row = muster_armati_get_row (state, unit);
  const char *name = muster_sheet_keep (sheet, row->name);

  return name != NULL ? name : muster_sheet_keep (sheet, _ (row->type->name));
}

guint
muster_armati_sheet_get_slot (const MusterState *state, MusterSubject unit)
{
  return (guint) state->fields[unit][UNIT_SLOT] - 1;
}
