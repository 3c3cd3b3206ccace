#pragma once

#include "battle/battle-support.h"

/* Returns a new army on data/impetus-table-list.json, whose VDT is 39. With VBU and I:
 *
 *    1 CP 7 4, the general    8 CL 3 0 crossbow B    13 S 2 0 blowpipe
 *    2 CGL 4 2                9 CM 4 1 western bow   14 T 4 0 crossbow, pavise
 *  3-5 FP 4 1 pikes          10 CL 3 1 javelin    15-16 FP 4 3 impetuous, double move
 *  6-7 FP 6 1 pilum, halves  11 S 2 0 javelin     17-18 FP 4 1 schiltron (*)
 *      impetuous foot's I    12 FL 4 1 javelin,      19 FP 5 1 shieldwall
 *                               cancels it           20 FP 5 1 long spear */
MusterArmyData *impetus_new_army (void);

/* Returns a new battle between two of that army, at set-up. */
MusterBattle *impetus_new_battle (void);

/* Commands that take it to side A's activations. */
#define BEGIN "next roll=no; initiative winner=a next=yes"

/* Asserts the dice on the board for @hand: side A's and then B's, as in “11 v 4” or “? v -”. */
#define assert_dice(battle, hand, expected)                                                        \
  g_assert_cmpstr (impetus_get_dice (battle, hand), ==, expected)
const char *impetus_get_dice (MusterBattle *battle, const char *hand);

/* Whether the panel or a notice for @hand has @words, in a text or an offer. */
gboolean impetus_board_says (MusterBattle *battle, const char *hand, const char *words);

/* Adds all that can be tapped on @board, menus opened, but for the units' own menus. */
void impetus_list_offers (MusterBoard *board, GPtrArray *offers);
