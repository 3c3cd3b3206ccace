#include "core/muster-text.h"
#include "games/medieval/battle/muster-medieval-board.h"

#include <glib/gi18n.h>

#define MOST_BLOCKED_OFFERED 4

static const char *
word_throw (MusterBoard *board, const Party *victim)
{
  int hits = muster_medieval_get (board->state, BATTLE_HITS);
  int ignored = muster_medieval_get (board->state, BATTLE_IGNORED);
  const char *name = _ (victim->fighter.type->name);
  GString *words = g_string_new (NULL);

  if (hits == 0)
    g_string_printf (words, _ ("%s: no hits"), name);
  else
    g_string_printf (words, ngettext ("%s: %d hit", "%s: %d hits", (gulong) hits), name, hits);
  if (ignored > 0)
    muster_text_join (
        words, " · ",
        muster_board_printf (
            board, ngettext ("%d sword ignored", "%d swords ignored", (gulong) ignored), ignored));
  if (muster_medieval_is_gone (board->state, victim->side))
    muster_text_join (words, " · ", _ ("destroyed"));

  return muster_board_take (board, g_string_free (words, FALSE));
}

/* Of a unit that is known only by its type, Muster knows neither the blocks nor the leader. */
static void
add_afterthoughts (MusterBoard *board, GPtrArray *offers, const Party *victim)
{
  const MusterState *state = board->state;
  gboolean is_due = muster_medieval_get (state, BATTLE_LEADER_DUE);

  if (victim->unit != MUSTER_NOBODY)
    return;

  if (victim->loss > 0 && (is_due || muster_medieval_get (state, BATTLE_HITS) > 0) &&
      !muster_medieval_is_gone (state, victim->side))
    {
      MusterOffer *offer =
          muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Destroyed"), "destroyed");

      offer->detail = _ ("That was its last block");
      offer->glyph = "banner";
      offer->flags = MUSTER_OFFER_SUGGESTED;
    }
  if (is_due && !muster_board_holds (board, "leader-test") &&
      muster_medieval_has_leaders (state, victim->side))
    muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Leader?"), "leader-test")->detail =
        _ ("The unit had a leader attached, who is at risk");
}

static void
add_advance_news (MusterBoard *board)
{
  const MusterState *state = board->state;
  Party winner = muster_medieval_get_party (state, muster_medieval_get_advancer (state));
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.news,
      muster_board_printf (board, _ ("%s: an advance"), _ (winner.fighter.type->name)));

  row->glyph = "move";
  row->side = winner.side;
  if (board->hand == NULL && muster_medieval_has_bonus (state, winner.side))
    muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Bonus Combat"), "bonus");
  if (!muster_board_holds (board, "ambush"))
    muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Ambush"), "ambush")->detail =
        _ ("The enemy plays the Ambush card");
}

/* Says why a step is missing, or comes when it does. */
static void
mark_missing_steps (MusterBoard *board, const Party *victim)
{
  const MusterState *state = board->state;
  Stage stage = muster_medieval_get (state, BATTLE_STAGE);
  gboolean is_gone = muster_medieval_is_gone (state, victim->side);

  if (muster_medieval_get (state, BATTLE_EVADED) && stage != STAGE_PARTHIAN_SHOT && !is_gone)
    muster_board_consult (board, "evader-battles-back");
  if ((stage == STAGE_BATTLE_BACK || stage == STAGE_AMBUSH) &&
      (is_gone || muster_medieval_get (state, BATTLE_RETREATED)))
    muster_board_consult (board, "defender-advances");
  if (muster_medieval_get (state, BATTLE_LEADER_DUE) &&
      victim->fighter.leader == MUSTER_MEDIEVAL_LEADER_ATTACHED &&
      muster_medieval_find_step_after_leader (state) == STEP_RETREAT)
    muster_board_consult (board, "leader-before-flags");
  if (stage == STAGE_BONUS && muster_medieval_get (state, BATTLE_AMBUSHED) && !is_gone &&
      muster_medieval_get (state, BATTLE_STEP) == STEP_NONE)
    muster_board_add_row (board, board->panel.rows, _ ("The ambusher may not battle back."))
        ->glyph = "card";
}

void
muster_medieval_add_news (MusterBoard *board)
{
  const MusterState *state = board->state;
  Party victim = muster_medieval_get_victim (state);
  g_autoptr (GArray) faces =
      muster_medieval_parse_faces (muster_state_get_text (state, MUSTER_THE_BATTLE, BATTLE_FACES));
  MusterOfferRow *row;

  if (victim.fighter.type == NULL)
    return;
  if (muster_medieval_get (state, BATTLE_STAGE) == STAGE_ADVANCED &&
      muster_medieval_get (state, BATTLE_STEP) == STEP_BONUS)
    add_advance_news (board);
  if (faces == NULL || faces->len == 0)
    return;

  row = muster_board_add_row (board, board->panel.news, word_throw (board, &victim));
  for (guint i = 0; i < faces->len; i++)
    g_ptr_array_add (row->faces,
                     (gpointer) muster_medieval_face_glyphs[g_array_index (faces, int, i)]);
  add_afterthoughts (board, row->offers, &victim);
  mark_missing_steps (board, &victim);
}

static double
find_chance_of_loss (LeaderRisk risk)
{
  MusterMedievalThrow throw = { .hits[MUSTER_MEDIEVAL_HELMET] = TRUE };
  g_autofree double *chances = muster_medieval_dup_chances (&throw, risk.dice);
  double chance = 0;

  for (int helmets = risk.helmets; helmets <= risk.dice; helmets++)
    chance += chances[helmets];

  return chance;
}

void
muster_medieval_fill_leader_test (MusterBoard *board)
{
  MusterGrounds grounds = { board->state->rules };
  Party victim = muster_medieval_get_victim (board->state);
  LeaderRisk risk = muster_medieval_find_leader_risk (
      &grounds, muster_medieval_is_gone (board->state, victim.side));
  GPtrArray *outcomes = board->panel.outcomes;
  MusterOffer *safe = muster_board_offer (board, outcomes, MUSTER_OFFER_DO,
                                          _ ("The Leader Is Safe"), "leader-test result=safe");
  MusterOffer *lost = muster_board_offer (board, outcomes, MUSTER_OFFER_DO,
                                          _ ("The Leader Is Lost"), "leader-test result=lost");

  board->panel.title = _ ("Leader at Risk");
  board->panel.caption =
      muster_board_printf (board,
                           /* Translators: %s is the unit that he is with. */
                           ngettext ("%s: throw %d die for the leader.",
                                     "%s: throw %d dice for the leader.", (gulong) risk.dice),
                           muster_medieval_get_party_name (board->state, &victim), risk.dice);
  safe->side = victim.side;
  lost->side = muster_enemy_of (victim.side);
  lost->detail = muster_board_printf (
      board, ngettext ("On %d helmet", "On %d helmets", (gulong) risk.helmets), risk.helmets);

  muster_medieval_show_grounds (board, &grounds);
  if (muster_medieval_consult_die (board))
    {
      lost->chance = find_chance_of_loss (risk);
      safe->chance = 1 - lost->chance;
      muster_medieval_add_roll (board);
    }
  muster_medieval_add_skip (board);
}

static void
add_blocked (MusterBoard *board, GPtrArray *offers, int longest)
{
  int blocked = muster_board_get_held_number (board, "blocked", 0, MAX_FIGURE, 0);
  MusterOffer *menu = muster_board_add_menu (board, offers, _ ("Blocked"));

  menu->detail = _ ("Hexes that cannot be retreated");
  menu->figure = blocked > 0 ? muster_board_printf (board, "%d", blocked) : NULL;
  for (int hexes = 1; hexes <= MIN (longest, MOST_BLOCKED_OFFERED); hexes++)
    muster_offer_toggle (
        muster_board_offer (
            board, menu->choices, MUSTER_OFFER_HOLD,
            muster_board_printf (board, ngettext ("%d Hex Short", "%d Hexes Short", (gulong) hexes),
                                 hexes),
            "%s",
            muster_board_amend_hand (board, "blocked",
                                     hexes == blocked ? NULL
                                                      : muster_board_printf (board, "%d", hexes))),
        hexes == blocked);
}

static void
add_retreat (MusterBoard *board, const Party *victim, int ignored, int pace)
{
  int flags = muster_medieval_get (board->state, BATTLE_FLAGS) - ignored;
  int hexes = pace != MUSTER_UNKNOWN ? flags * pace : 0;
  int blocked = MIN (muster_board_get_held_number (board, "blocked", 0, MAX_FIGURE, 0), hexes);
  int loss = blocked > 0 ? blocked * muster_board_consult (board, "blocked-hex-cost") : 0;
  GString *detail = g_string_new (NULL);
  MusterOffer *offer = muster_board_offer (
      board, board->panel.outcomes, MUSTER_OFFER_DO, _ ("Holds Its Hex"), "%s",
      muster_board_rewrite_hand (
          board, NULL, "ignore", muster_board_printf (board, "%d", ignored), "blocked",
          blocked > 0 ? muster_board_printf (board, "%d", blocked) : NULL, NULL));

  if (flags > 0 && pace == MUSTER_UNKNOWN)
    offer->label = _ ("Retreats");
  else if (hexes > blocked)
    offer->label = muster_board_printf (
        board, ngettext ("Retreats %d Hex", "Retreats %d Hexes", (gulong) (hexes - blocked)),
        hexes - blocked);
  else if (blocked > 0)
    offer->label = _ ("Cannot Retreat");

  if (ignored > 0)
    g_string_printf (detail, ngettext ("Ignores %d flag", "Ignores %d flags", (gulong) ignored),
                     ignored);
  if (loss > 0)
    muster_text_join (
        detail, " · ",
        muster_board_printf (board, ngettext ("Loses %d block", "Loses %d blocks", (gulong) loss),
                             loss));
  offer->detail = muster_board_take (board, g_string_free (detail, detail->len == 0));
  offer->side = victim->side;
}

void
muster_medieval_fill_retreat (MusterBoard *board)
{
  const MusterState *state = board->state;
  MusterGrounds grounds = { state->rules };
  Party victim = muster_medieval_get_victim (state);
  int flags = muster_medieval_get (state, BATTLE_FLAGS);
  gboolean has_action = muster_board_get_held_number (board, "action", 0, MAX_FIGURE, 0) > 0;
  int pace = muster_medieval_consult_cell (&grounds, victim.fighter.type, "retreat");
  GPtrArray *offers;
  int steadiness;
  int most;

  muster_medieval_read_defender (state, board->hand, &victim);
  most = steadiness = MIN (muster_medieval_count_steadiness (&grounds, &victim.fighter), flags);
  if (has_action)
    most = MIN (steadiness + muster_grounds_consult (&grounds, "action-flags"), flags);

  board->panel.title = _ ("Retreat");
  board->panel.caption = _ ("Tick whatever lets the unit ignore a flag");
  offers = muster_medieval_add_fighter (
               board, &victim,
               muster_board_printf (board, ngettext ("%d flag", "%d flags", (gulong) flags), flags))
               ->offers;
  muster_medieval_add_defence (board, offers, &victim);
  if (has_action ||
      (steadiness < flags &&
       muster_medieval_can_spend (state, victim.side,
                                  muster_rule_values_lookup (state->rules, "action-cost"))))
    muster_medieval_add_tick (board, offers, _ ("Token"), "action", has_action)->detail =
        _ ("A battlefield action, to ignore a flag");
  if (pace != MUSTER_UNKNOWN && pace > 0)
    add_blocked (board, offers, flags * pace);

  /* A token is not spent on a flag that is then obeyed. */
  for (int ignored = most; ignored >= (has_action ? most : 0); ignored--)
    add_retreat (board, &victim, ignored, pace);
  muster_medieval_show_grounds (board, &grounds);
  muster_medieval_add_skip (board);
}

void
muster_medieval_fill_advance (MusterBoard *board)
{
  const MusterState *state = board->state;
  Party winner =
      muster_medieval_get_party (state, muster_medieval_get_side (state, BATTLE_STRIKER));
  gboolean has_bonus = muster_medieval_has_bonus (state, winner.side);
  gboolean goes_on = has_bonus && muster_medieval_get_traits (winner.fighter.type)->is_mounted;
  MusterOffer *offer;

  board->panel.title = _ ("The Hex Is Empty");
  board->panel.caption = muster_board_printf (
      board,
      goes_on ? _ ("%s: the winner may advance into the hex, and then one hex more.")
              : _ ("%s: the winner may advance into the hex."),
      muster_medieval_get_party_name (state, &winner));
  if (muster_medieval_get (state, BATTLE_BONUS_SPENT))
    muster_board_consult (board, "one-bonus-combat");

  if (has_bonus)
    {
      offer = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                                  _ ("Advance and Fight On"), "advance");
      offer->detail = _ ("A bonus combat");
      offer->then = "bonus";
      offer->side = winner.side;
    }
  muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, C_ ("verb", "Advance"),
                      "advance")
      ->side = winner.side;
  muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, _ ("Stay"), "skip");
}
