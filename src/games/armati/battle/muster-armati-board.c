#include "games/armati/battle/muster-armati-board.h"

#include <glib/gi18n.h>

static void (*const panels[N_PHASES]) (MusterBoard *board) = {
  [PHASE_DEPLOY] = muster_armati_fill_deployment,
  [PHASE_MISSILE] = muster_armati_fill_shooting,
  [PHASE_EVADE] = muster_armati_fill_evading,
  [PHASE_MOVE_OPTION] = muster_armati_fill_move_option,
  [PHASE_MOVE_A] = muster_armati_fill_movement,
  [PHASE_MOVE_B] = muster_armati_fill_movement,
  [PHASE_SUPPORT] = muster_armati_fill_movement,
  [PHASE_MELEE] = muster_armati_fill_melee,
  [PHASE_BREAKTHROUGH] = muster_armati_fill_movement,
  [PHASE_RALLY] = muster_armati_fill_recovery,
};

static const char *
word_score (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];

  return muster_board_printf (board, _ ("%s: key units lost, %d of %s"),
                              muster_state_get_name (board->state, side), fields[SIDE_KEY_LOST],
                              muster_board_word_figure (board, fields[SIDE_BREAK_POINT], FALSE));
}

static void
fill_result (MusterBoard *board)
{
  const int *battle = board->state->fields[MUSTER_THE_BATTLE];

  muster_board_fill_result (board, "key", word_score);
  if (battle[MUSTER_BATTLE_ENDING] == MUSTER_ENDING_NONE &&
      battle[MUSTER_BATTLE_WINNER] == MUSTER_WINNER_DRAW)
    muster_board_consult (board, "mutual-break-draws");
}

static void
fill_scoreboard (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);

      tile->shows_tally = TRUE;
      if (!tile->is_lost)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Add a Round of Fatigue"),
                                        "tire unit=%s", ID (tile->unit));
    }

  board->next =
      muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Next Turn"), "next-turn roll=no");
}

static const char *
word_subtitle (MusterBoard *board)
{
  const MusterArmyData *army = board->state->armies[0]->army;

  return muster_board_printf (board, ngettext ("%s · %d point", "%s · %d points", army->budget),
                              _ (army->list->edition->name), army->budget);
}

void
muster_armati_fill_board (MusterBoard *board)
{
  const MusterState *state = board->state;
  int phase = muster_state_get_phase (state);
  gboolean is_over = muster_state_is_over (state);

  board->subtitle = word_subtitle (board);
  board->next =
      muster_board_offer (board, NULL, MUSTER_OFFER_DO,
                          phase == PHASE_RALLY ? _ ("Next Turn") : _ ("Next"), "next roll=no");
  muster_armati_fill_side (board, MUSTER_SIDE_A);
  muster_armati_fill_side (board, MUSTER_SIDE_B);

  if (is_over && !muster_armati_is_last_volley (state))
    fill_result (board);
  else if (muster_board_get_held (board, HAND_ARRANGE, "side") != MUSTER_NOBODY ||
           phase == PHASE_DEPLOY)
    muster_armati_fill_deployment (board);
  else if (muster_state_is_scoreboard (state))
    fill_scoreboard (board);
  else if (!muster_armati_fill_rout (board))
    panels[phase](board);

  if (is_over)
    board->next = NULL;
  muster_armati_fill_notices (board);
}

MusterSubject
muster_armati_choose_one_unit (MusterBoard *board)
{
  MusterSubject chosen = muster_board_get_held_standing (board, HAND_UNIT, "unit");
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    muster_board_let_choose (board, muster_board_find_tile (board, units.at[i]),
                             units.at[i] == chosen);

  return chosen;
}

void
muster_armati_add_due_units (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, NULL);

  for (guint i = 0; i < units.len; i++)
    if (muster_board_find_tile (board, units.at[i])->is_due)
      muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD,
                          muster_board_word_unit (board, units.at[i]), HAND_UNIT " unit=%s",
                          ID (units.at[i]))
          ->side = muster_side_of (units.at[i]);
}

MusterFighter *
muster_armati_add_fighter (MusterBoard *board, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  MusterFighter *fighter = muster_board_add_fighter (board, unit);

  fighter->caption = muster_board_printf (
      board,
      fields[UNIT_VETERAN]
          ? ngettext ("veteran · %d of %d hit", "veteran · %d of %d hits", fields[UNIT_BP])
          : ngettext ("%d of %d hit", "%d of %d hits", fields[UNIT_BP]),
      fields[MUSTER_UNIT_HITS], fields[UNIT_BP]);
  if (fields[UNIT_FATIGUE] > 0 && !muster_armati_is_fatigued (board->state, unit))
    fighter->caption =
        muster_board_printf (board, _ ("%s · fatigue %d"), fighter->caption, fields[UNIT_FATIGUE]);

  return fighter;
}
