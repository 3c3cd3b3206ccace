#include "core/battle/muster-dice.h"
#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

#define MOST_OUTCOMES 6

static gboolean
is_playable (const Clash *clash)
{
  for (int i = 0; i < N_PARTIES; i++)
    for (guint j = 0; j < clash->parties[i].units.len; j++)
      if (!muster_state_is_standing (clash->state, clash->parties[i].units.at[j]))
        return FALSE;

  return clash->kind == CLASH_TEST ||
         IN_PHASE (muster_state_get_phase (clash->state)) & IN_ACTIVATIONS;
}

static MusterOffer *
offer_support (MusterBoard *board, const Clash *clash, MusterSubject unit, gboolean is_in)
{
  g_autoptr (MusterCommand) hand =
      muster_command_parse (muster_impetus_rephrase (board, NULL, NULL), NULL);
  MusterUnits supports = { 0 };
  MusterUnits flankers = clash->flankers;

  for (int i = 0; i < N_PARTIES; i++)
    for (guint j = 1; j < clash->parties[i].units.len; j++)
      muster_units_add (&supports, clash->parties[i].units.at[j]);
  (is_in ? muster_units_remove : muster_units_add) (&supports, unit);
  muster_units_remove (&flankers, unit);
  muster_command_set_units (hand, "supports", &supports);
  muster_command_set_units (hand, "flankers", &flankers);

  return muster_board_offer (board, NULL, MUSTER_OFFER_HOLD,
                             is_in ? _ ("Take Out of the Melee") : _ ("Add in Support"), "%s",
                             muster_board_take (board, muster_command_to_line (hand)));
}

static void
set_taps (MusterBoard *board, const Clash *clash)
{
  MusterUnits units = muster_state_list_units (board->state, MUSTER_NOBODY);

  muster_impetus_choose_unit (board);
  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);
      MusterSubject unit = muster_impetus_get_front (board->state, tile->unit);
      int party = muster_impetus_get_party (clash, unit);
      int place = muster_units_find (&clash->parties[party].units, unit);

      tile->is_selected = place >= 0;
      if (tile->is_lost)
        continue;

      if (place == 0 && party == TARGET && clash->kind != CLASH_TEST)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Put Down"),
                                        HAND_UNIT " unit=%s", ID (clash->parties[ACTOR].unit));
      else if (place == 0)
        tile->tap = muster_board_offer_to_put_down (board, NULL, _ ("Put Down"));
      else if (clash->kind == CLASH_MELEE)
        tile->tap = offer_support (board, clash, unit, place > 0);
      else if (clash->kind == CLASH_SHOT && party == TARGET)
        tile->tap = muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Shoot"), "%s",
                                        muster_impetus_rephrase (board, "other", ID (unit)));
    }
}

static void
add_win (MusterBoard *board, const Clash *clash, int party, const Prospects *prospects)
{
  MusterSubject unit = clash->parties[party].unit;
  const Party *enemy = &clash->parties[!party];
  MusterOffer *outcome = muster_board_offer (
      board, board->panel.outcomes, MUSTER_OFFER_HOLD,
      muster_board_printf (board, _ ("%s Wins"), muster_board_word_unit (board, unit)), "%s",
      muster_impetus_word_pad (board, clash, "losses"));

  outcome->side = muster_side_of (unit);
  outcome->chance = prospects != NULL ? prospects->loses[!party] : -1;
  outcome->brief = "";
  outcome->detail = enemy->is_flanked && !enemy->is_block && clash->flank_routs
                        ? _ ("The enemy routs; enter the losses")
                        : _ ("The enemy retreats; enter the losses");
}

static void
add_melee_outcomes (MusterBoard *board, const Clash *clash, const Prospects *prospects)
{
  int upper = muster_impetus_get_party (clash, MUSTER_SIDE_B);
  MusterOffer *outcome;

  add_win (board, clash, upper, prospects);
  outcome = muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_HOLD, _ ("Neither"),
                                "%s", muster_impetus_word_pad (board, clash, "losses"));
  outcome->chance = prospects != NULL ? prospects->neither_loses : -1;
  outcome->brief = "";
  outcome->detail = _ ("They stay locked; enter the losses");
  add_win (board, clash, !upper, prospects);
}

static MusterOffer *
add_result (MusterBoard *board, const char *label, const char *losses, double chance)
{
  MusterOffer *outcome =
      muster_board_offer (board, board->panel.outcomes, MUSTER_OFFER_DO, label, "%s",
                          muster_impetus_rephrase (board, "losses", losses));

  outcome->chance = chance;

  return outcome;
}

/* One tap for each result, but the heaviest losses share one that opens the pad. */
static void
add_loss_outcomes (MusterBoard *board, const Clash *clash, const Prospects *prospects)
{
  const Party *target = &clash->parties[TARGET];
  int most = clash->has_floor ? MIN (target->most_losses, MUSTER_D6 - 1) : target->most_losses;

  add_result (board, _ ("No Effect"), "0", prospects != NULL ? prospects->unharmed : -1);
  if (!target->is_disordered)
    add_result (board,
                muster_state_holds (board->state, "pass-disorders") ? _ ("Disordered")
                                                                    : _ ("Passed"),
                "pass", prospects != NULL ? prospects->passes : -1);

  for (int losses = 1; losses <= most && board->panel.outcomes->len < MOST_OUTCOMES; losses++)
    {
      gboolean is_shared = losses < most && board->panel.outcomes->len == MOST_OUTCOMES - 1;
      double chance = prospects == NULL                      ? -1
                      : losses == 1 && target->is_disordered ? prospects->passes
                                                             : 0;
      MusterOffer *outcome;

      for (int each = losses; prospects != NULL && each <= (is_shared ? most : losses); each++)
        chance += prospects->fails[each];
      outcome = add_result (
          board,
          losses >= target->strength
              ? _ ("Routs")
              : muster_board_printf (board, is_shared ? _ ("Loses %d+") : _ ("Loses %d"), losses),
          muster_board_printf (board, "%d", losses), chance);
      outcome->side = muster_enemy_of (target->unit);
      if (is_shared)
        {
          outcome->kind = MUSTER_OFFER_HOLD;
          outcome->command = muster_impetus_word_pad (board, clash, "losses");
        }
    }
}

static void
add_workings (MusterBoard *board, const Clash *clash)
{
  MusterUnits mains = muster_impetus_list_mains (clash);

  for (MusterSubject side = MUSTER_SIDE_B; side >= MUSTER_SIDE_A; side--)
    for (int i = 0; i < N_PARTIES; i++)
      {
        const Party *party = &clash->parties[i];
        gboolean throws = i < muster_impetus_count_throwers (clash);

        if (party->unit != MUSTER_NOBODY && muster_side_of (party->unit) == side)
          muster_board_add_row (
              board, board->panel.rows,
              muster_board_printf (
                  board, throws ? _ ("%s rolls: %s") : _ ("%s tests: %s, less the damage"),
                  muster_board_word_among (board, party->unit, &mains),
                  muster_impetus_word_sum (board, throws ? &party->dice : &party->critical)))
              ->side = side;
      }
}

static void
ask_for_weapon (MusterBoard *board, MusterSubject unit)
{
  MusterOfferRow *row = muster_board_add_notice (
      board, unit, "assumed",
      muster_board_printf (board, _ ("Which row of the firing table does %s use?"),
                           muster_board_word_unit (board, unit)));

  muster_impetus_offer_missiles (
      board,
      muster_impetus_get_arms (board->state, unit).lacks_class
          ? row->offers
          : muster_board_add_menu (board, row->offers, _ ("Weapon"))->choices,
      unit);
}

static const char *
word_caption (MusterBoard *board, const Clash *clash)
{
  MusterSubject unit = clash->parties[ACTOR].unit;
  const char *weapon;

  if (clash->kind == CLASH_TEST)
    return _ ("Cohesion test");
  if (clash->kind == CLASH_PILUM)
    return _ ("The pilum");
  if (clash->kind == CLASH_MELEE)
    return clash->chargers.len > 0 ? _ ("A charge · tap other units to add supports")
                                   : _ ("A melee · tap other units to add supports");

  weapon = muster_state_get_text (board->state, unit, UNIT_WEAPON);
  if (*weapon == '\0')
    weapon = _ ("Shooting");

  return muster_impetus_shoots_only_halted (board->state, unit)
             ? muster_board_printf (board, _ ("%s · only when stationary, in an arc of 45°"),
                                    weapon)
             : weapon;
}

gboolean
muster_impetus_fill_clash (MusterBoard *board)
{
  const Prospects *known;
  Prospects prospects;
  Clash clash;

  if (board->hand == NULL || !muster_impetus_read_clash (&clash, board->state, board->hand) ||
      !is_playable (&clash))
    return FALSE;

  known = muster_impetus_weigh (&clash, &prospects) ? &prospects : NULL;
  board->panel.caption = word_caption (board, &clash);
  set_taps (board, &clash);
  muster_impetus_add_fighters (board, &clash, known);
  (clash.kind == CLASH_MELEE ? add_melee_outcomes : add_loss_outcomes) (board, &clash, known);
  if (!muster_impetus_add_pad (board, &clash))
    add_workings (board, &clash);
  if (clash.lacks_weapon)
    ask_for_weapon (board, clash.parties[ACTOR].unit);
  for (guint i = 0; i < clash.grounds.len; i++)
    muster_board_consult (board, clash.grounds.at[i]->id);

  return TRUE;
}
