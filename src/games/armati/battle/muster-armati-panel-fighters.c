#include "games/armati/battle/muster-armati-melee-hand.h"

#include <glib/gi18n.h>

static void
add_flankings (MusterBoard *board, const Fight *fight, MusterSubject unit, GPtrArray *offers)
{
  MusterUnits opponents = muster_state_list_opponents (fight->state, unit);

  for (guint i = 0; i < opponents.len; i++)
    {
      MusterSubject enemy = opponents.at[i];
      const MusterSubject flankers[] = { enemy, unit };

      for (guint j = 0; j < G_N_ELEMENTS (flankers); j++)
        {
          gboolean is_on = muster_state_flanks (fight->state, flankers[j], flankers[1 - j]);
          const char *label =
              muster_board_printf (board, j == 0 ? _ ("Flanked by %s") : _ ("On the Flank of %s"),
                                   muster_state_get_name (board->state, enemy));

          muster_offer_toggle (
              muster_board_offer (
                  board, offers, MUSTER_OFFER_HOLD, label, "%s",
                  muster_armati_word_fight_with (board, fight, unit, enemy,
                                                 is_on ? CONTACT_FRONT
                                                       : muster_contact_flanking_by (flankers[j]))),
              is_on);
        }
    }
}

static void
add_face (MusterBoard *board,
          const Fight *fight,
          MusterFighter *fighter,
          const Strength *strength,
          const char *hand)
{
  MusterSubject unit = fighter->subject;
  const MusterTerm *faces = muster_armati_unit_fields[UNIT_FV_USED].choices;
  MusterOffer *menu =
      muster_board_add_menu (board, fighter->offers, _ (faces[strength->face].name));
  MusterOffer *by_hand;

  menu->figure = muster_board_word_figure (board, strength->fv, FALSE);
  add_flankings (board, fight, unit, menu->choices);
  muster_armati_add_mark (board, menu->choices, unit, UNIT_IN_TERRAIN,
                          board->state->fields[unit][UNIT_IN_TERRAIN])
      ->then = hand;

  by_hand = muster_board_add_menu (board, menu->choices, _ ("FV to Use"));
  for (int face = 0; faces[face].id != NULL; face++)
    muster_offer_toggle (muster_board_offer (board, by_hand->choices, MUSTER_OFFER_DO,
                                             _ (faces[face].name), "set unit=%s fv_used=%s",
                                             ID (unit), faces[face].id),
                         face == board->state->fields[unit][UNIT_FV_USED])
        ->then = hand;
  muster_board_offer_by_hand (board, menu->choices, unit)->then = hand;
}

/* A tap takes a modifier away, or else opens the figures that it follows from. */
static void
add_modifier (MusterBoard *board,
              MusterFighter *fighter,
              const Modifier *modifier,
              const char *hand)
{
  const char *unit = ID (fighter->subject);
  MusterOffer *chip;

  if (modifier->mark != NULL)
    chip = muster_offer_toggle (muster_board_offer (board, fighter->offers, MUSTER_OFFER_DO, NULL,
                                                    "mark unit=%s %s=no", unit, modifier->mark),
                                TRUE);
  else if (modifier->rule_id == NULL)
    chip = muster_board_offer (board, fighter->offers, MUSTER_OFFER_ASK, NULL,
                               "modifier unit=%s value=%d", unit, modifier->value);
  else
    chip = muster_board_offer (board, fighter->offers, MUSTER_OFFER_ASK, NULL,
                               "rule id=%s value=%d", modifier->rule_id, modifier->value);

  chip->label = _ (modifier->name);
  chip->glyph = modifier->glyph;
  chip->figure = muster_board_word_figure (board, modifier->value, TRUE);
  chip->then = hand;
  if (modifier->rule_id != NULL)
    chip->flags |= muster_board_get_mark (board, modifier->rule_id);
}

/* Once it is formed, it stands among the modifiers. */
static void
add_unformed_wall (MusterBoard *board, MusterFighter *fighter, const char *hand)
{
  MusterOffer *offer = NULL;

  if (!board->state->fields[fighter->subject][UNIT_SHIELD_WALL])
    offer = muster_armati_add_listed_wall (board, fighter->subject, fighter->offers);
  if (offer != NULL)
    offer->then = hand;
}

static gboolean
has_mark (const Strength *strength, const char *mark)
{
  for (guint i = 0; i < strength->n_modifiers; i++)
    if (g_strcmp0 (strength->modifiers[i].mark, mark) == 0)
      return TRUE;

  return FALSE;
}

static void
add_ticks (MusterBoard *board, MusterFighter *fighter, const Strength *strength, const char *hand)
{
  const MusterState *state = board->state;
  MusterSubject unit = fighter->subject;
  gboolean is_infantry = muster_armati_is_infantry (state, unit);
  const struct
  {
    guint field;
    gboolean is_offered;
  } ticks[] = {
    { UNIT_DEFENDING, is_infantry },
    { UNIT_UNDRESSED, state->fields[MUSTER_THE_BATTLE][BATTLE_COMPLEX_MOVES] },
    { UNIT_DEPTH, is_infantry },
    { UNIT_SHIELD_WALL, is_infantry && state->fields[MUSTER_THE_BATTLE][BATTLE_SHIELD_WALLS] },
    { UNIT_BESIDE_DISMOUNTED,
      is_infantry && muster_armati_has_dismounted (state, muster_side_of (unit)) },
  };
  MusterOffer *menu = muster_board_add_menu (board, fighter->offers, _ ("What Else Applies"));

  menu->glyph = "plus";
  menu->flags = MUSTER_OFFER_ICONIC;
  for (guint i = 0; i < G_N_ELEMENTS (ticks); i++)
    if (ticks[i].is_offered)
      muster_armati_add_mark (board, menu->choices, unit, ticks[i].field,
                              has_mark (strength, muster_armati_unit_fields[ticks[i].field].id))
          ->then = hand;
  if (!muster_armati_has_general (state, unit) &&
      !state->fields[muster_side_of (unit)][SIDE_GENERAL_LOST])
    muster_board_offer (board, menu->choices, MUSTER_OFFER_DO, _ ("The General Is with It"),
                        "set side=%s general=%s", ID (muster_side_of (unit)), ID (unit))
        ->then = hand;
  muster_board_offer (board, menu->choices, MUSTER_OFFER_ASK, _ ("Another Modifier…"),
                      "modifier unit=%s", ID (unit))
      ->then = hand;
}

void
muster_armati_add_combatant (MusterBoard *board,
                             const Fight *fight,
                             MusterSubject unit,
                             const char *hand)
{
  MusterFighter *fighter = muster_armati_add_fighter (board, unit);
  Strength strength = muster_armati_fight_get_strength (fight, unit);

  fighter->dice = _ ("d6 +");
  fighter->total = muster_board_word_figure (board, strength.total, FALSE);
  add_face (board, fight, fighter, &strength, hand);
  for (guint i = 0; i < strength.n_modifiers; i++)
    add_modifier (board, fighter, &strength.modifiers[i], hand);
  add_unformed_wall (board, fighter, hand);
  add_ticks (board, fighter, &strength, hand);
  if (board->state->fields[unit][UNIT_HELD] && fight->n_contacts > 0 && board->hand != NULL)
    {
      gboolean is_same = muster_command_get (board->hand, "newcomer") == NULL;

      muster_offer_toggle (
          muster_board_offer (board, fighter->offers, MUSTER_OFFER_HOLD, _ ("Same Enemy as Before"),
                              "%s",
                              muster_board_amend_hand (board, "newcomer", is_same ? "yes" : NULL)),
          is_same);
    }

  if (muster_armati_is_reiter (board->state, unit))
    muster_board_add_row (
        board, board->panel.rows,
        muster_board_printf (
            board, _ ("%s are reiters: apply section 13.3.1 of the 1994 rules yourselves."),
            fighter->title))
        ->glyph = "by-hand";
}
