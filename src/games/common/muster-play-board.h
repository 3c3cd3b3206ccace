#pragma once

#include "core/battle/muster-board.h"
#include "games/common/muster-play-moves.h"

/* What the boards of every game do alike. Texts belong to the board. */

/* Hands that are no actions: a unit that is chosen, and a side whose tiles are being moved. */
#define HAND_UNIT "unit"
#define HAND_ARRANGE "arrange"

const char *muster_board_get_label (const MusterBoard *board, MusterSubject unit);

/* The start of a unit's name with its label, short enough for a button. */
const char *muster_board_word_unit (MusterBoard *board, MusterSubject unit);

/* @words with that in place of “{name}”. */
const char *muster_board_word_about (MusterBoard *board, const char *words, MusterSubject unit);

/* Its label alone, unless another of @units has that too. */
const char *
muster_board_word_among (MusterBoard *board, MusterSubject unit, const MusterUnits *units);

/* Returns @offer, as a toggle. */
MusterOffer *muster_offer_toggle (MusterOffer *offer, gboolean is_active);

/* Adds the button that empties the hand. */
void muster_board_add_dismissal (MusterBoard *board, GPtrArray *offers);

/* @subject, which may be MUSTER_NOBODY, gives the colour. */
MusterOfferRow *muster_board_add_notice (MusterBoard *board,
                                         MusterSubject subject,
                                         const char *glyph,
                                         const char *text);

/* Fills the panel of a battle that is over, with a line for each side from @word_score. */
void muster_board_fill_result (MusterBoard *board,
                               const char *glyph,
                               const char *(*word_score) (MusterBoard *board, MusterSubject side));

/* A chance from 0 to 1, as a percentage. */
const char *muster_board_word_chance (MusterBoard *board, double chance);

/* Makes a tile's top choose its unit or, if it @is_chosen, put it down. */
void muster_board_let_choose (MusterBoard *board, MusterTile *tile, gboolean is_chosen);
