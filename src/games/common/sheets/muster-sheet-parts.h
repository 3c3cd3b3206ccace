#pragma once

#include "core/muster-verdict.h"
#include "print/muster-sheet.h"

/* The parts that the sheets of every game have. Each adds itself to @sheet. */

/* @kind names the sheet. The kicker is the heading's line that says so, after the edition. */
void muster_sheet_set_kicker (MusterSheet *sheet, const MusterList *list, const char *kind);
void muster_sheet_add_heading (MusterSheet *sheet, const MusterArmyData *army, const char *kind);

/* Lines for the player, the club and the event; and those of a list with no army. */
void muster_sheet_add_player (MusterSheet *sheet, const MusterArmyData *army);
void muster_sheet_add_blank_fields (MusterSheet *sheet);

/* The findings that stop an army from being legal, and those that do not. */
void muster_sheet_add_alert (MusterSheet *sheet, const MusterVerdict *verdict);
void muster_sheet_add_remarks (MusterSheet *sheet, const MusterVerdict *verdict);
MusterPhrase muster_sheet_name_standing (const MusterVerdict *verdict);

/* The foot is a line for the unconfirmed @rules, if there are any, and one for the source. */
void muster_sheet_add_foot (MusterSheet *sheet, const MusterVerdict *verdict);
void muster_sheet_add_assumptions (MusterSheet *sheet,
                                   const GPtrArray *rules,
                                   const MusterRuleValues *values);
void muster_sheet_add_source (MusterSheet *sheet, const MusterList *list);
