#include "games/medieval/battle/muster-medieval-board.h"

#include "games/medieval/muster-medieval.h"

#include <glib/gi18n.h>

#define MOST_OFFERED 6 /* of the numbers that answer a question in one tap */

static void
ask_for (MusterBoard *board, const MusterRule *rule)
{
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.rows,
      /* Translators: the name of a value, as in “Crossbows · Dice”. */
      muster_board_printf (board, _ ("%s, on your reference card?"), _ (rule->title)));
  gboolean is_range = g_str_has_suffix (rule->id, "-range");

  row->glyph = "assumed";
  for (int value = rule->choices != NULL || is_range ? 0 : 1;
       value <= MIN (rule->max, MOST_OFFERED); value++)
    {
      const char *label = muster_board_take (board, muster_rule_format (rule, value));

      muster_board_offer (board, row->offers, MUSTER_OFFER_DO,
                          is_range && value == 0 ? _ ("Cannot Fire") : label, "rule id=%s value=%s",
                          rule->id, rule->choices != NULL ? rule->choices[value].id : label);
    }

  if (rule->grid != NULL)
    muster_board_offer (board, row->offers, MUSTER_OFFER_GRID, _ ("All Values…"), "%s", rule->id);
}

gboolean
muster_medieval_show_grounds (MusterBoard *board, const MusterGrounds *grounds)
{
  const MusterRule *unknown = muster_grounds_find_unknown (grounds);

  for (guint i = 0; i < grounds->len; i++)
    if (muster_rule_values_get (grounds->rules, grounds->at[i]) != MUSTER_UNKNOWN)
      muster_board_consult (board, grounds->at[i]->id);

  if (unknown != NULL)
    ask_for (board, unknown);

  return unknown == NULL;
}

void
muster_medieval_add_skip (MusterBoard *board)
{
  MusterOffer *skip =
      muster_board_offer (board, board->panel.tools, MUSTER_OFFER_DO, _ ("Skip"), "skip");

  skip->glyph = "right";
}

static gboolean
is_standing (const MusterState *state, const Party *party)
{
  return party->unit == MUSTER_NOBODY || muster_state_is_standing (state, party->unit);
}

static gboolean
hand_fits (const MusterBoard *board)
{
  const MusterState *state = board->state;
  Step step = muster_medieval_get (state, BATTLE_STEP);
  Bout bout;

  if (muster_board_holds (board, "retreat"))
    return step == STEP_RETREAT;
  if (muster_board_holds (board, "leader-test"))
    return muster_medieval_get (state, BATTLE_LEADER_DUE) &&
           muster_medieval_get_victim (state).fighter.type != NULL;
  if (muster_medieval_find_throw (board->hand->name) == STAGE_NONE)
    return muster_board_holds (board, "pass-through");

  bout = muster_medieval_read_bout (state, board->hand);
  return is_standing (state, &bout.attacker) && is_standing (state, &bout.defender) &&
         bout.attacker.side != bout.defender.side &&
         (bout.is_sequel || (bout.stage < STAGE_BATTLE_BACK && bout.attacker.fighter.type != NULL));
}

static const char *
find_awaited_action (const MusterState *state)
{
  switch (muster_medieval_get (state, BATTLE_STEP))
    {
    case STEP_LEADER:
      return "leader-test";
    case STEP_RETREAT:
      return "retreat";
    case STEP_ATTACK:
      return "attack";
    case STEP_PARTHIAN_SHOT:
      return "parthian-shot";
    case STEP_BATTLE_BACK:
      return "battle-back";
    case STEP_BONUS:
      return muster_medieval_get (state, BATTLE_STAGE) == STAGE_AMBUSH ? "bonus" : NULL;
    default:
      return NULL;
    }
}

static void
settle_hand (MusterBoard *board)
{
  const char *awaited = find_awaited_action (board->state);

  if (board->hand != NULL && !hand_fits (board))
    g_clear_pointer (&board->hand, muster_command_free);
  if (board->hand == NULL && awaited != NULL)
    board->hand = muster_command_new (awaited);
  if (muster_state_is_over (board->state) || muster_state_is_scoreboard (board->state))
    g_clear_pointer (&board->hand, muster_command_free);
}

static const char *
word_score (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  const char *name = muster_state_get_name (board->state, side);
  int banners = fields[SIDE_BANNERS];

  if (fields[SIDE_CARRIED] == MUSTER_UNKNOWN)
    return muster_board_printf (
        board, ngettext ("%s: %d banner", "%s: %d banners", (gulong) banners), name, banners);

  return muster_board_printf (board,
                              ngettext ("%s: %d banner, and %d from the first game, make %d",
                                        "%s: %d banners, and %d from the first game, make %d",
                                        (gulong) banners),
                              name, banners, fields[SIDE_CARRIED], banners + fields[SIDE_CARRIED]);
}

static void
fill_result (MusterBoard *board)
{
  const MusterState *state = board->state;
  MusterWinner match = muster_medieval_get (state, BATTLE_MATCH_WINNER);
  MusterOffer *replay;

  muster_board_fill_result (board, "banner", word_score);
  if (muster_medieval_get (state, MUSTER_BATTLE_TURN) <= 1)
    board->panel.caption = NULL;

  if (match != MUSTER_WINNER_NONE)
    {
      MusterSubject side = match == MUSTER_WINNER_A ? MUSTER_SIDE_A : MUSTER_SIDE_B;

      muster_board_add_row (board, board->panel.rows,
                            match == MUSTER_WINNER_DRAW
                                ? _ ("Over both games, the match is drawn")
                                : muster_board_printf (board,
                                                       _ ("The match goes to the player of %s"),
                                                       muster_state_get_name (state, side)))
          ->glyph = "trophy";
      return;
    }

  replay = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_REPLAY,
                               _ ("Swap Sides and Replay"), "%s", "");
  replay->detail = _ ("The banners of both games decide the match");
}

static void
fill_panel (MusterBoard *board, const Bout *bout)
{
  if (muster_board_holds (board, "pass-through"))
    {
      muster_medieval_fill_passage (board);
      return;
    }

  if (bout->stage == STAGE_NONE || bout->is_sequel)
    muster_medieval_add_news (board);

  if (bout->stage != STAGE_NONE)
    muster_medieval_fill_bout (board, bout);
  else if (muster_board_holds (board, "leader-test"))
    muster_medieval_fill_leader_test (board);
  else if (muster_board_holds (board, "retreat"))
    muster_medieval_fill_retreat (board);
  else if (muster_medieval_get (board->state, BATTLE_STEP) == STEP_ADVANCE)
    muster_medieval_fill_advance (board);
  else
    muster_medieval_fill_turn (board);
}

void
muster_medieval_fill_board (MusterBoard *board)
{
  const MusterState *state = board->state;
  gboolean ends_turn =
      muster_state_get_phase (state) == PHASE_DRAW || muster_state_is_scoreboard (state);
  Bout bout = { STAGE_NONE };

  settle_hand (board);
  if (board->hand != NULL && muster_medieval_find_throw (board->hand->name) != STAGE_NONE)
    bout = muster_medieval_read_bout (state, board->hand);

  board->subtitle = _ (state->armies[0]->roster.list->edition->name);
  board->is_timeless = !muster_medieval_is_counted (state);
  muster_medieval_fill_side (board, MUSTER_SIDE_A, &bout);
  muster_medieval_fill_side (board, MUSTER_SIDE_B, &bout);

  if (muster_state_is_over (state))
    {
      fill_result (board);
      return;
    }

  board->next =
      muster_board_offer (board, NULL, MUSTER_OFFER_DO, ends_turn ? _ ("Next Turn") : _ ("Next"),
                          "%s", ends_turn ? "next-turn" : "next");
  if (!muster_state_is_scoreboard (state))
    fill_panel (board, &bout);
}
