#include "games/medieval/battle/muster-medieval-board.h"

#include <glib/gi18n.h>

/* The panel between combats. */

static gboolean
is_crusade (const MusterBoard *board)
{
  return muster_medieval_get_battle_set (board->state) == MUSTER_MEDIEVAL_CRUSADES;
}

static const char *
word_briefly (const MusterBoard *board, const Party *party)
{
  return party->unit != MUSTER_NOBODY ? muster_board_get_label (board, party->unit)
                                      : _ (party->fighter.type->name);
}

static void
add_closing (MusterBoard *board)
{
  MusterSubject side = muster_medieval_get_side (board->state, BATTLE_SHOOTER);
  MusterOfferRow *row;
  Party firer;
  Party target;

  if (side == MUSTER_NOBODY)
    return;

  row = muster_board_add_row (board, board->panel.rows,
                              _ ("After all fire, each unit may close with its own target by at "
                                 "most 2 hexes, or else stays."));
  row->glyph = "missile";
  row->side = side;
  for (int shot = 0; shot < MAX_SHOTS; shot++)
    if (muster_medieval_get_shot (board->state, shot, &firer, &target))
      muster_board_offer (
          board, row->offers, MUSTER_OFFER_DO,
          /* Translators: a unit that has fired, and the target that it closes with. */
          muster_board_printf (board, _ ("%s → %s"), word_briefly (board, &firer),
                               word_briefly (board, &target)),
          "close shot=%d", shot + 1)
          ->glyph = firer.fighter.type->glyph;
  muster_board_offer (board, row->offers, MUSTER_OFFER_DO,
                      row->offers->len > 0 ? _ ("The Rest Stay") : _ ("Done"), "stay");
}

static void
add_card (MusterBoard *board, GPtrArray *offers, Card card, const char *detail)
{
  gboolean is_on = muster_medieval_get (board->state, BATTLE_CARD) == (int) card;

  muster_offer_toggle (muster_board_offer (board, offers, MUSTER_OFFER_DO,
                                           _ (muster_medieval_cards[card].name), "card kind=%s",
                                           muster_medieval_cards[is_on ? CARD_OTHER : card].id),
                       is_on)
      ->detail = detail;
}

static void
add_cards (MusterBoard *board, MusterSubject side)
{
  MusterOfferRow *row = muster_board_add_row (
      board, board->panel.rows,
      muster_board_printf (board, _ ("Card of %s"), muster_state_get_name (board->state, side)));

  row->glyph = "card";
  row->side = side;
  add_card (board, row->offers, CARD_LEADERSHIP, _ ("It earns a token at the end of the turn"));
  if (muster_medieval_can_spend (board->state, side, 1) ||
      muster_medieval_get (board->state, BATTLE_CARD) == CARD_CONVERTED)
    add_card (board, row->offers, CARD_CONVERTED,
              _ ("A token converts the Leadership card, which then earns none"));
  add_card (board, row->offers, CARD_FIRE_AND_CLOSE,
            _ ("Up to 4 missile units fire with another die, and may then close"));
}

static void
add_draw (MusterBoard *board, MusterSubject side)
{
  MusterSubject ambusher = muster_medieval_get_side (board->state, BATTLE_DRAWS_FIRST);

  if (ambusher != MUSTER_NOBODY)
    muster_board_add_row (board, board->panel.rows,
                          muster_board_printf (board, _ ("First to draw, after the Ambush: %s"),
                                               muster_state_get_name (board->state, ambusher)))
        ->glyph = "card";
  if (muster_medieval_get (board->state, BATTLE_CARD) == CARD_LEADERSHIP)
    muster_board_add_row (board, board->panel.rows,
                          muster_board_printf (board, _ ("A token comes to %s when the turn ends"),
                                               muster_state_get_name (board->state, side)))
        ->glyph = "token";
}

static void
add_tracking (MusterBoard *board)
{
  GPtrArray *offers = muster_board_add_row (board, board->panel.rows, NULL)->offers;
  gboolean is_on = muster_medieval_get (board->state, BATTLE_TRACKING);

  muster_offer_toggle (muster_board_offer (board, offers, MUSTER_OFFER_DO, _ ("Track Blocks"),
                                           "set tracking=%s", is_on ? "no" : "yes"),
                       is_on)
      ->detail = _ ("Show each unit, with its blocks and its leader");
}

static void
add_more (MusterBoard *board, MusterSubject side)
{
  MusterOffer *menu = muster_board_add_menu (board, board->panel.tools, _ ("More"));
  GPtrArray *choices = menu->choices;
  const MusterTerm *procedures = muster_medieval_procedures;

  menu->glyph = "more";
  if (is_crusade (board))
    muster_board_offer (board, choices, MUSTER_OFFER_HOLD, _ ("Cavalry Pass Through Foot"),
                        "pass-through");
  for (guint i = 0; procedures[i].id != NULL && (i == PROCEDURE_ARMY_ACTION || is_crusade (board));
       i++)
    muster_board_offer (board, choices, MUSTER_OFFER_ASK,
                        muster_board_printf (board, "%s…", _ (procedures[i].name)),
                        "procedure kind=%s side=%s", procedures[i].id, ID (side));
  for (MusterSubject each = MUSTER_SIDE_B; each >= MUSTER_SIDE_A; each--)
    muster_medieval_list_side_offers (
        board, each,
        muster_board_add_menu (board, choices, muster_state_get_name (board->state, each))
            ->choices);
}

void
muster_medieval_fill_turn (MusterBoard *board)
{
  const MusterState *state = board->state;
  MusterSubject side = muster_medieval_get_active (state);
  MusterOffer *end;

  board->panel.title = _ ("Who Attacks?");
  board->panel.caption = _ ("Tap the attacker, of either side, and then its target.");
  add_closing (board);
  if (board->is_timeless)
    return;

  add_cards (board, side);
  add_draw (board, side);
  if (state->n_units[0] + state->n_units[1] > 0)
    add_tracking (board);

  /* As tools they stay in view, however many rows there are. */
  end = muster_board_offer (board, board->panel.tools, MUSTER_OFFER_DO, _ ("End the Turn"),
                            "next-turn");
  end->detail = _ ("Draw, take any token earned, and pass play to the other side");
  end->glyph = "check";
  add_more (board, side);
}

static Party
read_foot (const MusterBoard *board)
{
  MusterSubject side = muster_board_get_held (board, "pass-through", "side");
  MusterSubject unit = muster_board_get_held (board, "pass-through", "unit");
  const char *id = muster_command_get (board->hand, "type");
  int type = 0;

  if (side < MUSTER_SIDE_A || unit >= MUSTER_SIDE_A ||
      (id != NULL && !muster_param_parse (&(MusterParam){ .kind = MUSTER_PARAM_TYPE },
                                          board->state->game, id, &type, NULL)))
    return (Party){ MUSTER_SIDE_A, MUSTER_NOBODY };

  return muster_medieval_new_party (board->state, side, unit,
                                    muster_medieval_type_from_value (type));
}

void
muster_medieval_fill_passage (MusterBoard *board)
{
  Party foot = read_foot (board);
  MusterMedievalThrow throw = { muster_board_consult (board, "pass-through-dice") };

  board->panel.title = _ ("Cavalry Pass Through Foot");
  board->panel.caption =
      _ ("Tap the one adjacent friendly foot unit. It then neither moves nor fights.");
  if (foot.fighter.type != NULL)
    {
      board->panel.caption = _ ("The foot then neither moves nor fights");
      muster_medieval_add_fighter (board, &foot, _ ("passed through"));
      throw.hits[muster_medieval_get_traits (foot.fighter.type)->colour] = TRUE;
      muster_medieval_fill_tray (board, &throw);
      board->panel.tray.note = _ ("Mid-Eastern foot lose a block on their own colour");
    }
  /* Translators: a verb. */
  muster_board_offer_to_put_down (board, board->panel.tools, _ ("Clear"))->glyph = "close";
}
