#pragma once

#include "core/battle/muster-battle.h"

/* Fills in an empty header from a battle's first line, which has passed muster_json_check_line()
 * and is used up. @id gets a new string, or NULL. After a failure both are still to be cleared. */
gboolean
muster_battle_header_read (MusterBattleHeader *header, char **id, GString *line, GError **error);

/* Appends the header as one line, without its end. @id may be NULL. */
gboolean muster_battle_header_write (const MusterBattleHeader *header,
                                     const char *id,
                                     GString *text,
                                     GError **error);
