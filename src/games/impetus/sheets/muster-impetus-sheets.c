#include "games/impetus/sheets/muster-impetus-sheets.h"

const MusterSheetKind muster_impetus_sheets[] = { { NULL } };
