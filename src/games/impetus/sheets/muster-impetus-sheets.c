#include "games/impetus/sheets/muster-impetus-sheets.h"

#include "games/impetus/sheets/muster-impetus-sheet-private.h"

#include <glib/gi18n.h>

const MusterSheetKind muster_impetus_sheets[] = {
  { "roster", N_ ("Roster"), N_ ("The whole army, with boxes for VBU and VD"),
    MUSTER_SHEET_CARRIES_ARMY, muster_impetus_build_roster },
  { "match", N_ ("Match Sheet"), N_ ("Both armies, with their boxes and the result slip"),
    MUSTER_SHEET_TAKES_OPPONENT | MUSTER_SHEET_PAPER_ONLY, muster_impetus_build_match_sheet },
  { "reference", N_ ("Quick Reference"), N_ ("The turn, the tests and your firing table"),
    MUSTER_SHEET_SHOWS_DISTANCES | MUSTER_SHEET_TAKES_OPPONENT,
    muster_impetus_build_reference_sheet },
  { "cards", N_ ("Unit Cards"), N_ ("A card for each unit, to fit standard sleeves"),
    MUSTER_SHEET_PAPER_ONLY, muster_impetus_build_cards },
  { "labels", N_ ("Base Labels"), N_ ("A strip for the rear edge of each unit’s base"),
    MUSTER_SHEET_PAPER_ONLY, muster_impetus_build_labels },
  { "blank", N_ ("Blank List"), N_ ("The list and its options, to plan an army on paper"),
    MUSTER_SHEET_LIST_ONLY, muster_impetus_build_blank_sheet },
  { NULL },
};
