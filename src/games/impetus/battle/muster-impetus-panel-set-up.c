#include "games/common/muster-play-dice.h"
#include "games/impetus/battle/muster-impetus-board.h"
#include "games/impetus/muster-impetus.h"

#include <glib/gi18n.h>

#define INITIATIVE_DICE 2

static void
add_editions (MusterBoard *board, GPtrArray *offers)
{
  const MusterRuleValues *rules = board->state->rules;
  const MusterRule *rule =
      muster_rule_book_lookup (muster_rule_values_get_book (rules), MUSTER_IMPETUS_EDITION_RULE);

  for (int i = 0; rule->choices[i].id != NULL; i++)
    muster_offer_toggle (muster_board_offer (board, offers, MUSTER_OFFER_DO, rule->choices[i].id,
                                             "rule id=%s value=%s", rule->id, rule->choices[i].id),
                         i == muster_rule_values_get (rules, rule))
        ->detail = _ (rule->choices[i].name);
}

static void
add_general_menu (MusterBoard *board,
                  GPtrArray *offers,
                  const MusterUnits *ranks,
                  MusterSubject side)
{
  MusterSubject general = muster_state_get_subject (board->state, side, SIDE_GENERAL);
  MusterOffer *menu = muster_board_add_menu (board, NULL, _ ("General"));

  menu->glyph = "general";
  menu->side = side;
  menu->figure = general != MUSTER_NOBODY ? muster_board_get_label (board, general) : NULL;
  for (guint i = 0; i < ranks->len; i++)
    if (board->state->fields[ranks->at[i]][UNIT_LEADS] && ranks->at[i] != general &&
        muster_state_is_standing (board->state, ranks->at[i]))
      muster_board_offer (board, menu->choices, MUSTER_OFFER_DO,
                          muster_state_get_name (board->state, ranks->at[i]), "general unit=%s",
                          ID (ranks->at[i]));
  if (menu->choices->len > 0)
    g_ptr_array_add (offers, menu);
}

/* Proposes each unit with the next that could stand behind it. */
static void
add_blocks (MusterBoard *board, GPtrArray *offers, MusterUnits ranks)
{
  for (guint i = 0; i < ranks.len; i++)
    for (guint j = i + 1; j < ranks.len; j++)
      {
        MusterSubject front = ranks.at[i];
        MusterSubject rear = ranks.at[j];
        gboolean is_formed = muster_impetus_get_rear (board->state, front) == rear;
        const char *label;
        MusterOffer *offer;

        if (!is_formed && !muster_impetus_can_pair (board->state, front, rear))
          continue;

        label = muster_board_printf (board, "%s + %s", muster_board_get_label (board, front),
                                     muster_board_get_label (board, rear));
        offer = is_formed ? muster_board_offer (board, offers, MUSTER_OFFER_DO, label,
                                                "unblock unit=%s", ID (front))
                          : muster_board_offer (board, offers, MUSTER_OFFER_DO, label,
                                                "block unit=%s rear=%s", ID (front), ID (rear));
        muster_offer_toggle (offer, is_formed)->glyph = "depth";
        offer->side = muster_side_of (front);
        offer->detail = muster_impetus_is_2008 (board->state) ? _ ("Large unit") : _ ("Pike block");
        if (muster_impetus_get_depth (board->state, front) == DEPTH_WARBAND)
          muster_board_consult (board, "large-warbands");
        muster_units_remove (&ranks, rear);
        break;
      }
}

/* Their list speaks of large units, so a player looks for them. */
static void
explain_schiltrons (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len && !muster_impetus_is_2008 (board->state); i++)
    if (board->state->fields[units.at[i]][UNIT_SCHILTRON])
      board->panel.caption =
          _ ("Drag the tiles into order. Schiltrons form large units only in 2008.");
}

static void
add_attacker (MusterBoard *board)
{
  MusterSubject attacker =
      muster_state_get_subject (board->state, MUSTER_THE_BATTLE, BATTLE_ATTACKER);

  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterOffer *outcome = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                                                 muster_state_get_name (board->state, side),
                                                 "attacker winner=%s", ID (side));

      outcome->side = side;
      outcome->detail = attacker == MUSTER_NOBODY ? _ ("Tap if it attacks")
                        : attacker == side
                            ? _ ("Attacks, and may move or remove one piece of terrain")
                            : _ ("Defends: lays the terrain, and deploys first");
      outcome->brief = attacker == MUSTER_NOBODY ? outcome->detail
                       : attacker == side        ? _ ("Attacks")
                                                 : _ ("Defends");
      muster_offer_toggle (outcome, attacker == side);
    }

  muster_board_consult (board, "attacker-roll");
  muster_board_add_dice_tools (board, "attacker", MUSTER_N_SIDES);
  muster_board_add_die_row (board, MUSTER_SIDE_B, 1, MUSTER_N_SIDES);
  muster_board_add_die_row (board, MUSTER_SIDE_A, 0, MUSTER_N_SIDES);
}

void
muster_impetus_fill_set_up (MusterBoard *board)
{
  MusterSubject chosen = muster_impetus_choose_unit (board);

  board->sides[0].is_arranged = board->sides[1].is_arranged = TRUE;
  if (chosen != MUSTER_NOBODY)
    {
      MusterFighter *fighter = muster_board_add_fighter (board, chosen);

      fighter->caption = muster_impetus_word_status (board, chosen);
      muster_impetus_offer_posts (board, fighter->offers, chosen);
      muster_impetus_offer_wall (board, fighter->offers, chosen);
      muster_board_add_dismissal (board, fighter->offers);
      return;
    }

  board->panel.caption = _ ("Drag the tiles into the order of the table.");
  explain_schiltrons (board);
  add_editions (board, muster_board_add_row (board, board->panel.rows, _ ("Edition"))->offers);
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      MusterUnits ranks = muster_impetus_list_ranks (board->state, side);
      MusterOfferRow *row = muster_board_add_row (board, NULL, NULL);

      row->side = side;
      row->folds = TRUE;
      add_general_menu (board, row->offers, &ranks, side);
      add_blocks (board, row->offers, ranks);
      if (row->offers->len > 0)
        g_ptr_array_add (board->panel.rows, row);
    }
  add_attacker (board);
}

/* Of the ways in which four dice fall, those that give @result to the side with @lead more. */
static int
count_ways (int lead, MusterDuelResult result)
{
  int ways = 0;

  for (int own = 1; own <= MUSTER_D6; own++)
    for (int other = 1; other <= MUSTER_D6; other++)
      ways += muster_dice_count_ways (lead + own, other, result);

  return ways;
}

void
muster_impetus_fill_initiative (MusterBoard *board)
{
  const MusterState *state = board->state;
  gboolean rolls_again = muster_board_consult (board, "initiative-ties") == 0;

  board->panel.caption = _ ("The higher total acts first");
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    {
      int bonus = muster_impetus_get_initiative_bonus (state, side);
      int lead = bonus - muster_impetus_get_initiative_bonus (state, muster_enemy_of (side));
      int throws = MUSTER_2D6_WAYS * MUSTER_2D6_WAYS -
                   (rolls_again ? count_ways (lead, MUSTER_DUEL_TIE) : 0);
      MusterFighter *fighter = muster_board_add_fighter (board, side);
      MusterOffer *outcome = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                                                 muster_state_get_name (state, side),
                                                 "initiative winner=%s next=yes", ID (side));

      fighter->dice = _ ("2d6 +");
      fighter->total = muster_board_printf (board, "%d", bonus);
      fighter->caption = muster_impetus_is_general_on_table (state, side)
                             ? _ ("general on the table")
                             : _ ("no general");
      outcome->side = side;
      outcome->detail = outcome->brief = _ ("Acts first");
      outcome->chance = (double) count_ways (lead, MUSTER_DUEL_WIN) / throws;
    }

  muster_board_consult (board, "initiative-general");
  muster_board_add_dice_tools (board, "initiative next=yes", MUSTER_N_SIDES * INITIATIVE_DICE);
  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    for (int die = 0; die < INITIATIVE_DICE; die++)
      muster_board_add_die_row (board, side,
                                (guint) (muster_side_index (side) * INITIATIVE_DICE + die),
                                MUSTER_N_SIDES * INITIATIVE_DICE);
}
