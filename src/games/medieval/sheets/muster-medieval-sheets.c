#include "games/medieval/sheets/muster-medieval-sheets.h"

#include "games/medieval/sheets/muster-medieval-sheet-private.h"

#include <glib/gi18n.h>

const MusterSheetKind muster_medieval_sheets[] = {
  { "set-up", N_ ("Set-Up Sheet"),
    N_ ("Both sides’ blocks, leaders, cards and tokens, with boxes for banners"),
    MUSTER_SHEET_LIST_ONLY | MUSTER_SHEET_CARRIES_ARMY, muster_medieval_build_set_up_sheet },
  { "hits", N_ ("Who Hits Whom"), N_ ("Each unit’s dice, and the faces that hit each enemy"),
    MUSTER_SHEET_LIST_ONLY, muster_medieval_build_hits_sheet },
  { NULL },
};
