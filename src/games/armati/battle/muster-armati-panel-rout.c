#include "games/armati/battle/muster-armati-board.h"

#include <glib/gi18n.h>

static void
add_result (MusterBoard *board,
            MusterSubject unit,
            MusterSubject broken,
            const char *label,
            const char *result,
            int hits)
{
  MusterOffer *outcome =
      muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, label,
                          "rout-test unit=%s from=%s result=%s", ID (unit), ID (broken), result);

  outcome->side = hits == 0 ? muster_side_of (unit) : muster_enemy_of (unit);
  outcome->then = muster_board_printf (board, "rout-test from=%s", ID (broken));
  muster_armati_word_toll (board, outcome, &(MusterUnits){ 1, { unit } }, &hits);
}

gboolean
muster_armati_fill_rout (MusterBoard *board)
{
  MusterSubject broken = muster_board_get_held (board, "rout-test", "from");
  MusterSubject chosen = muster_board_get_held (board, "rout-test", "unit");
  MusterUnits friends;

  if (broken == MUSTER_NOBODY || broken >= MUSTER_SIDE_A)
    return FALSE;

  friends = muster_state_list_units (board->state, muster_side_of (broken));
  for (guint i = 0; i < friends.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, friends.at[i]);

      tile->is_selected = tile->unit == chosen && !tile->is_lost;
      if (!tile->is_lost)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Choose"),
                                        "rout-test from=%s unit=%s", ID (broken), ID (tile->unit));
    }

  board->panel.title = muster_board_printf (board, _ ("The Rout of %s"),
                                            muster_state_get_name (board->state, broken));
  if (muster_units_find (&friends, chosen) < 0 || !muster_state_is_standing (board->state, chosen))
    {
      board->panel.caption = _ ("Choose each friend that has to test.");
      muster_board_offer (board, muster_board_add_row (board, board->panel.rows, NULL)->offers,
                          MUSTER_OFFER_DO, _ ("No More Tests"), "rout-done unit=%s", ID (broken))
          ->flags = MUSTER_OFFER_SUGGESTED;
      return TRUE;
    }

  muster_armati_add_fighter (board, chosen);
  add_result (board, chosen, broken, _ ("Passes"), "pass", 0);
  add_result (board, chosen, broken, _ ("Fails, and Is Hit"), "hit", 1);
  add_result (board, chosen, broken, _ ("Fails, and Breaks"), "break", -1);

  return TRUE;
}
