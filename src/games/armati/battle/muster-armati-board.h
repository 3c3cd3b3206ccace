#pragma once

#include "games/armati/battle/muster-armati-rules.h"
#include "games/common/muster-play-board.h"

/* What Armati shows at the table. */

void muster_armati_fill_board (MusterBoard *board);

/* muster-armati-board-sides.c: names, scores and tiles. Each tile's tap is left to the panel. */
void muster_armati_fill_side (MusterBoard *board, MusterSubject side);

/* muster-armati-board-notices.c */
void muster_armati_fill_notices (MusterBoard *board);

/* muster-armati-board-menus.c */
void muster_armati_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers);

/* Adds what a unit can do in the present phase. */
void muster_armati_add_phase_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers);

void muster_armati_add_tile_moves (MusterBoard *board, MusterSubject unit, GPtrArray *offers);
void muster_armati_add_more_menu (MusterBoard *board, MusterFighter *fighter);

/* Adds a toggle for one of the fields that the action “mark” sets. */
MusterOffer *muster_armati_add_mark (
    MusterBoard *board, GPtrArray *offers, MusterSubject unit, guint field, gboolean is_on);

/* Adds a toggle for a shield wall if the unit's list grants it one. Returns it, or NULL. */
MusterOffer *
muster_armati_add_listed_wall (MusterBoard *board, MusterSubject unit, GPtrArray *offers);

/* muster-armati-board-notes.c. A list's notes override the usual figures, and are only prose: this
 * adds a row for each that seems to speak of @unit and matches the pattern @topics. */
void muster_armati_add_list_notes (MusterBoard *board, MusterSubject unit, const char *topics);

/* The panel and the tiles' taps for each phase, from the files muster-armati-panel-*.c. */
void muster_armati_fill_deployment (MusterBoard *board);
void muster_armati_fill_shooting (MusterBoard *board);
void muster_armati_fill_evading (MusterBoard *board);
void muster_armati_fill_move_option (MusterBoard *board);
void muster_armati_fill_movement (MusterBoard *board);
void muster_armati_fill_melee (MusterBoard *board);
void muster_armati_fill_recovery (MusterBoard *board);

/* Returns FALSE, and does nothing, unless a rout is in hand. */
gboolean muster_armati_fill_rout (MusterBoard *board);

/* The rest is shared by those. */

/* Lets each tile's top choose its unit, and returns the standing one that is chosen, if any. */
MusterSubject muster_armati_choose_one_unit (MusterBoard *board);

/* Adds a row that chooses each unit whose tile is due. */
void muster_armati_add_due_units (MusterBoard *board);

/* Adds a fighter with its hits and its state for a caption. */
MusterFighter *muster_armati_add_fighter (MusterBoard *board, MusterSubject unit);

/* muster-armati-board-words.c. A rule value as a distance at the table's scale. */
const char *muster_armati_word_distance (MusterBoard *board, const char *rule_id);

/* Fills in what will follow if each of @units takes @hits or, for a negative number, breaks. */
void muster_armati_word_toll (MusterBoard *board,
                              MusterOffer *offer,
                              const MusterUnits *units,
                              const int *hits);
