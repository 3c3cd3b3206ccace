#include "core/battle/muster-dice.h"
#include "core/muster-error.h"
#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

static MusterSubject
get_holder (const MusterState *state, guint field)
{
  return muster_state_get_subject (state, MUSTER_THE_BATTLE, field);
}

gboolean
muster_armati_knows_initiatives (const MusterState *state)
{
  return state->fields[MUSTER_SIDE_A][SIDE_INITIATIVE] != MUSTER_UNKNOWN &&
         state->fields[MUSTER_SIDE_B][SIDE_INITIATIVE] != MUSTER_UNKNOWN;
}

/* To evade, the better initiative adds only the difference. */
int
muster_armati_get_initiative_bonus (const MusterState *state, MusterSubject side, gboolean to_evade)
{
  int own = state->fields[side][SIDE_INITIATIVE];

  if (!to_evade)
    return own;
  if (!muster_armati_knows_initiatives (state))
    return MUSTER_UNKNOWN;

  return MAX (own - state->fields[muster_enemy_of (side)][SIDE_INITIATIVE], 0);
}

/* Returns the winner of a roll for initiative, or MUSTER_NOBODY for a tie. Muster's own dice are
 * thrown until one side wins. */
static MusterSubject
contest (MusterMove *move, Throw *throw, gboolean to_evade)
{
  *throw = (Throw){ MUSTER_N_SIDES, { MUSTER_SIDE_A, MUSTER_SIDE_B } };
  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    throw->bonuses[i] =
        muster_armati_get_initiative_bonus (move->state, throw->subjects[i], to_evade);

  while (muster_armati_throw (move, throw))
    {
      MusterDuelResult result = muster_armati_compare_throw (throw, 0, 1);

      if (result != MUSTER_DUEL_TIE)
        return result == MUSTER_DUEL_WIN ? MUSTER_SIDE_A : MUSTER_SIDE_B;
      if (!throw->is_rolled ||
          (muster_move_takes (move, "dice") && !muster_state_holds (move->state, "reroll-ties")))
        break;
      muster_command_set (move->command, "dice", NULL);
    }

  return MUSTER_NOBODY;
}

gboolean
muster_armati_can_evade (const MusterState *state, MusterSubject subject)
{
  MusterUnits units;

  if (subject < MUSTER_SIDE_A)
    return muster_state_is_standing (state, subject) && muster_armati_is_evasive (state, subject) &&
           !muster_armati_is_engaged (state, subject);

  units = muster_state_list_units (state, subject);
  for (guint i = 0; i < units.len; i++)
    if (muster_armati_can_evade (state, units.at[i]))
      return TRUE;

  return muster_state_is_stranger (state, subject);
}

static gboolean
has_free_unit (const MusterState *state, MusterSubject side)
{
  MusterUnits units = muster_state_list_units (state, side);

  for (guint i = 0; i < units.len; i++)
    if (muster_state_is_standing (state, units.at[i]) &&
        !muster_armati_is_engaged (state, units.at[i]))
      return TRUE;

  return muster_state_is_stranger (state, side);
}

static void
check_evader (MusterMove *move, MusterSubject unit, MusterSubject side)
{
  const MusterState *state = move->state;

  if (muster_side_of (unit) != side)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s is not on that side."),
                      muster_state_get_name (state, unit));
  else if (!muster_state_is_standing (state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is broken, and off the table."), unit);
  else if (!muster_armati_is_evasive (state, unit))
    muster_armati_refuse_by_evade_rule (
        move, _ ("{name} may not evade: only LC, LI and skirmishers may."), unit);
  else if (muster_armati_is_engaged (state, unit))
    muster_armati_refuse_by_evade_rule (
        move, _ ("{name} is in a melee, and an evade avoids contact."), unit);
  else if (state->fields[unit][UNIT_EVADED])
    muster_armati_refuse_by_evade_rule (
        move, _ ("{name} has evaded already, and may not move again this turn."), unit);
}

static void
give_evade (MusterMove *move, MusterSubject side)
{
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_EVADER, side + 1);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_MOVE_OPTION, muster_enemy_of (side) + 1);
}

static void
evade (MusterMove *move)
{
  MusterSubject side = muster_move_get_subject (move, "side");
  MusterSubject evader = get_holder (move->state, BATTLE_EVADER);
  MusterUnits units = muster_move_get_units (move, "units");
  g_autofree char *ids = muster_units_to_ids (&units);

  muster_armati_require_option (move, BATTLE_EVADE);
  if (evader != MUSTER_NOBODY && evader != side)
    muster_armati_refuse_by_evade_rule (
        move, _ ("Only one side evades in a turn, and this turn it is “{name}”."), evader);
  if (units.len == 0 && !muster_state_is_stranger (move->state, side))
    muster_armati_refuse_by_evade_rule (
        move, _ ("The side that evades must move at least one unit."), side);
  for (guint i = 0; i < units.len; i++)
    check_evader (move, units.at[i], side);
  if (!has_free_unit (move->state, muster_enemy_of (side)))
    muster_armati_refuse_by_evade_rule (
        move, _ ("No enemy is free to charge, so there is nothing to evade."), side);

  if (units.len > 0)
    muster_move_tell (move, "evade units=%s", ids);
  else
    muster_move_tell (move, "evade-unseen side=%s", ID (side));
  give_evade (move, side);
  muster_move_set (move, side, SIDE_EVADED, TRUE);
  for (guint i = 0; i < units.len; i++)
    {
      muster_move_set (move, units.at[i], UNIT_EVADED, TRUE);
      muster_move_set (move, units.at[i], UNIT_MOTION, MOTION_MOVED);
    }
}

static void
roll_to_evade (MusterMove *move)
{
  MusterSubject winner = muster_move_get_subject (move, "winner");
  MusterSubject evader = get_holder (move->state, BATTLE_EVADER);
  Throw throw = { 0 };

  muster_armati_require_option (move, BATTLE_EVADE);
  if (evader != MUSTER_NOBODY)
    muster_armati_refuse_by_evade_rule (
        move, _ ("Only one side evades in a turn, and this turn it is “{name}”."), evader);
  for (MusterSubject side = MUSTER_SIDE_A; side <= MUSTER_SIDE_B; side++)
    if (!muster_armati_can_evade (move->state, side))
      muster_armati_refuse_by_evade_rule (
          move, _ ("“{name}” has no troops that could evade, and may not roll."), side);

  if (winner == MUSTER_NOBODY)
    winner = contest (move, &throw, TRUE);
  if (winner == MUSTER_NOBODY)
    muster_move_tell (move, "roll-tied");
  else
    {
      muster_move_tell (move, "evade-won side=%s", ID (winner));
      give_evade (move, winner);
    }
  muster_armati_tell_throw (move, &throw);
}

void
muster_armati_finish_evading (MusterMove *move)
{
  MusterSubject evader = get_holder (move->state, BATTLE_EVADER);

  if (evader != MUSTER_NOBODY && !move->state->fields[evader][SIDE_EVADED] &&
      !muster_state_is_stranger (move->state, evader))
    muster_armati_refuse_by_evade_rule (
        move, _ ("“{name}” won the right to evade, and must move at least one unit."), evader);
}

/* @winner is MUSTER_NOBODY to go by the dice. */
static void
give_option (MusterMove *move, MusterSubject winner)
{
  Throw throw = { 0 };

  if (winner == MUSTER_NOBODY)
    winner = contest (move, &throw, FALSE);
  if (winner == MUSTER_NOBODY)
    muster_move_tell (move, "roll-tied");
  else
    {
      muster_move_tell (move, "option-won side=%s", ID (winner));
      muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_MOVE_OPTION, winner + 1);
    }
  muster_armati_tell_throw (move, &throw);
  muster_move_settle (move);
}

static void
give_first_move (MusterMove *move, MusterSubject side)
{
  muster_move_tell (move, "first-mover side=%s", ID (side));
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FIRST_MOVER, side + 1);
}

static void
settle_move_option (MusterMove *move)
{
  MusterSubject evader = get_holder (move->state, BATTLE_EVADER);
  MusterSubject winner = muster_move_get_subject (move, "winner");
  MusterSubject first = muster_move_get_subject (move, "first");
  gboolean rolls =
      winner == MUSTER_NOBODY && (first == MUSTER_NOBODY || muster_move_has (move, "dice"));

  if (evader != MUSTER_NOBODY && (rolls || winner == evader))
    muster_armati_refuse_by_evade_rule (
        move, _ ("“{name}” evaded, and so loses the move option without a roll."), evader);

  if (rolls || (winner != MUSTER_NOBODY && winner != get_holder (move->state, BATTLE_MOVE_OPTION)))
    give_option (move, winner);
  if (first != MUSTER_NOBODY)
    give_first_move (move, first);
  if (muster_move_get (move, "next"))
    muster_move_advance (move);

  if (move->entry->events->len == 0)
    muster_move_fail_unchanged (move);
}

void
muster_armati_finish_move_option (MusterMove *move)
{
  if (!muster_move_get (move, "roll") || muster_state_is_scoreboard (move->state) ||
      get_holder (move->state, BATTLE_FIRST_MOVER) != MUSTER_NOBODY)
    return;

  if (get_holder (move->state, BATTLE_MOVE_OPTION) == MUSTER_NOBODY &&
      muster_armati_knows_initiatives (move->state))
    give_option (move, MUSTER_NOBODY);
  muster_command_set (move->command, "dice", NULL);
  if (get_holder (move->state, BATTLE_MOVE_OPTION) != MUSTER_NOBODY)
    give_first_move (move, get_holder (move->state, BATTLE_MOVE_OPTION));
}

static void
choose_direction (MusterMove *move)
{
  gboolean from_right = muster_move_get (move, "from");

  muster_move_tell (move, from_right ? "from-right" : "from-left");
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FROM_RIGHT, from_right);
}

static const MusterTerm directions[] = { { "left", N_ ("The left") },
                                         { "right", N_ ("The right") },
                                         { NULL } };

static const MusterParam evade_params[] = { SIDE_PARAM,
                                            { "units", N_ ("Units"), MUSTER_PARAM_UNITS },
                                            { NULL } };

static const MusterParam roll_params[] = {
  { "winner", N_ ("Winner"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_RESULT }, DICE_PARAM, { NULL }
};

static const MusterParam option_params[] = {
  { "winner", N_ ("Winner"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_RESULT },
  DICE_PARAM,
  { "first", N_ ("Moves first"), MUSTER_PARAM_SIDE },
  { "next", N_ ("Go on to the next phase"), MUSTER_PARAM_FLAG, .flags = MUSTER_PARAM_UNLISTED },
  { NULL },
};

static const MusterParam direction_params[] = {
  { "from", N_ ("From"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_REQUIRED,
    .choices = directions },
  { NULL },
};

const MusterActionKind muster_armati_option_actions[] = {
  { "evade", N_ ("Evade"), evade_params, evade, IN_PHASE (PHASE_EVADE) },
  { "evade-roll", N_ ("Roll to Evade"), roll_params, roll_to_evade, IN_PHASE (PHASE_EVADE) },
  { "move-option", N_ ("Settle the Move Option"), option_params, settle_move_option,
    IN_PHASE (PHASE_MOVE_OPTION) },
  { "direction", N_ ("Choose the Melee Direction"), direction_params, choose_direction },
  { NULL },
};
