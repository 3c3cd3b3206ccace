#include "games/armati/battle/muster-armati-board.h"
#include "games/common/muster-play-dice.h"

#include <glib/gi18n.h>

static MusterSubject
get_holder (const MusterBoard *board, guint field)
{
  return muster_state_get_subject (board->state, MUSTER_THE_BATTLE, field);
}

static const char *
get_name (const MusterBoard *board, MusterSubject side)
{
  return muster_state_get_name (board->state, side);
}

/* With a tie rolled again, a side's chance is its share of the throws that decide. */
static void
set_chance (MusterBoard *board, MusterOffer *offer, MusterSubject side)
{
  int own = board->state->fields[side][SIDE_INITIATIVE];
  int other = board->state->fields[muster_enemy_of (side)][SIDE_INITIATIVE];
  int wins;
  int throws = MUSTER_2D6_WAYS;

  if (!muster_armati_knows_initiatives (board->state))
    return;

  wins = muster_dice_count_ways (own, other, MUSTER_DUEL_WIN);
  if (muster_board_consult (board, "reroll-ties") == 0)
    throws -= muster_dice_count_ways (own, other, MUSTER_DUEL_TIE);
  offer->chance = (double) wins / throws;
  offer->ways = muster_board_printf (board, _ ("%d in %d"), wins, throws);
}

static MusterFighter *
add_roller (MusterBoard *board, MusterSubject side, gboolean to_evade)
{
  MusterFighter *fighter = muster_board_add_fighter (board, side);

  fighter->glyph = side == MUSTER_SIDE_A ? "shield-a" : "shield-b";
  fighter->dice = _ ("d6 +");
  fighter->total = muster_board_word_figure (
      board, muster_armati_get_initiative_bonus (board->state, side, to_evade), FALSE);

  return fighter;
}

static void
add_dice (MusterBoard *board, const char *action)
{
  if (!muster_armati_knows_initiatives (board->state))
    return;

  muster_board_add_dice_tools (board, action, MUSTER_N_SIDES);
  muster_board_add_die_row (board, MUSTER_SIDE_B, 1, MUSTER_N_SIDES);
  muster_board_add_die_row (board, MUSTER_SIDE_A, 0, MUSTER_N_SIDES);
}

static void
fill_evade_roll (MusterBoard *board)
{
  board->panel.caption = _ ("Both want to evade");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterOffer *outcome =
          muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, get_name (board, side),
                              "evade-roll winner=%s", ID (side));

      add_roller (board, side, TRUE);
      outcome->side = side;
      outcome->detail = _ ("Wins: must evade, and loses the move option");
      outcome->brief = _ ("Evades");
      set_chance (board, outcome, side);
    }
  add_dice (board, "evade-roll");
  muster_board_add_dismissal (board, board->panel.tools);
}

static void
set_evade_taps (MusterBoard *board, MusterSubject evader)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);
      MusterSubject side = muster_side_of (tile->unit);

      tile->is_due = muster_armati_can_evade (board->state, tile->unit) &&
                     evader != muster_enemy_of (side) &&
                     !board->state->fields[tile->unit][UNIT_EVADED];
      tile->is_spent = !tile->is_due && !board->state->fields[tile->unit][UNIT_EVADED];
      if (!tile->is_lost && !board->state->fields[tile->unit][UNIT_EVADED])
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_DO, C_ ("verb", "Evade"),
                                        "evade side=%s units=%s", ID (side), ID (tile->unit));
    }
}

void
muster_armati_fill_evading (MusterBoard *board)
{
  MusterSubject evader = get_holder (board, BATTLE_EVADER);
  gboolean a_can = muster_armati_can_evade (board->state, MUSTER_SIDE_A);
  gboolean b_can = muster_armati_can_evade (board->state, MUSTER_SIDE_B);
  MusterOfferRow *row;

  set_evade_taps (board, evader);
  if (evader == MUSTER_NOBODY && muster_board_holds (board, "evade-roll"))
    {
      fill_evade_roll (board);
      return;
    }

  board->panel.title = evader != MUSTER_NOBODY ? muster_board_printf (board, _ ("Evading: %s"),
                                                                      get_name (board, evader))
                       : a_can || b_can        ? _ ("Does Anybody Evade?")
                                               : _ ("Nobody Can Evade");
  if (a_can || b_can)
    board->panel.caption = _ ("Tap each unit that evades an enemy able to charge it this turn. Its "
                              "side loses the move option.");
  if (evader != MUSTER_NOBODY || !b_can)
    return;

  row = muster_board_add_row (board, board->panel.rows, NULL);
  if (muster_state_is_stranger (board->state, MUSTER_SIDE_B))
    muster_board_offer (board, row->offers, MUSTER_OFFER_DO, _ ("The Opponent Evades"),
                        "evade side=b")
        ->side = MUSTER_SIDE_B;
  if (a_can)
    muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Both Want To"), "evade-roll")
        ->glyph = "dice";
}

static MusterOffer *
add_order (MusterBoard *board,
           GPtrArray *offers,
           MusterSubject winner,
           gboolean goes_first,
           const char *label)
{
  MusterOffer *offer = muster_board_offer (board, offers, MUSTER_OFFER_DO, label,
                                           "move-option winner=%s first=%s next=yes", ID (winner),
                                           ID (goes_first ? winner : muster_enemy_of (winner)));

  offer->side = winner;

  return offer;
}

static void
fill_choice (MusterBoard *board, MusterSubject holder)
{
  board->panel.title =
      muster_board_printf (board, _ ("The Move Option: %s"), get_name (board, holder));
  board->panel.caption = get_holder (board, BATTLE_EVADER) != MUSTER_NOBODY
                             ? _ ("The other side evaded, so there is no roll.")
                             : NULL;
  add_order (board, board->panel.outcomes, holder, TRUE, _ ("Move First"));
  add_order (board, board->panel.outcomes, holder, FALSE, _ ("Move Second"));
}

void
muster_armati_fill_move_option (MusterBoard *board)
{
  MusterSubject holder = get_holder (board, BATTLE_MOVE_OPTION);
  MusterSubject chosen = muster_armati_choose_one_unit (board);

  if (chosen != MUSTER_NOBODY)
    {
      muster_armati_add_more_menu (board, muster_armati_add_fighter (board, chosen));
      return;
    }
  if (holder != MUSTER_NOBODY)
    {
      fill_choice (board, holder);
      return;
    }

  board->panel.caption = _ ("The higher total chooses");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterFighter *fighter = add_roller (board, side, FALSE);
      MusterOffer *outcome =
          muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, get_name (board, side),
                              "move-option winner=%s", ID (side));

      add_order (board, fighter->offers, side, TRUE, _ ("Won, Moves First"));
      add_order (board, fighter->offers, side, FALSE, _ ("Won, Moves Second"));
      outcome->side = side;
      outcome->detail = outcome->brief = _ ("Wins the roll");
      set_chance (board, outcome, side);
    }
  add_dice (board, "move-option");
}
