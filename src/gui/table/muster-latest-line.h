#pragma once

#include "core/battle/muster-battle.h"

#include <adwaita.h>

/* What the log's latest entry did, in one line. */
#define MUSTER_TYPE_LATEST_LINE (muster_latest_line_get_type ())
G_DECLARE_FINAL_TYPE (MusterLatestLine, muster_latest_line, MUSTER, LATEST_LINE, AdwBin)

void muster_latest_line_show (MusterLatestLine *self, MusterBattle *battle);
