/* Each side's ledger, and the cards on the table. */

#include "core/muster-text.h"
#include "games/acies/battle/muster-acies-board.h"

#include <glib/gi18n.h>

static MusterScore *
add_figure (MusterBoard *board, MusterSubject side, const char *label, guint field)
{
  MusterScore *score = muster_board_add_score (board, side, label);

  score->value = muster_state_get (board->state, side, field);

  return score;
}

static void
add_ledger (MusterBoard *board, MusterSubject side)
{
  const int *fields = board->state->fields[side];
  gboolean has_bids = muster_acies_plays (board->state, MUSTER_ACIES_BATTLE_PLAN);

  if (fields[SIDE_BID] == MUSTER_UNKNOWN)
    /* Translators: a side’s stock of action points. */
    add_figure (board, side, _ ("Pool"), SIDE_POOL)->is_minor = !has_bids;
  if (has_bids && fields[SIDE_BID] == MUSTER_UNKNOWN)
    {
      MusterScore *bid = add_figure (board, side, C_ ("noun", "Bid"), SIDE_BID);

      bid->caption = fields[SIDE_HAS_BID] ? _ ("sealed") : NULL;
      return;
    }

  if (has_bids)
    {
      MusterScore *bid;

      add_figure (board, side, _ ("Reserve"), SIDE_RESERVE)->short_label =
          C_ ("reserve, in a few letters", "Res.");
      bid = add_figure (board, side, C_ ("noun", "Bid"), SIDE_BID);
      bid->is_minor = TRUE;
      if (fields[SIDE_EARNED] > 0)
        bid->caption = muster_board_printf (
            board, ngettext ("+%d earned", "+%d earned", (gulong) fields[SIDE_EARNED]),
            fields[SIDE_EARNED]);
    }
  add_figure (board, side, _ ("Spent"), SIDE_SPENT)->is_minor = TRUE;
  add_figure (board, side, _ ("AP left"), SIDE_LEFT)->short_label = "AP";
}

static void
add_flanking (MusterBoard *board, MusterSubject side)
{
  MusterScore *score = add_figure (board, side, _ ("Flanking"), SIDE_FLANKING);

  score->is_stepped = !muster_state_is_over (board->state);
  if (!score->is_stepped)
    return;

  score->short_label = "";
  score->glyph = "flank";
  if (score->value > 0)
    score->less =
        muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Take a Flanking Point Back"),
                            "flanking side=%s count=-1", ID (side));
  if (score->value < MAX_FLANKING)
    score->more = muster_board_offer (board, NULL, MUSTER_OFFER_DO, _ ("Add a Flanking Point"),
                                      "flanking side=%s", ID (side));
}

static const char *
word_side (MusterBoard *board, MusterSubject side)
{
  int stars = muster_state_get (board->state, side, SIDE_STARS);
  GString *words = g_string_new (NULL);

  if (side == muster_acies_get_active (board->state) && !muster_state_is_over (board->state))
    g_string_append (words, _ ("Has the initiative"));
  if (side == muster_state_get_subject (board->state, MUSTER_THE_BATTLE, BATTLE_INTERRUPTER))
    g_string_append (words, _ ("Takes over after this action"));
  if (muster_acies_plays (board->state, MUSTER_ACIES_GENERAL_IN_CHIEF))
    muster_text_join (
        words, " · ",
        muster_board_printf (board, ngettext ("%d star", "%d stars", (gulong) stars), stars));

  return muster_board_take (board, g_string_free (words, words->len == 0));
}

void
muster_acies_list_side_offers (MusterBoard *board, MusterSubject side, GPtrArray *offers)
{
  if (muster_acies_has_secrets (board->state, side))
    muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Peek…"), MUSTER_HAND_PEEK " side=%s",
                        ID (side));
  muster_board_offer_by_hand (board, offers, side);
  muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Reserve Pile Is Empty"),
                      "exhausted side=%s", ID (side));
}

void
muster_acies_fill_side (MusterBoard *board, MusterSubject side)
{
  MusterBoardSide *shown = &board->sides[muster_side_index (side)];

  shown->subtitle = word_side (board, side);
  if (muster_acies_plays (board->state, MUSTER_ACIES_ACTIVATION_POINTS) &&
      !muster_state_is_over (board->state))
    add_ledger (board, side);
  add_flanking (board, side);
}

/* A card of the side that acts is chosen. An enemy is then its target or, with none chosen, may
 * answer. */
static const char *
find_tap (MusterBoard *board, MusterSubject unit)
{
  MusterSubject held = muster_acies_get_held (board, "unit");
  MusterSubject active = muster_acies_get_active (board->state);

  if (held == unit)
    return "";
  if (held != MUSTER_NOBODY && muster_side_of (held) != muster_side_of (unit) &&
      active != muster_side_of (unit))
    return muster_board_printf (board, HAND_ATTACK " unit=%s target=%s", ID (held), ID (unit));

  return muster_board_printf (board, HAND_UNIT " unit=%s", ID (unit));
}

static gboolean
may_act (const MusterState *state)
{
  return ACTING_PHASES & IN_PHASE (muster_state_get_phase (state)) && !muster_state_is_over (state);
}

static void
describe_tile (MusterBoard *board, MusterTile *tile, const char *place)
{
  GString *words = g_string_new (muster_state_get_name (board->state, tile->unit));

  muster_text_join (words, " · ",
                    muster_state_get_name (board->state, muster_side_of (tile->unit)));
  muster_text_join (words, " · ", place);
  muster_text_join (words, " · ",
                    tile->max_hits > 0 ? muster_board_printf (board, _ ("Hits: %d of %d"),
                                                              tile->hits, tile->max_hits)
                                       : muster_board_printf (board, _ ("Hits: %d"), tile->hits));
  muster_text_join (words, " · ", tile->is_spent ? _ ("Has acted") : NULL);
  muster_board_describe_tile (board, tile, words);
}

static void
add_tile (MusterBoard *board, MusterTileGroup *group, MusterSubject unit)
{
  const int *fields = board->state->fields[unit];
  MusterTile *tile = muster_board_add_tile (board, group, unit);

  tile->max_hits = muster_state_is_covered (board->state, unit) ? 0 : fields[UNIT_COHESION];
  tile->is_spent = fields[UNIT_ACTED];
  tile->is_selected = unit == muster_acies_get_held (board, "unit") ||
                      unit == muster_acies_get_held (board, "target");
  if (fields[UNIT_FACE_DOWN])
    tile->name = _ ("Face down");
  if (fields[UNIT_ACTED])
    tile->figure = "✓";
  if (fields[UNIT_ON_FLANK])
    muster_board_add_tag (board, tile, "flank", _ ("Flank"));
  if (may_act (board->state))
    tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, tile->label, "%s",
                                    find_tap (board, unit));
  if (tile->max_hits > 0 && tile->hits + 1 >= tile->max_hits)
    muster_board_consult (board, "cohesion-breaks");
  describe_tile (board, tile, group->title);
}

/* The unit that a tap on a place would move, or MUSTER_NOBODY. */
static MusterSubject
find_mover (const MusterBoard *board)
{
  MusterSubject held = muster_acies_get_held (board, "unit");

  return muster_board_holds (board, HAND_UNIT) &&
                 muster_acies_get_active (board->state) != muster_enemy_of (held)
             ? held
             : MUSTER_NOBODY;
}

/* Side A's line is at the foot of the screen. */
static const char *
find_arrow (const MusterState *state, MusterSubject unit, Place to)
{
  Place from = muster_state_get (state, unit, UNIT_PLACE);

  if (from % N_SECTORS != to % N_SECTORS)
    return to % N_SECTORS < from % N_SECTORS ? "left" : "right";

  return muster_acies_is_middle (to) == (muster_side_of (unit) == MUSTER_SIDE_A) ? "move"
                                                                                 : "break-off";
}

static MusterOffer *
offer_move (MusterBoard *board, MusterSubject unit, Place place)
{
  const MusterState *state = board->state;
  gboolean goes_on = muster_acies_get (state, BATTLE_OPENING) == OPENING_STRUCK &&
                     muster_acies_get (state, BATTLE_ACTOR) == unit + 1;
  MusterOffer *offer = muster_board_offer (
      board, NULL, MUSTER_OFFER_DO,
      muster_board_printf (board, _ ("Move: %s"), _ (muster_acies_places[place].name)),
      "%s unit=%s to=%s", goes_on ? "move-on" : "move", ID (unit), muster_acies_places[place].id);

  offer->glyph = find_arrow (state, unit, place);
  return muster_acies_price (
      board, offer, muster_acies_get_price (state, goes_on ? DEED_MOVE_ON : DEED_MOVE, FALSE),
      offer->command);
}

static MusterOffer *
offer_play (MusterBoard *board, MusterSubject side, Place place)
{
  MusterOffer *offer = muster_board_offer (
      board, NULL, MUSTER_OFFER_HOLD,
      muster_board_printf (board, _ ("Play a Card: %s"), _ (muster_acies_places[place].name)),
      HAND_CHOOSE " side=%s to=%s", ID (side), muster_acies_places[place].id);

  offer->glyph = "plus";
  if (muster_acies_counts_ap (board) && muster_state_get_phase (board->state) == PHASE_MANOEUVRE &&
      muster_state_holds (board->state, "play-cost"))
    muster_board_consult (board, "manoeuvre-cost");

  return muster_acies_price (board, offer, muster_acies_get_price (board->state, DEED_PLAY, FALSE),
                             muster_board_printf (board, "play side=%s", ID (side)));
}

static void
add_place (MusterBoard *board, MusterSubject side, Place place)
{
  const MusterState *state = board->state;
  MusterTileGroup *group =
      muster_board_add_group (board, side, _ (muster_acies_places[place].name));
  MusterUnits units = muster_state_list_units (state, side);
  MusterSubject mover = find_mover (board);

  group->sector = place % N_SECTORS;
  group->is_forward = muster_acies_is_middle (place);
  for (guint i = 0; i < units.len; i++)
    if (muster_state_is_standing (state, units.at[i]) &&
        muster_state_get (state, units.at[i], UNIT_PLACE) == (int) place)
      add_tile (board, group, units.at[i]);

  if (!may_act (state) || muster_acies_get_active (state) == muster_enemy_of (side))
    return;
  if (mover != MUSTER_NOBODY && muster_side_of (mover) == side &&
      muster_state_get (state, mover, UNIT_PLACE) != (int) place)
    group->offer = offer_move (board, mover, place);
  else if (board->hand == NULL && !group->is_forward)
    group->offer = offer_play (board, side, place);
  if (group->offer != NULL)
    group->offer->side = side;
}

static void
ask_for_name (MusterBoard *board, MusterSubject unit)
{
  MusterOfferRow *row = muster_board_add_notice (
      board, unit, "card",
      muster_board_printf (board, _ ("Which card is %s?"), muster_board_get_label (board, unit)));

  if (muster_state_is_stranger (board->state, unit))
    muster_board_offer (board, row->offers, MUSTER_OFFER_ASK, _ ("Name It…"), "name unit=%s",
                        ID (unit));
  else
    muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD, _ ("Name It…"),
                        HAND_CHOOSE " unit=%s", ID (unit));
}

void
muster_acies_fill_field (MusterBoard *board)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  for (Place place = PLACE_LEFT; place < PLACE_HAND; place++)
    {
      if (!muster_acies_is_middle (place))
        g_ptr_array_add (board->sectors, (gpointer) _ (muster_acies_places[place].name));
      add_place (board, MUSTER_SIDE_A, place);
      add_place (board, MUSTER_SIDE_B, place);
    }

  for (guint i = 0; i < units.len && !muster_state_is_over (board->state); i++)
    if (muster_acies_is_on_table (board->state, units.at[i]) &&
        !muster_state_get (board->state, units.at[i], UNIT_FACE_DOWN) &&
        !muster_state_get (board->state, units.at[i], UNIT_NAMED))
      ask_for_name (board, units.at[i]);
}

void
muster_acies_list_unit_offers (MusterBoard *board, MusterSubject unit, GPtrArray *offers)
{
  const int *fields = board->state->fields[unit];

  if (fields[UNIT_FACE_DOWN])
    {
      muster_board_offer (board, offers, MUSTER_OFFER_HOLD, _ ("Peek…"),
                          MUSTER_HAND_PEEK " side=%s", ID (muster_side_of (unit)));
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Turn Face Up"), "turn-up unit=%s",
                          ID (unit));
    }
  muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Take a Hit"), "hit unit=%s", ID (unit));
  if (fields[MUSTER_UNIT_HITS] > 0)
    muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Take a Hit Back"), "heal unit=%s",
                        ID (unit));
  muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Remove as Lost"), "remove unit=%s",
                      ID (unit));
  muster_board_offer_by_hand (board, offers, unit);
}
