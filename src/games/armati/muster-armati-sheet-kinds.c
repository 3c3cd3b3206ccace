#include "games/armati/muster-armati-sheet.h"

#include <glib/gi18n.h>

const MusterSheetKind muster_armati_sheets[] = {
  { "tournament", N_ ("Tournament Sheet"),
    N_ ("The whole army, for the list checker and the umpire"), MUSTER_SHEET_CARRIES_ARMY,
    muster_armati_build_tournament_sheet },
  { NULL },
};
