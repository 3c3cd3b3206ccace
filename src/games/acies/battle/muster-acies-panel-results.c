/* The panel while a deed waits for the players to report its result. */

#include "games/acies/battle/muster-acies-board.h"

#include <glib/gi18n.h>

static MusterOffer *
add_result (MusterBoard *board, Deed deed, const char *label, const char *result)
{
  MusterSubject unit = muster_acies_get_held (board, "unit");
  MusterOffer *offer = muster_board_offer (
      board, board->panel.outcomes, MUSTER_OFFER_DO, label, "%s",
      muster_board_rewrite_hand (board, muster_acies_deeds[deed].action, "result", result, NULL));

  /* It stays chosen, for the move that may follow. */
  if (unit != MUSTER_NOBODY && muster_acies_is_action (board) &&
      (deed == DEED_FIRE || deed == DEED_COMBAT) && !g_str_equal (result, "lost"))
    offer->then = muster_board_printf (board, HAND_UNIT " unit=%s", ID (unit));

  return muster_acies_price (board, offer, muster_acies_get_price (board->state, deed, FALSE),
                             offer->command);
}

static void
warn_of_loss (MusterBoard *board, MusterOffer *offer, const char *rule_id)
{
  offer->detail = muster_board_printf (board, _ ("The initiative passes, with a loss of %d AP"),
                                       muster_board_consult (board, rule_id));
  offer->brief = _ ("Initiative passes");
}

static void
add_results (MusterBoard *board, Deed deed, MusterSubject side, gboolean names_deed)
{
  gboolean has_stake =
      muster_acies_is_action (board) && muster_acies_get_active (board->state) == side;
  gboolean is_combat = deed == DEED_COMBAT;
  MusterOffer *offer;

  if (deed == DEED_TRY_DISENGAGE)
    {
      add_result (board, deed, _ ("It Gets Away"), "success")->side = side;
      offer = add_result (board, deed, _ ("It Fails"), "failure");
      if (has_stake)
        warn_of_loss (board, offer, "initiative-loss");
      return;
    }

  offer = add_result (board, deed,
                      !names_deed ? _ ("Hit")
                      : is_combat ? _ ("Combat: Hit")
                                  : _ ("Fire: Hit"),
                      "hit");
  offer->side = side;
  if (deed == DEED_REACT)
    warn_of_loss (board, offer, "reaction-loss");
  else if (muster_acies_is_on_last_ap (board->state, side))
    offer->detail = offer->brief = _ ("Earns another AP");
  add_result (board, deed,
              !names_deed ? _ ("No Hit")
              : is_combat ? _ ("Combat: No Hit")
                          : _ ("Fire: No Hit"),
              "miss");
  if (!is_combat)
    return;

  offer = add_result (board, deed, _ ("Lost, and Hit"), "lost");
  offer->side = muster_enemy_of (side);
  if (has_stake)
    warn_of_loss (board, offer, "initiative-loss");
}

static void
add_attacks (MusterBoard *board, MusterSubject unit, MusterSubject target)
{
  int phase = muster_state_get_phase (board->state);

  board->panel.title =
      muster_board_printf (board, _ ("%s against %s"), muster_state_get_name (board->state, unit),
                           muster_state_get_name (board->state, target));
  if (phase != PHASE_FIRE)
    add_results (board, DEED_COMBAT, muster_side_of (unit), phase != PHASE_SHOCK);
  if (phase != PHASE_SHOCK)
    add_results (board, DEED_FIRE, muster_side_of (unit), phase != PHASE_FIRE);
}

gboolean
muster_acies_fill_results (MusterBoard *board)
{
  MusterSubject unit = muster_acies_get_held (board, "unit");
  MusterSubject target = muster_acies_get_held (board, "target");
  MusterSubject actor = unit != MUSTER_NOBODY ? unit : muster_acies_get_held (board, "side");
  const char *obstacle;

  if (muster_board_holds (board, HAND_ATTACK) && unit != MUSTER_NOBODY && target != MUSTER_NOBODY)
    add_attacks (board, unit, target);
  for (Deed deed = 0; deed < N_DEEDS; deed++)
    if (muster_acies_deeds[deed].result != NULL &&
        muster_board_holds (board, muster_acies_deeds[deed].action))
      {
        board->panel.title = muster_board_printf (
            board, "%s · %s", g_dpgettext2 (NULL, "deed", muster_acies_deeds[deed].label),
            muster_state_get_name (board->state, actor));
        add_results (board, deed, muster_side_of (actor), FALSE);
      }
  if (board->panel.outcomes->len == 0)
    return FALSE;

  obstacle = ((const MusterOffer *) board->panel.outcomes->pdata[0])->obstacle;
  board->panel.caption =
      obstacle != NULL ? obstacle : _ ("Resolve it on the table, and tap the result.");
  if (!muster_acies_is_action (board) && muster_acies_counts_ap (board) &&
      muster_acies_get (board->state, BATTLE_INTERRUPTER) == 0)
    muster_acies_add_interruption (
        board, muster_acies_add_side_row (board, muster_enemy_of (actor))->offers,
        muster_enemy_of (actor), TRUE);
  muster_acies_add_tool (board, _ ("Cancel"), "close");

  return TRUE;
}
