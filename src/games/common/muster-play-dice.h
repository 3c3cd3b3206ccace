#pragma once

#include "core/battle/muster-board.h"
#include "core/battle/muster-dice.h"
#include "core/battle/muster-move.h"

/* Dice at the table: throwing them, telling of them, and asking for them. */

/* Fills in @faces from the argument “dice”, or else rolls them and writes them there. Returns
 * whether Muster rolled. */
gboolean muster_move_throw (MusterMove *move, int *faces, guint n_dice);

/* Adds what a unit or a side has thrown, as in “4+3 = 7”, to some totals. They hold ids, so that a
 * battle's file is the same in every language. */
void muster_totals_add (GString *totals, MusterSubject subject, const char *sum);

/* Tells the event “dice”, or “rolled” if Muster did. */
void muster_move_tell_totals (MusterMove *move, const char *totals, gboolean is_rolled);

/* For MusterPlay: words the totals of those events. */
char *muster_totals_word_argument (const MusterState *state, const char *key, const char *text);

/* @face counts from 1. */
const char *muster_die_get_glyph (int face);

/* Adds the tool that gives @command, for which Muster then rolls. */
MusterOffer *muster_board_add_roll (MusterBoard *board, const char *command);

/* Adds the tools that roll @command, and that take its @n_dice real dice. */
void muster_board_add_dice_tools (MusterBoard *board, const char *command, guint n_dice);

/* Adds a row of a die's faces for the @index-th of the hand's “dice”. A face makes that the hand
 * or, once no die is missing, gives the command. */
void
muster_board_add_die_row (MusterBoard *board, MusterSubject subject, guint index, guint n_dice);
