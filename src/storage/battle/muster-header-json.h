#pragma once

#include "core/battle/muster-battle.h"

/* Fills in an empty header from a battle's first line, which has passed muster_json_check_line()
 * and is used up. After a failure the header is still to be cleared. */
gboolean muster_battle_header_read (MusterBattleHeader *header, GString *line, GError **error);

/* Appends the header as one line, without its end. */
gboolean
muster_battle_header_write (const MusterBattleHeader *header, GString *text, GError **error);
