#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

MusterSubject
muster_impetus_get_held (MusterBoard *board, const char *action, const char *key)
{
  MusterSubject unit = muster_board_get_held_standing (board, action, key);

  return unit != MUSTER_NOBODY ? muster_impetus_get_front (board->state, unit) : MUSTER_NOBODY;
}

MusterSubject
muster_impetus_choose_unit (MusterBoard *board)
{
  MusterSubject chosen = muster_impetus_get_held (board, HAND_UNIT, "unit");
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      muster_board_let_choose (board, tile,
                               muster_impetus_get_front (board->state, tile->unit) == chosen);
    }

  return chosen;
}

MusterOffer *
muster_impetus_keep_hand (MusterBoard *board, MusterOffer *offer)
{
  if (board->hand != NULL)
    offer->then = muster_impetus_rephrase (board, NULL, NULL);

  return offer;
}

static const char *
word_score (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  const char *name = muster_state_get_name (board->state, side);

  if (fields[SIDE_BREAK_POINT] == MUSTER_UNKNOWN)
    return muster_board_printf (board, _ ("%s: VD routed, %d"), name, fields[SIDE_VD_LOST]);

  return muster_board_printf (board, _ ("%s: VD routed, %d of %d"), name, fields[SIDE_VD_LOST],
                              fields[SIDE_BREAK_POINT]);
}

static void
fill_result (MusterBoard *board)
{
  const MusterState *state = board->state;

  muster_board_fill_result (board, "rout", word_score);
  board->next = NULL;
  if (state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_ENDING] != MUSTER_ENDING_NONE)
    return;

  muster_board_consult (board, "victory-check");
  if (muster_impetus_is_breaking (state, MUSTER_SIDE_A) &&
      muster_impetus_is_breaking (state, MUSTER_SIDE_B))
    muster_board_consult (board, "both-break");
}

static void
fill_end_of_turn (MusterBoard *board)
{
  board->panel.title = _ ("Both Armies Stand");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    muster_board_add_row (board, board->panel.rows, word_score (board, side))->side = side;
}

static void
fill_tracker (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  board->panel.title = muster_impetus_is_tracker (board->state) ? _ ("The Plain Tracker") : NULL;
  if (muster_impetus_is_tracker (board->state))
    {
      board->panel.caption =
          _ ("Tap a unit’s pips for a loss, and its top for disorder. Muster does not know the "
             "rules of Basic Impetus 2.0, so the players say who has won.");
      muster_board_offer (board, muster_board_add_row (board, board->panel.rows, NULL)->offers,
                          MUSTER_OFFER_ASK, _ ("End the Battle…"), "end")
          ->glyph = "trophy";
    }

  for (guint i = 0; i < units.len; i++)
    if (muster_state_is_standing (board->state, units.at[i]))
      muster_board_find_tile (board, units.at[i])->tap =
          muster_impetus_offer_disorder (board, NULL, units.at[i]);
}

static void
fill_arranging (MusterBoard *board, MusterSubject side)
{
  board->sides[muster_side_index (side)].is_arranged = TRUE;
  board->panel.title = _ ("Rearrange the Tiles");
  board->panel.caption = _ ("Drag them into the order of the table.");
  muster_board_offer_to_put_down (
      board, muster_board_add_row (board, board->panel.rows, NULL)->offers, _ ("Done"))
      ->flags = MUSTER_OFFER_SUGGESTED;
}

static void
add_general_notice (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  gboolean has_routed = !muster_impetus_is_general_on_table (board->state, side);
  MusterSubject unit = muster_state_get_subject (board->state, side, SIDE_GENERAL);
  MusterOfferRow *notice;

  if (fields[SIDE_FATE] != FATE_WITH_UNIT || !(has_routed || fields[SIDE_AT_RISK]))
    return;

  notice = muster_board_add_notice (
      board, side, "general",
      muster_board_printf (board,
                           has_routed ? _ ("%s has routed: what of the general?")
                                      : _ ("The general with %s may be at risk"),
                           unit != MUSTER_NOBODY ? muster_board_word_unit (board, unit)
                                                 : muster_state_get_name (board->state, side)));
  muster_impetus_keep_hand (board,
                            muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, _ ("Safe"),
                                                "general-risk side=%s lost=no", ID (side)));
  muster_impetus_keep_hand (board,
                            muster_board_offer (board, notice->offers, MUSTER_OFFER_DO, _ ("Lost"),
                                                "general-risk side=%s lost=yes", ID (side)));
  if (!has_routed && board->hand == NULL)
    muster_board_consult (board, "general-risk");
}

static void
add_notices (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  const char *name = muster_state_get_name (board->state, side);

  if (fields[SIDE_VDT] == MUSTER_UNKNOWN && fields[SIDE_VD_LOST] > 0)
    muster_board_ask_for_figure (
        board, side, muster_board_printf (board, _ ("%s: the total VD is not known"), name));
  if (muster_impetus_is_breaking (board->state, side))
    muster_board_consult (board, "victory-check");
  if (!muster_state_is_scoreboard (board->state))
    add_general_notice (board, side);
}

static void
fill_phase (MusterBoard *board, int phase)
{
  if (muster_impetus_fill_clash (board) || muster_impetus_fill_friends (board))
    return;

  if (phase == PHASE_SET_UP)
    muster_impetus_fill_set_up (board);
  else if (phase == PHASE_INITIATIVE)
    muster_impetus_fill_initiative (board);
  else if (phase == PHASE_END)
    fill_end_of_turn (board);
  else
    muster_impetus_fill_activations (board);
}

void
muster_impetus_fill_board (MusterBoard *board)
{
  const MusterState *state = board->state;
  int phase = muster_state_get_phase (state);
  MusterSubject arranged = muster_board_get_held (board, HAND_ARRANGE, "side");
  gboolean is_plain = muster_impetus_is_tracker (state) ||
                      (muster_state_is_scoreboard (state) && phase != PHASE_SET_UP);

  board->subtitle = muster_impetus_is_tracker (state) ? _ ("Basic Impetus 2.0, tracker only")
                    : muster_impetus_is_2008 (state)  ? _ ("Basic Impetus, 2008")
                                                      : _ ("Basic Impetus, 2006 with its errata");

  /* The end of a turn needs no tap of its own, unless it ends the battle. */
  board->next =
      is_plain || phase >= PHASE_SECOND
          ? muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Next Turn"), "next-turn roll=no")
          : muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Next"), "next roll=no");
  muster_impetus_fill_side (board, MUSTER_SIDE_A);
  muster_impetus_fill_side (board, MUSTER_SIDE_B);

  if (muster_state_is_over (state))
    {
      fill_result (board);
      return;
    }

  if (arranged != MUSTER_NOBODY)
    fill_arranging (board, arranged);
  else if (is_plain)
    fill_tracker (board);
  else
    fill_phase (board, phase);

  for (MusterSubject side = MUSTER_SIDE_B;
       side >= MUSTER_SIDE_A && !muster_impetus_is_tracker (state); side--)
    add_notices (board, side);
}
