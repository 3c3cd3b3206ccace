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

/* MUSTER_OFFER_ASSUMED, if that rule value is unconfirmed. */
MusterOfferFlags muster_board_get_mark (const MusterBoard *board, const char *rule_id);

/* Returns an offer that empties the hand. @offers may be NULL. */
MusterOffer *
muster_board_offer_to_put_down (MusterBoard *board, GPtrArray *offers, const char *label);

/* Adds one such as a small button. */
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

/* As muster_format_figure(). */
const char *muster_board_word_figure (MusterBoard *board, int figure, gboolean is_signed);

/* A chance from 0 to 1, as a percentage. */
const char *muster_board_word_chance (MusterBoard *board, double chance);

/* Makes a tile's top choose its unit or, if it @is_chosen, put it down. */
void muster_board_let_choose (MusterBoard *board, MusterTile *tile, gboolean is_chosen);

/* Whether the hand is of @action, and whether its argument @key is “yes”. */
gboolean muster_board_holds (const MusterBoard *board, const char *action);
gboolean muster_board_hand_says (const MusterBoard *board, const char *key);

/* An argument of the hand, or @absent unless it is a number from @min to @max. */
int muster_board_get_held_number (
    const MusterBoard *board, const char *key, int min, int max, int absent);

/* As muster_board_get_held(), but only a unit that stands. */
MusterSubject
muster_board_get_held_standing (const MusterBoard *board, const char *action, const char *key);

/* Returns the hand's line as @action, or as it is for NULL. Keys and values follow in turn, up to a
 * NULL key; a NULL value takes its key away. */
const char *
muster_board_rewrite_hand (MusterBoard *board, const char *action, const char *key, ...);

/* Makes @offer, which is done and may be NULL, leave the hand as it is. */
void muster_board_keep_hand (MusterBoard *board, MusterOffer *offer);

/* Offers the form for the fields of a unit or a side. */
MusterOffer *
muster_board_offer_by_hand (MusterBoard *board, GPtrArray *offers, MusterSubject subject);

/* Adds a notice that says @text, and leads to the side's form. */
void muster_board_ask_for_figure (MusterBoard *board, MusterSubject side, const char *text);

/* The menu of a side whose tiles stand in a line. The game's own offers go between the two. */
MusterOffer *muster_board_begin_side_menu (MusterBoard *board, GPtrArray *offers);
void muster_board_end_side_menu (MusterBoard *board, MusterOffer *menu, MusterSubject side);

/* The name of a side's list, or NULL if it has none or goes by that name itself. */
const char *muster_board_name_list (const MusterBoard *board, MusterSubject side);

/* Tags a tile with the labels of the enemies that it is fighting, if there are any. */
void
muster_board_tag_opponents (MusterBoard *board, MusterTile *tile, const MusterUnits *opponents);

/* Describes a tile by @words, which it frees, and then by its tags. */
void muster_board_describe_tile (MusterBoard *board, MusterTile *tile, GString *words);
