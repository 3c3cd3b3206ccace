#pragma once

#include "games/acies/battle/muster-acies-actions.h"
#include "games/common/muster-play-board.h"

/* Hands that are no actions: an enemy card that is to be attacked, and a card that is being chosen.
 */
#define HAND_ATTACK "attack"
#define HAND_CHOOSE "choose"

#define N_DEEDS (DEED_REACT + 1)

typedef struct
{
  const char *action;
  const char *label;
  const char *glyph;
  const char *result; /* any one of its results, if it has them */
} DeedLook;

extern const DeedLook muster_acies_deeds[N_DEEDS];

static inline gboolean
muster_acies_is_action (const MusterBoard *board)
{
  return muster_state_get_phase (board->state) == PHASE_ACTION;
}

static inline gboolean
muster_acies_counts_ap (const MusterBoard *board)
{
  return muster_acies_plays (board->state, MUSTER_ACIES_ACTIVATION_POINTS);
}

void muster_acies_fill_board (MusterBoard *board);
void muster_acies_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers);

/* The side or the unit that an argument of the hand names, or MUSTER_NOBODY. */
MusterSubject muster_acies_get_held (const MusterBoard *board, const char *key);

/* The arguments for a side or a unit that acts. */
const char *muster_acies_spell_actor (MusterBoard *board, MusterSubject actor);

/* Why @command would be refused, or NULL. */
const char *muster_acies_find_obstacle (MusterBoard *board, const char *command);

/* Returns @offer, with its cost, and barred with the reason if the rules would refuse @command. */
MusterOffer *
muster_acies_price (MusterBoard *board, MusterOffer *offer, Price price, const char *command);

/* Adds a button that puts the matter down. */
void muster_acies_add_tool (MusterBoard *board, const char *label, const char *glyph);

MusterOfferRow *muster_acies_add_side_row (MusterBoard *board, MusterSubject side);

/* Offers a deed of a side or a unit, with its price. */
MusterOffer *
muster_acies_add_deed (MusterBoard *board, GPtrArray *offers, MusterSubject actor, Deed deed);

/* With @is_during, the enemy's action is in hand, and stays there. */
void muster_acies_add_interruption (MusterBoard *board,
                                    GPtrArray *offers,
                                    MusterSubject side,
                                    gboolean is_during);

void muster_acies_fill_side (MusterBoard *board, MusterSubject side);
void muster_acies_list_side_offers (MusterBoard *board, MusterSubject side, GPtrArray *offers);
void muster_acies_fill_field (MusterBoard *board);

void muster_acies_fill_general (MusterBoard *board);
void muster_acies_fill_bids (MusterBoard *board);
void muster_acies_fill_deeds (MusterBoard *board);

/* Returns FALSE if the hand is not a deed that waits for its result. */
gboolean muster_acies_fill_results (MusterBoard *board);

/* Returns FALSE if the hand is not for one player's eyes. */
gboolean muster_acies_fill_secret (MusterBoard *board);

gboolean muster_acies_has_secrets (const MusterState *state, MusterSubject side);
