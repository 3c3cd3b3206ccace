#pragma once

#include "core/battle/muster-log.h"
#include "print/muster-sheet.h"

typedef enum
{
  MUSTER_BATTLE_SHEET_SLIP,   /* the result, with a line for each player to sign */
  MUSTER_BATTLE_SHEET_REPORT, /* the slip, and then the log without its minor and struck lines */
} MusterBattleSheetKind;

/* Returns a new sheet. Its first block holds a section of facts for each side, and the boxed ones
 * are the scores. */
MusterSheet *muster_battle_sheet_new (MusterBattle *battle, MusterBattleSheetKind kind);

/* These return new, translated texts: the day on which a battle began, a turn's heading, and what
 * is to be said of a line besides its text, which may be nothing. */
char *muster_battle_sheet_format_date (MusterBattle *battle);
char *muster_battle_sheet_format_turn (const MusterGame *game, int turn);
char *muster_battle_sheet_format_marks (const MusterLogLine *line);

const char *muster_side_get_emblem (MusterSubject side);
