/* The panel before anybody acts: the generals' dice, and the bids as both players may see them. */

#include "games/acies/battle/muster-acies-board.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

/* A die that is entered keeps its row, so that the other's does not move under the finger. */
static void
ask_for_die (MusterBoard *board, MusterSubject side)
{
  int die = muster_state_get (board->state, side, SIDE_DIE);
  MusterOfferRow *row =
      muster_board_add_row (board, board->panel.rows, muster_state_get_name (board->state, side));

  row->side = side;
  row->is_die = TRUE;
  for (int face = 1; face <= MUSTER_D6; face++)
    {
      MusterOffer *key = muster_board_offer (board, row->offers, MUSTER_OFFER_DO,
                                             muster_board_printf (board, "%d", face),
                                             "general side=%s dice=%d", ID (side), face);

      key->glyph = muster_die_get_glyph (face);
      key->flags = MUSTER_OFFER_ICONIC;
      if (die > 0)
        muster_offer_toggle (key, face == die)->obstacle =
            muster_acies_find_obstacle (board, key->command);
    }
}

static void
show_die (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.rows,
      muster_board_printf (board, _ ("%s: %d more AP, for a pool of %d"),
                           muster_state_get_name (board->state, side),
                           fields[SIDE_DIE] + fields[SIDE_STARS], fields[SIDE_POOL]));

  row->side = side;
  row->glyph = muster_die_get_glyph (fields[SIDE_DIE]);
}

static MusterOffer *
add_way_on (MusterBoard *board, const char *label)
{
  return muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, label, "next");
}

void
muster_acies_fill_general (MusterBoard *board)
{
  const MusterState *state = board->state;

  board->panel.title = _ ("The Generals’ Dice");
  board->panel.caption = _ ("Each side adds a d6 and its general’s stars to its pool.");
  if (muster_state_get (state, MUSTER_SIDE_A, SIDE_DIE) > 0 &&
      muster_state_get (state, MUSTER_SIDE_B, SIDE_DIE) > 0)
    {
      show_die (board, MUSTER_SIDE_B);
      show_die (board, MUSTER_SIDE_A);
      add_way_on (board, muster_acies_has_phase (state, PHASE_BID) ? _ ("On to the Bids")
                                                                   : _ ("Begin the Turn"));
      return;
    }

  ask_for_die (board, MUSTER_SIDE_B);
  ask_for_die (board, MUSTER_SIDE_A);
  muster_board_add_roll (board, "next");
}

static void
fill_open_bids (MusterBoard *board)
{
  const MusterState *state = board->state;
  MusterSubject first = muster_acies_get_active (state);

  board->panel.title = first != MUSTER_NOBODY
                           ? muster_board_printf (board, _ ("First to Act: %s"),
                                                  muster_state_get_name (state, first))
                           : _ ("The Bids Are Open");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterFighter *bidder = muster_board_add_fighter (board, side);
      int reserve = muster_state_get (state, side, SIDE_RESERVE);

      bidder->glyph = side == first ? "general" : "token";
      bidder->total = muster_board_printf (board, "%d", muster_state_get (state, side, SIDE_BID));
      bidder->caption = muster_board_printf (
          board, ngettext ("%d AP stays in reserve", "%d AP stay in reserve", (gulong) reserve),
          reserve);
    }
  add_way_on (board, _ ("Begin the Turn"))->side = first;
}

void
muster_acies_fill_bids (MusterBoard *board)
{
  const MusterState *state = board->state;
  int tied = muster_acies_get (state, BATTLE_TIED_BID);

  if (tied != MUSTER_UNKNOWN)
    muster_board_consult (board, "equal-bids");
  if (muster_acies_are_bids_in (state))
    {
      fill_open_bids (board);
      return;
    }

  board->panel.title = tied != MUSTER_UNKNOWN
                           ? muster_board_printf (board, _ ("Both Bid %d: Bid Again"), tied)
                           : _ ("Secret Bids");
  board->panel.caption =
      _ ("Take the screen in turn, while the other player looks away. The lower bid begins.");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      gboolean has_bid = muster_state_get (state, side, SIDE_HAS_BID);
      MusterOffer *offer =
          muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_HOLD,
                              muster_state_get_name (state, side), "bid side=%s", ID (side));

      offer->side = side;
      offer->brief = has_bid ? _ ("Sealed") : NULL;
      offer->detail = has_bid ? _ ("Sealed · tap to bid anew")
                              : muster_board_printf (board, _ ("Bid up to %d AP"),
                                                     muster_state_get (state, side, SIDE_POOL));
    }
}
