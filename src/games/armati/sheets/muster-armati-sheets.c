#include "games/armati/sheets/muster-armati-sheets.h"

#include <glib/gi18n.h>

const MusterSheetKind muster_armati_sheets[] = {
  { "tournament", N_ ("Tournament Sheet"),
    N_ ("The whole army, for the list checker and the umpire"), MUSTER_SHEET_CARRIES_ARMY,
    muster_armati_build_tournament_sheet },
  { "match", N_ ("Match Sheet"), N_ ("Both armies by division, with hit boxes and the result slip"),
    MUSTER_SHEET_TAKES_OPPONENT | MUSTER_SHEET_PAPER_ONLY, muster_armati_build_match_sheet },
  { "reference", N_ ("Quick Reference"),
    N_ ("The turn, with this army’s moves, ranges and rulings"), MUSTER_SHEET_SHOWS_DISTANCES,
    muster_armati_build_reference_sheet },
  { "cards", N_ ("Unit Cards"), N_ ("A card for each unit, to fit standard sleeves"),
    MUSTER_SHEET_PAPER_ONLY, muster_armati_build_cards },
  { "labels", N_ ("Base Labels"), N_ ("A strip for the rear edge of each unit’s base"),
    MUSTER_SHEET_PAPER_ONLY, muster_armati_build_labels },
  { "opponent", N_ ("Opponent’s Copy"), N_ ("The troops, without the veteran, points or notes"),
    MUSTER_SHEET_KEEPS_SECRETS, muster_armati_build_opponent_sheet },
  { "blank", N_ ("Blank List"), N_ ("All that the list offers, to plan an army on paper"),
    MUSTER_SHEET_LIST_ONLY, muster_armati_build_blank_sheet },
  { NULL },
};
