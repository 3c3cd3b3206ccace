#include "games/impetus/battle/muster-impetus-board.h"

#include <glib/gi18n.h>

const char *
muster_impetus_word_melee (MusterBoard *board, MusterSubject unit, MusterSubject other)
{
  g_autoptr (MusterCommand) hand = muster_command_new ("melee");
  MusterSubject mains[N_PARTIES] = { unit, other };
  MusterUnits supports = { 0 };
  MusterUnits flankers = { 0 };

  for (int i = 0; i < N_PARTIES; i++)
    {
      MusterUnits opponents = muster_state_list_opponents (board->state, mains[i]);

      for (guint j = 0; j < opponents.len; j++)
        {
          MusterSubject enemy = opponents.at[j];

          if (enemy != mains[!i])
            muster_units_add (&supports, enemy);
          if (muster_state_flanks (board->state, enemy, mains[i]))
            muster_units_add (&flankers, enemy);
        }
    }

  muster_command_set (hand, "unit", ID (unit));
  muster_command_set (hand, "other", ID (other));
  muster_command_set_units (hand, "supports", &supports);
  muster_command_set_units (hand, "flankers", &flankers);

  return muster_board_take (board, muster_command_to_line (hand));
}

/* Troops whose business is shooting are taken to shoot, and the others to charge. */
static gboolean
prefers_shooting (const MusterState *state, MusterSubject unit)
{
  MusterImpetusTroops troops = muster_impetus_get_unit_troops (state, unit);
  const int *fields = state->fields[unit];

  return muster_impetus_may_shoot (state, unit) && !fields[UNIT_SHOT] &&
         !muster_impetus_is_engaged (state, unit) &&
         !(fields[UNIT_MOTION] >= MOTION_MOVE && muster_impetus_shoots_only_halted (state, unit)) &&
         (fields[UNIT_BONUS] == 0 || troops == MUSTER_IMPETUS_T ||
          muster_impetus_is_nimble (state, unit));
}

/* Whichever is tapped first, it is the unit of the side in play that acts. */
static MusterOffer *
offer_attack (MusterBoard *board, MusterSubject chosen, MusterSubject tapped)
{
  const MusterState *state = board->state;
  gboolean pursues = muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_VICTOR) == chosen;
  gboolean swaps = !pursues && muster_impetus_get_active_side (state) == muster_side_of (tapped);
  MusterSubject unit = swaps ? tapped : chosen;
  MusterSubject other = swaps ? chosen : tapped;

  if (!pursues && prefers_shooting (state, unit))
    return muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Shoot"),
                               "shoot unit=%s other=%s", ID (unit), ID (other));

  return muster_board_offer (board, NULL, MUSTER_OFFER_HOLD, _ ("Melee"), "%s",
                             muster_impetus_word_melee (board, unit, other));
}

static void
set_taps (MusterBoard *board, MusterSubject chosen)
{
  const MusterState *state = board->state;
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);

  for (guint i = 0; i < units.len; i++)
    {
      MusterTile *tile = muster_board_find_tile (board, units.at[i]);
      MusterSubject unit = muster_impetus_get_front (state, tile->unit);
      MusterUnits opponents = muster_state_list_opponents (state, unit);

      if (tile->is_lost || tile->is_selected)
        continue;

      /* A unit that has moved stays in hand, so an enemy's tap is its attack. */
      if (chosen != MUSTER_NOBODY && muster_side_of (unit) != muster_side_of (chosen))
        tile->tap = offer_attack (board, chosen, unit);
      else if (tile->is_due && opponents.len > 0)
        tile->tap = offer_attack (board, unit, opponents.at[0]);
    }
}

static MusterOffer *
offer_motion (MusterBoard *board, GPtrArray *offers, MusterSubject unit, Motion motion)
{
  MusterOffer *offer =
      muster_board_offer (board, offers, MUSTER_OFFER_DO, _ (muster_impetus_motions[motion].name),
                          "act units=%s how=%s", ID (unit), muster_impetus_motions[motion].id);
  gboolean disorders = !board->state->fields[unit][UNIT_DISORDERED] &&
                       muster_impetus_motion_disorders (board->state, unit, motion);

  offer->then = muster_board_printf (board, HAND_UNIT " unit=%s", ID (unit));
  offer->detail = offer->brief = disorders ? _ ("It is disordered") : NULL;
  if (motion == MOTION_REAR && muster_impetus_has_errata (board->state))
    offer->detail = disorders ? _ ("Even in a zone of control; it is disordered")
                              : _ ("Even in a zone of control");
  if (motion >= MOTION_SIDEWAYS)
    muster_board_consult (board, "sideways-disorders");

  return offer;
}

static void
add_motions (MusterBoard *board, MusterFighter *fighter)
{
  const MusterState *state = board->state;
  MusterSubject unit = fighter->subject;
  const int *fields = state->fields[unit];
  const char *reach =
      muster_board_take (board, muster_impetus_format_distance (state, fields[UNIT_MOVE]));
  MusterOffer *offer = offer_motion (board, board->panel.outcomes, unit, MOTION_MOVE);

  offer->side = muster_side_of (unit);
  if (offer->detail == NULL && fields[UNIT_MOVE] != MUSTER_UNKNOWN)
    offer->detail = offer->brief = muster_board_printf (board, _ ("Up to %s"), reach);
  if (fields[UNIT_DOUBLE_MOVE] && state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_TURN] == 1)
    offer_motion (board, board->panel.outcomes, unit, MOTION_DOUBLE)->detail = _ ("In turn 1 only");

  if (fields[UNIT_DISORDERED] && !muster_impetus_is_engaged (state, unit))
    {
      offer_motion (board, board->panel.outcomes, unit, MOTION_REORDER)->detail =
          _ ("It stands still, and is in order again");
      muster_board_consult (board, "reorder-automatic");
    }
  if (!muster_impetus_would_reorder (state, unit))
    offer_motion (board, board->panel.outcomes, unit, MOTION_STILL);

  offer_motion (board, fighter->offers, unit, MOTION_SIDEWAYS)->label = _ ("Sideways");
  if (!fields[UNIT_DISORDERED] ||
      (muster_impetus_is_nimble (state, unit) && muster_impetus_has_errata (state)))
    offer_motion (board, fighter->offers, unit, MOTION_REAR)->label = _ ("To the Rear");
}

static void
add_distances (MusterBoard *board, MusterSubject unit)
{
  const MusterState *state = board->state;
  const int *fields = state->fields[unit];
  int near;

  if (!fields[UNIT_FOUGHT] && fields[UNIT_BONUS] > 0)
    muster_board_add_row (
        board, board->panel.rows,
        muster_impetus_word_roll (board, unit, _ ("A charge’s distance is rolled"), "charge"))
        ->glyph = "dice";
  if (fields[UNIT_ACTED] || !fields[UNIT_IMPETUOUS] ||
      muster_board_consult (board, "impetuous-advance") != 0)
    return;

  near = muster_board_consult (board, "impetuous-distance");
  muster_board_add_row (
      board, board->panel.rows,
      near == MUSTER_UNKNOWN
          ? _ ("Impetuous: it must advance if the enemy is near.")
          : muster_board_printf (
                board, _ ("Impetuous: it must advance if the enemy is within %s."),
                muster_board_take (board, muster_impetus_format_distance (state, near))))
      ->glyph = "impetus";
}

static void
fill_unit (MusterBoard *board, MusterSubject unit)
{
  const MusterState *state = board->state;
  const int *fields = state->fields[unit];
  MusterFighter *fighter = muster_board_add_fighter (board, unit);
  gboolean is_in_play = muster_impetus_get_active_side (state) != muster_enemy_of (unit);
  gboolean has_enemies = muster_state_list_units (state, muster_enemy_of (unit)).len > 0;

  fighter->caption = muster_impetus_word_status (board, unit);
  if (is_in_play && !fields[UNIT_ACTED])
    add_motions (board, fighter);
  muster_impetus_offer_disorder (board, fighter->offers, unit);
  muster_impetus_offer_wall (board, fighter->offers, unit);
  muster_board_offer (board, fighter->offers, MUSTER_OFFER_HOLD, _ ("Test"), "test unit=%s",
                      ID (unit))
      ->glyph = "die-5";

  board->panel.caption = !has_enemies
                             ? _ ("Add the enemy’s unit to fight it, or just take the test")
                         : !is_in_play                    ? _ ("Tap the enemy that attacks it")
                         : prefers_shooting (state, unit) ? _ ("Tap an enemy to shoot at it")
                                                          : _ ("Tap an enemy to charge it");
  if (is_in_play && !muster_impetus_is_engaged (state, unit))
    add_distances (board, unit);
}

/* Offers the melees that are waiting, and one tap for all the units that are free. */
static void
add_waiting (MusterBoard *board, const MusterUnits *waiting)
{
  MusterOfferRow *row = muster_board_add_row (board, board->panel.rows, NULL);
  MusterUnits unengaged = { 0 };
  g_autofree char *ids = NULL;
  int n_reordering = 0;
  int n_disordering = 0;
  MusterOffer *offer;

  row->folds = TRUE;
  for (guint i = 0; i < waiting->len; i++)
    {
      MusterSubject unit = waiting->at[i];
      MusterUnits opponents = muster_state_list_opponents (board->state, unit);

      n_reordering += muster_impetus_would_reorder (board->state, unit);
      n_disordering += opponents.len == 0 && !board->state->fields[unit][UNIT_DISORDERED] &&
                       muster_impetus_motion_disorders (board->state, unit, MOTION_MOVE);
      if (opponents.len == 0)
        muster_units_add (&unengaged, unit);
      else
        muster_board_offer (board, row->offers, MUSTER_OFFER_HOLD,
                            muster_board_printf (board, _ ("%s v %s"),
                                                 muster_board_get_label (board, unit),
                                                 muster_board_get_label (board, opponents.at[0])),
                            "%s", muster_impetus_word_melee (board, unit, opponents.at[0]))
            ->glyph = "melee";
    }
  if (unengaged.len == 0)
    return;

  ids = muster_units_to_ids (&unengaged);
  offer = muster_board_offer (board, row->offers, MUSTER_OFFER_DO, _ ("The Rest Move"),
                              "act units=%s how=move", ids);
  offer->glyph = "move";
  if (n_disordering > 0)
    offer->figure = muster_board_printf (
        /* Translators: a verb, and a number of units. */
        board, ngettext ("disorders %d", "disorders %d", n_disordering), n_disordering);
  offer = muster_board_offer (board, row->offers, MUSTER_OFFER_DO, _ ("The Rest Stand"),
                              "act units=%s how=still", ids);
  offer->glyph = "rest";
  if (n_reordering > 0)
    {
      offer->figure = muster_board_printf (
          /* Translators: a number of units, and a verb. */
          board, ngettext ("%d reorders", "%d reorder", n_reordering), n_reordering);
      muster_board_consult (board, "reorder-automatic");
    }
}

static void
fill_waiting (MusterBoard *board)
{
  MusterSubject active = muster_impetus_get_active_side (board->state);
  const char *name;
  MusterUnits waiting;

  muster_impetus_add_aftermath (board);
  if (active == MUSTER_NOBODY)
    {
      board->panel.title = _ ("Who Acts?");
      board->panel.caption =
          _ ("Nobody has said who won the initiative. The first unit to act will show it.");
      return;
    }

  name = muster_state_get_name (board->state, active);
  waiting = muster_impetus_list_waiting (board->state, active);
  if (waiting.len > 0)
    board->panel.title = muster_board_printf (
        board, ngettext ("%s: %u Yet to Act", "%s: %u Yet to Act", waiting.len), name, waiting.len);
  else
    board->panel.title = muster_board_printf (board,
                                              muster_state_is_stranger (board->state, active)
                                                  /* Translators: %s is a side. */
                                                  ? _ ("%s to Act")
                                                  : _ ("%s: All Have Acted"),
                                              name);
  if (board->panel.rows->len == 0 &&
      (waiting.len > 0 || muster_state_is_stranger (board->state, active)))
    board->panel.caption =
        muster_state_list_units (board->state, MUSTER_SIDE_B).len > 0
            ? _ ("Tap a unit, and then an enemy to shoot or charge.")
            : _ ("Tap a unit to move it or take its test. Add an enemy unit to fight it in full.");
  if (waiting.len > 0)
    add_waiting (board, &waiting);
}

void
muster_impetus_fill_activations (MusterBoard *board)
{
  MusterSubject chosen = muster_impetus_choose_unit (board);

  set_taps (board, chosen);
  if (chosen != MUSTER_NOBODY)
    fill_unit (board, chosen);
  else
    fill_waiting (board);
}
