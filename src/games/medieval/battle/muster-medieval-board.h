#pragma once

#include "games/common/muster-play-board.h"
#include "games/medieval/battle/muster-medieval-actions.h"

/* The hand is always an action. Where the players hold none, the board takes up the one that the
 * latest combat waits for. */

void muster_medieval_fill_board (MusterBoard *board);
void muster_medieval_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers);

/* @bout is that of the hand, with STAGE_NONE if that is no throw. */
void muster_medieval_fill_side (MusterBoard *board, MusterSubject side, const Bout *bout);

/* Adds what can be done for a side as a whole. */
void muster_medieval_list_side_offers (MusterBoard *board, MusterSubject side, GPtrArray *offers);

/* The panels. */
void muster_medieval_fill_bout (MusterBoard *board, const Bout *bout);
void muster_medieval_fill_passage (MusterBoard *board);
void muster_medieval_fill_leader_test (MusterBoard *board);
void muster_medieval_fill_retreat (MusterBoard *board);
void muster_medieval_fill_advance (MusterBoard *board);
void muster_medieval_fill_turn (MusterBoard *board);

/* Adds what the latest throw came to, with whatever may still be said of it. */
void muster_medieval_add_news (MusterBoard *board);

/* Fills the tray for the hand's dice, and adds the tool that rolls them. */
void muster_medieval_fill_tray (MusterBoard *board, const MusterMedievalThrow *throw);
void muster_medieval_explain_tray (MusterBoard *board,
                                   const Bout *bout,
                                   const MusterMedievalThrow *throw);
void muster_medieval_add_roll (MusterBoard *board);

/* Whether the die is one that Muster can roll, which may be an assumption to mark. */
gboolean muster_medieval_consult_die (MusterBoard *board);

/* Marks the assumptions among @grounds. Returns FALSE if one is unknown, which it then asks for. */
gboolean muster_medieval_show_grounds (MusterBoard *board, const MusterGrounds *grounds);

/* Adds a toggle for a flag of the hand. */
MusterOffer *muster_medieval_add_tick (
    MusterBoard *board, GPtrArray *offers, const char *label, const char *key, gboolean is_on);

MusterFighter *
muster_medieval_add_fighter (MusterBoard *board, const Party *party, const char *role);

/* Adds the ticks of a unit that dice are thrown at. */
void muster_medieval_add_defence (MusterBoard *board, GPtrArray *offers, const Party *party);

void muster_medieval_add_skip (MusterBoard *board);
