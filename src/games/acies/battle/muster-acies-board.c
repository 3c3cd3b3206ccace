#include "games/acies/battle/muster-acies-board.h"

#include <glib/gi18n.h>

MusterSubject
muster_acies_get_held (const MusterBoard *board, const char *key)
{
  return board->hand != NULL ? muster_board_get_held (board, board->hand->name, key)
                             : MUSTER_NOBODY;
}

const char *
muster_acies_spell_actor (MusterBoard *board, MusterSubject actor)
{
  return muster_board_printf (board, actor < MUSTER_SIDE_A ? "unit=%s" : "side=%s", ID (actor));
}

const char *
muster_acies_find_obstacle (MusterBoard *board, const char *command)
{
  g_autoptr (MusterCommand) tried = muster_command_parse (command, NULL);
  g_auto (MusterMove) move = { 0 };

  muster_move_init (&move, board->state, tried, FALSE, NULL);

  return muster_move_run (&move) ? NULL : muster_board_printf (board, "%s", move.error->message);
}

MusterOffer *
muster_acies_price (MusterBoard *board, MusterOffer *offer, Price price, const char *command)
{
  if (muster_acies_plays (board->state, MUSTER_ACIES_ACTIVATION_POINTS))
    offer->figure = muster_board_printf (board, _ ("%d AP"), price.ap);
  offer->brief = offer->detail = offer->figure;
  if (price.reading != NULL)
    muster_board_consult (board, price.reading);

  offer->obstacle = muster_acies_find_obstacle (board, command);

  return offer;
}

void
muster_acies_add_tool (MusterBoard *board, const char *label, const char *glyph)
{
  muster_board_offer_to_put_down (board, board->panel.tools, label)->glyph = glyph;
}

static gboolean
hand_fits (const MusterBoard *board)
{
  static const char *const keys[] = { "unit", "target" };
  MusterSubject side = muster_acies_get_held (board, "side");

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      MusterSubject unit = muster_acies_get_held (board, keys[i]);

      if (muster_command_get (board->hand, keys[i]) != NULL &&
          (unit == MUSTER_NOBODY || unit >= MUSTER_SIDE_A ||
           !muster_acies_is_on_table (board->state, unit)))
        return FALSE;
    }

  return side >= MUSTER_SIDE_A ||
         (side == MUSTER_NOBODY && muster_acies_get_held (board, "unit") != MUSTER_NOBODY);
}

static void
ask_for_pool (MusterBoard *board, MusterSubject side)
{
  const MusterParam *field = &muster_acies_side_fields[muster_acies_get_pool_field (board->state)];

  muster_board_ask_for_figure (
      board, side,
      /* Translators: a side, and a figure such as “Budget”. */
      muster_board_printf (board, _ ("%s: the pool needs a figure for “%s”"),
                           muster_state_get_name (board->state, side), _ (field->name)));
}

static void
consult_pool (MusterBoard *board, MusterSubject side)
{
  const MusterState *state = board->state;
  guint field = muster_acies_get_pool_field (state);

  if (muster_acies_count_basic_pool (state, side) == MUSTER_UNKNOWN)
    ask_for_pool (board, side);
  else if (field == SIDE_UNIT_CARDS)
    muster_board_consult (board, "counted-cards");
  else if (field == SIDE_BUDGET &&
           muster_acies_get_budget (state, side) %
                   muster_rule_values_lookup (state->rules, "budget-per-ap") !=
               0)
    muster_board_consult (board, "budget-rounding");

  if (muster_acies_get (state, MUSTER_BATTLE_TURN) > 1)
    {
      muster_board_consult (board, "pool-refills");
      muster_board_consult (board, "ap-carry-over");
    }
}

static const char *
word_score (MusterBoard *board, MusterSubject side)
{
  const char *name = muster_state_get_name (board->state, side);
  int flanking = muster_state_get (board->state, side, SIDE_FLANKING);

  if (muster_state_get (board->state, side, SIDE_EXHAUSTED))
    return muster_board_printf (board, _ ("%s: the reserve pile is empty"), name);

  return muster_board_printf (
      board, ngettext ("%s: %d flanking point", "%s: %d flanking points", (gulong) flanking), name,
      flanking);
}

/* A phone's bars have no room for the sides' menus. */
static void
add_sides_menu (MusterBoard *board)
{
  MusterOffer *menu = muster_board_add_menu (board, board->panel.tools, _ ("Sides"));
  gboolean is_tracking = muster_acies_get (board->state, BATTLE_TRACKING);

  menu->glyph = "more";
  menu->detail = _ ("Peek, set figures, or report an empty reserve pile");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    muster_acies_list_side_offers (
        board, side,
        muster_board_add_menu (board, menu->choices, muster_state_get_name (board->state, side))
            ->choices);
  muster_offer_toggle (muster_board_offer (board, menu->choices, MUSTER_OFFER_DO,
                                           _ ("Track the Cards"), "set tracking=%s",
                                           is_tracking ? "no" : "yes"),
                       is_tracking);
}

static void
fill_panel (MusterBoard *board)
{
  int phase = muster_state_get_phase (board->state);

  if (muster_acies_fill_secret (board) || muster_acies_fill_results (board))
    return;

  if (phase == PHASE_GENERAL)
    muster_acies_fill_general (board);
  else if (phase == PHASE_BID)
    muster_acies_fill_bids (board);
  else
    muster_acies_fill_deeds (board);
  if (board->hand == NULL)
    add_sides_menu (board);
}

static const char *
word_rules (MusterBoard *board)
{
  guint rules = muster_optional_rules_in_force (board->state->game, board->state->rules);
  g_autofree char *numbers = muster_optional_rules_format (rules);

  return rules != 0 ? muster_board_printf (board, _ ("Acies · optional rules: %s"), numbers)
                    : _ ("Acies");
}

void
muster_acies_fill_board (MusterBoard *board)
{
  const MusterState *state = board->state;
  gboolean ends_turn = muster_state_get_phase (state) >= PHASE_SHOCK;

  if (board->hand != NULL && (!hand_fits (board) || muster_state_is_over (state)))
    g_clear_pointer (&board->hand, muster_command_free);

  board->subtitle = word_rules (board);
  muster_acies_fill_side (board, MUSTER_SIDE_A);
  muster_acies_fill_side (board, MUSTER_SIDE_B);
  if (muster_acies_get (state, BATTLE_TRACKING))
    muster_acies_fill_field (board);
  if (muster_state_is_over (state))
    {
      muster_board_fill_result (board, "card", word_score);
      return;
    }

  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    if (muster_acies_plays (state, MUSTER_ACIES_ACTIVATION_POINTS))
      consult_pool (board, side);
  fill_panel (board);
  board->next = muster_board_offer (board, NULL, MUSTER_OFFER_DO,
                                    ends_turn ? _ ("Next Turn") : _ ("Next"), "next roll=no");
}
