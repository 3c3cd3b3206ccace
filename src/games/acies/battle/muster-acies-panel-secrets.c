/* What is for one player's eyes: making a bid, choosing a card, and peeking. The other player is
 * first told to look away, and the last tap is always on a button that says nothing. */

#include "core/muster-text.h"
#include "games/acies/battle/muster-acies-board.h"

#include <glib/gi18n.h>

#define KEYS_IN_ROW 6
#define MOST_KEYS 36

static gboolean
is_sealed (const MusterState *state, MusterSubject side)
{
  return muster_state_get (state, side, SIDE_HAS_BID) && !muster_acies_are_bids_in (state);
}

static MusterUnits
list_face_down (const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);
  MusterUnits face_down = { 0 };

  for (guint i = 0; i < units.len; i++)
    if (muster_acies_is_on_table (state, units.at[i]) &&
        muster_state_get (state, units.at[i], UNIT_FACE_DOWN))
      muster_units_add (&face_down, units.at[i]);

  return face_down;
}

gboolean
muster_acies_has_secrets (const MusterState *state, MusterSubject side)
{
  return is_sealed (state, side) || list_face_down (state, side).len > 0;
}

static void
begin_private (MusterBoard *board, MusterSubject side)
{
  board->is_private = TRUE;
  board->panel.title =
      muster_board_printf (board, _ ("Only for %s"), muster_state_get_name (board->state, side));
}

static const char *
word_warning (MusterBoard *board, MusterSubject side)
{
  return muster_board_printf (board, _ ("The player of %s looks away first."),
                              muster_state_get_name (board->state, muster_enemy_of (side)));
}

/* Keys above the pool fill out the last row, so that all are of one size. */
static void
add_bid_keys (MusterBoard *board, MusterSubject side, int chosen, const char *too_high)
{
  int pool = muster_state_get (board->state, side, SIDE_POOL);
  MusterOfferRow *row = NULL;

  for (int ap = 0; ap < MIN ((pool / KEYS_IN_ROW + 1) * KEYS_IN_ROW, MOST_KEYS); ap++)
    {
      if (ap % KEYS_IN_ROW == 0)
        row = muster_board_add_row (board, board->panel.rows, NULL);
      row->is_die = TRUE;
      muster_offer_toggle (muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD,
                                               muster_board_printf (board, "%d", ap),
                                               "bid side=%s ap=%d", ID (side), ap),
                           ap == chosen)
          ->obstacle = ap > pool ? too_high : NULL;
    }
}

static void
fill_bid (MusterBoard *board, MusterSubject side)
{
  int pool = muster_state_get (board->state, side, SIDE_POOL);
  int chosen = muster_board_get_held_number (board, "ap", 0, pool, MUSTER_UNKNOWN);
  const char *too_high =
      muster_board_printf (board, _ ("A bid cannot be above your pool of %d AP."), pool);
  MusterOffer *tool;

  begin_private (board, side);
  if (chosen != MUSTER_UNKNOWN)
    board->panel.caption = muster_board_printf (board, _ ("Bid %d AP, and keep %d in reserve."),
                                                chosen, pool - chosen);
  else if (muster_command_get (board->hand, "ap") != NULL)
    board->panel.caption = too_high;
  else
    board->panel.caption = _ ("Choose your bid, out of the other player’s sight.");
  add_bid_keys (board, side, chosen, too_high);
  if (pool >= MOST_KEYS)
    muster_board_offer (board, muster_board_add_row (board, board->panel.rows, NULL)->offers,
                        MUSTER_OFFER_ASK, _ ("Bid More…"), "bid side=%s", ID (side));

  tool = muster_board_offer (board, board->panel.tools,
                             chosen != MUSTER_UNKNOWN ? MUSTER_OFFER_DO : MUSTER_OFFER_HOLD,
                             _ ("Seal"), "%s", muster_board_amend_hand (board, "side", ID (side)));
  tool->glyph = "lock";
  tool->flags = chosen != MUSTER_UNKNOWN ? MUSTER_OFFER_SUGGESTED : 0;
  tool->obstacle = chosen == MUSTER_UNKNOWN ? _ ("Choose a bid first.") : NULL;
  muster_acies_add_tool (board, _ ("Cancel"), "close");
}

static void
add_peeked_card (MusterBoard *board, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  const MusterType *type = &board->state->game->troop_types[fields[MUSTER_UNIT_TYPE] - 1];
  GString *words = g_string_new (muster_board_get_label (board, unit));
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, NULL);

  muster_text_join (words, " · ", g_quark_to_string ((GQuark) fields[MUSTER_UNIT_NAME]));
  muster_text_join (words, " · ",
                    fields[UNIT_NAMED] ? _ (type->name) : _ ("Muster has not been told"));
  if (fields[UNIT_COHESION] > 0)
    muster_text_join (words, " · ",
                      muster_board_printf (board, _ ("Cohesion %d"), fields[UNIT_COHESION]));
  for (guint field = UNIT_SCOUTS; field <= UNIT_FLANKS; field++)
    muster_text_join (words, " · ",
                      fields[field] ? _ (muster_acies_unit_fields[field].name) : NULL);
  row->text = muster_board_take (board, g_string_free (words, FALSE));
  row->glyph = fields[UNIT_NAMED] ? type->glyph : "card";
  row->side = muster_side_of (unit);
}

static void
add_lifter (MusterBoard *board, MusterSubject side, const char *label)
{
  MusterOffer *offer = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_HOLD, label,
                                           "%s", muster_board_amend_hand (board, "open", "yes"));

  offer->side = side;
  offer->detail = word_warning (board, side);
  offer->brief = _ ("For your eyes only");
}

static void
fill_peek (MusterBoard *board, MusterSubject side)
{
  MusterUnits units = list_face_down (board->state, side);

  begin_private (board, side);
  if (!muster_board_hand_says (board, "open"))
    {
      add_lifter (board, side, _ ("Show My Secrets"));
      muster_acies_add_tool (board, _ ("Cancel"), "close");
      return;
    }

  if (is_sealed (board->state, side))
    muster_board_add_row (
        board, board->panel.rows,
        muster_board_printf (board, _ ("Your sealed bid is %d AP"),
                             muster_state_get (board->state, side, SIDE_SEALED_BID)))
        ->glyph = "lock";
  for (guint i = 0; i < units.len; i++)
    add_peeked_card (board, units.at[i]);
  muster_acies_add_tool (board, _ ("Hide"), "lock");
}

/* Returns the line that plays a card or names it, without saying which. */
static const char *
spell_choice (MusterBoard *board, MusterSubject side, MusterSubject unit, Place place)
{
  if (unit != MUSTER_NOBODY)
    return muster_board_printf (board, "name unit=%s", ID (unit));

  return muster_board_printf (
      board, "play side=%s to=%s%s", ID (side),
      muster_acies_places[place + (muster_board_hand_says (board, "advances") ? N_SECTORS : 0)].id,
      muster_board_hand_says (board, "moves") ? " moves=yes" : "");
}

static void
add_deck (MusterBoard *board, MusterSubject side, const char *command, gboolean is_secret)
{
  const MusterRoster *deck = &board->state->armies[muster_side_index (side)]->roster;
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, NULL);
  int chosen = muster_board_get_held_number (board, "card", 0, MAX_CARDS, MUSTER_UNKNOWN);

  for (guint slot = 0; slot < MIN (deck->list->slots->len, MAX_CARDS); slot++)
    {
      int count = muster_acies_count_unplayed (board->state, side, slot);
      const MusterProfile *card = &deck->lines[slot].profile;
      const char *number = muster_board_printf (board, "%u", slot + 1);
      MusterOffer *offer;

      if (count == MUSTER_UNKNOWN || deck->lines[slot].count == 0)
        continue;

      offer = is_secret
                  ? muster_offer_toggle (
                        muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, card->name, "%s",
                                            muster_board_amend_hand (board, "card", number)),
                        chosen == (int) slot + 1)
                  : muster_board_offer (board, row->offers, MUSTER_OFFER_DO, card->name,
                                        "%s card=%s", command, number);
      offer->glyph = card->type->glyph;
      offer->figure = muster_board_printf (board, "×%d", count);
      offer->obstacle = muster_acies_find_obstacle (
          board, muster_board_printf (board, "%s card=%s", command, number));
    }

  if (is_secret && chosen != MUSTER_UNKNOWN)
    {
      MusterOffer *tool = muster_board_offer (board, board->panel.tools, MUSTER_OFFER_DO,
                                              _ ("Done"), "%s card=%d", command, chosen);

      tool->glyph = "check";
      tool->obstacle = muster_acies_find_obstacle (board, tool->command);
      tool->flags = MUSTER_OFFER_SUGGESTED;
    }
}

static void
add_ways_to_play (MusterBoard *board, MusterSubject side, const char *command, gboolean is_secret)
{
  MusterOffer *offer =
      muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO,
                          is_secret ? _ ("Play Face Down") : _ ("Play Unnamed"), "%s", command);

  offer->side = side;
  offer->obstacle = muster_acies_find_obstacle (board, command);
  offer->detail = is_secret ? _ ("Name it when it turns up") : _ ("Name it later");
  if (muster_state_is_stranger (board->state, side))
    {
      offer = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_ASK,
                                  _ ("Name It Now…"), "%s", command);
      offer->side = side;
      offer->obstacle = muster_acies_find_obstacle (board, command);
      offer->detail = is_secret ? word_warning (board, side) : NULL;
      offer->brief = is_secret ? _ ("For your eyes only") : NULL;
    }
}

static void
add_cavalry_moves (MusterBoard *board)
{
  static const MusterTerm moves[] = { { "advances", N_ ("Advances") },
                                      { "moves", N_ ("Moves Along Its Line") } };
  MusterOfferRow *row =
      muster_board_add_row (board, board->panel.rows, _ ("If it is cavalry that moves at once"));

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gboolean is_on = muster_board_hand_says (board, moves[i].id);

      muster_offer_toggle (
          muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ (moves[i].name), "%s",
                              muster_board_amend_hand (board, moves[i].id, is_on ? NULL : "yes")),
          is_on);
    }
}

/* No source says what one costs, so the players decide whether it is an activation. */
static void
explain_tactical_cards (MusterBoard *board, MusterSubject side)
{
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.rows, _ ("Tactical cards are not tracked. Play them on the table."));

  row->glyph = "card";
  if (muster_acies_counts_ap (board))
    muster_acies_add_deed (board, row->offers, side, DEED_ACTIVATE);
}

/* Under rule 1 even the copies that are left are a secret. */
static void
fill_choice (MusterBoard *board, MusterSubject side, MusterSubject unit, Place place)
{
  gboolean is_secret = muster_acies_plays (board->state, MUSTER_ACIES_HIDDEN_UNITS);
  gboolean has_deck = !muster_state_is_stranger (board->state, side);
  gboolean shows_deck = has_deck && (!is_secret || muster_board_hand_says (board, "open"));
  gboolean moves =
      muster_board_hand_says (board, "moves") || muster_board_hand_says (board, "advances");
  const char *command = spell_choice (board, side, unit, place);

  board->panel.title =
      unit != MUSTER_NOBODY
          ? muster_board_printf (board, _ ("Which card is %s?"),
                                 muster_board_get_label (board, unit))
          : muster_board_printf (board, _ ("Play a Card: %s"), _ (muster_acies_places[place].name));
  board->panel.caption = unit == MUSTER_NOBODY ? muster_acies_find_obstacle (board, command) : NULL;
  if (shows_deck && is_secret)
    {
      begin_private (board, side);
      if (board->panel.caption == NULL)
        board->panel.caption = _ ("Choose the card, and tap Done.");
    }
  if (shows_deck)
    add_deck (board, side, command, is_secret);
  if (unit == MUSTER_NOBODY && !(shows_deck && is_secret))
    {
      add_ways_to_play (board, side, command, is_secret && !moves);
      add_cavalry_moves (board);
    }
  if (shows_deck && unit == MUSTER_NOBODY &&
      muster_state_get (board->state, side, SIDE_TACTICAL_CARDS) > 0)
    explain_tactical_cards (board, side);
  if (has_deck && !shows_deck)
    add_lifter (board, side, _ ("Choose from My Deck"));
  if (has_deck && !shows_deck && unit != MUSTER_NOBODY)
    board->panel.caption = _ ("Choosing it shows your deck, which is still a secret.");
  muster_acies_add_tool (board, _ ("Cancel"), "close");
}

gboolean
muster_acies_fill_secret (MusterBoard *board)
{
  MusterSubject unit = muster_acies_get_held (board, "unit");
  MusterSubject side =
      unit != MUSTER_NOBODY ? muster_side_of (unit) : muster_acies_get_held (board, "side");
  const char *to = board->hand != NULL ? muster_command_get (board->hand, "to") : NULL;
  int place = to != NULL ? muster_terms_find (muster_acies_places, to) : PLACE_CENTRE;

  if (muster_board_holds (board, MUSTER_HAND_PEEK))
    fill_peek (board, side);
  else if (muster_board_holds (board, "bid") && !muster_acies_are_bids_in (board->state))
    fill_bid (board, side);
  else if (muster_board_holds (board, HAND_CHOOSE))
    fill_choice (board, side, unit, CLAMP (place, PLACE_LEFT, PLACE_RIGHT));
  else
    return FALSE;

  return TRUE;
}
