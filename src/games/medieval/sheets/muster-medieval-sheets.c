#include "games/medieval/sheets/muster-medieval-sheets.h"

const MusterSheetKind muster_medieval_sheets[] = { { NULL } };
