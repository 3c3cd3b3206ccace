#pragma once

#include "gui/battles/muster-param-list.h"
#include "storage/muster-library.h"

/* The options at the start of a battle, which are proposed as they were last time. */

void
muster_battle_options_ask (MusterParamList *rows, MusterLibrary *library, const MusterGame *game);

/* Returns a new array of the MusterParams of a subject that have @flag. */
GArray *muster_battle_options_list_fields (const MusterGame *game,
                                           MusterSubjectKind kind,
                                           MusterParamFlags flag);

/* Puts the options before the other @settings, and returns the library's new battle between the
 * armies of @header. */
MusterBattleFile *muster_battle_options_start (MusterParamList *rows,
                                               MusterLibrary *library,
                                               MusterBattleHeader *header,
                                               GPtrArray *settings,
                                               GError **error);

/* Whether @rows ask for the edition of the rules, which a battle that is only tracked lacks. */
void muster_battle_options_ask_edition (MusterParamList *rows, gboolean is_asked);
