#pragma once

#include "games/common/muster-play-board.h"
#include "games/impetus/battle/muster-impetus-actions.h"

void muster_impetus_fill_board (MusterBoard *board);

/* muster-impetus-board.c. Lets each tile's top choose its unit, and returns the one chosen. */
MusterSubject muster_impetus_choose_unit (MusterBoard *board);

/* A standing unit that an argument of the hand names, as its block's front; or MUSTER_NOBODY. */
MusterSubject muster_impetus_get_held (MusterBoard *board, const char *action, const char *key);

/* Makes @offer, which is done, leave the hand as it is. */
MusterOffer *muster_impetus_keep_hand (MusterBoard *board, MusterOffer *offer);

/* muster-impetus-board-sides.c */
void muster_impetus_fill_side (MusterBoard *board, MusterSubject side);

/* “VBU 4 of 6 · worn · disordered”. */
const char *muster_impetus_word_status (MusterBoard *board, MusterSubject unit);

/* muster-impetus-board-menus.c */
void muster_impetus_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers);
MusterOffer *
muster_impetus_offer_disorder (MusterBoard *board, GPtrArray *offers, MusterSubject unit);
void muster_impetus_offer_wall (MusterBoard *board, GPtrArray *offers, MusterSubject unit);
void muster_impetus_offer_posts (MusterBoard *board, GPtrArray *offers, MusterSubject unit);

/* Offers the rows of the firing table that its weapon could be. */
void muster_impetus_offer_missiles (MusterBoard *board, GPtrArray *offers, MusterSubject unit);

/* The panels. Those that return a boolean say whether the hand was theirs. */
void muster_impetus_fill_set_up (MusterBoard *board);
void muster_impetus_fill_initiative (MusterBoard *board);
void muster_impetus_fill_activations (MusterBoard *board);
gboolean muster_impetus_fill_clash (MusterBoard *board);
gboolean muster_impetus_fill_friends (MusterBoard *board);

/* muster-impetus-panel-aftermath.c. Adds rows on the latest melee, and on this phase's routs. */
void muster_impetus_add_aftermath (MusterBoard *board);

/* @words about @unit, and how its distance is rolled, which is asked for until it is known. @kind
 * is “charge”, “retreat” or “pursuit”. */
const char *muster_impetus_word_roll (MusterBoard *board,
                                      MusterSubject unit,
                                      const char *words,
                                      const char *kind);

/* muster-impetus-panel-activation.c. The hand of a melee, with all who are in contact already. */
const char *muster_impetus_word_melee (MusterBoard *board, MusterSubject unit, MusterSubject other);

/* muster-impetus-panel-fighters.c */
void muster_impetus_add_fighters (MusterBoard *board, Clash *clash, const Prospects *prospects);

/* “VBU 6, impetus +4”. */
const char *muster_impetus_word_sum (MusterBoard *board, const Sum *sum);

/* muster-impetus-panel-pad.c. The hand with one argument changed, and without any results. */
const char *muster_impetus_rephrase (MusterBoard *board, const char *key, const char *value);

/* That hand, as it opens the pad for the argument @key. */
const char *muster_impetus_word_pad (MusterBoard *board, const Clash *clash, const char *key);

/* Adds the tools, and the pad if one is open. Returns whether it is taking test dice. */
gboolean muster_impetus_add_pad (MusterBoard *board, const Clash *clash);
