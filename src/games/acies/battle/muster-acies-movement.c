/* The deeds that have no result to report. */

#include "core/muster-error.h"
#include "games/acies/battle/muster-acies-actions.h"

#include <glib/gi18n.h>

static gboolean
goes_somewhere (const MusterMove *move)
{
  return muster_move_has (move, "to");
}

/* A card that goes back to the hand stays as it was last seen: played again, it is a new unit. */
static void
arrive (MusterMove *move, const Act *act)
{
  Place place = muster_move_get (move, "to");

  if (goes_somewhere (move))
    muster_command_set (move->event->what, "place", muster_acies_places[place].id);
  if (act->unit != MUSTER_NOBODY && goes_somewhere (move))
    {
      if ((int) place == muster_state_get (move->state, act->unit, UNIT_PLACE))
        muster_move_fail_unchanged (move);
      muster_move_set (move, act->unit, UNIT_PLACE, (int) place);
      muster_move_set (move, act->unit, UNIT_ON_FLANK, FALSE);
      if (place == PLACE_HAND)
        muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_OPENING, OPENING_NONE);
      if (muster_acies_is_middle (place))
        muster_acies_turn_up (move, act->unit);
    }
  muster_acies_end_act (move);
}

static void
move_unit (MusterMove *move)
{
  Act act;

  if (muster_acies_begin_act (move, DEED_MOVE, goes_somewhere (move) ? "move-to" : "move", &act))
    arrive (move, &act);
}

static void
move_on (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  Act act;

  if (muster_acies_get (move->state, BATTLE_OPENING) != OPENING_STRUCK ||
      (unit != MUSTER_NOBODY && unit + 1 != muster_acies_get (move->state, BATTLE_ACTOR)))
    muster_move_refuse (move, _ ("Optional rule 5"),
                        _ ("Only the unit that has just fired or fought moves for the same AP."));
  if (muster_acies_begin_act (move, DEED_MOVE_ON, goes_somewhere (move) ? "move-to" : "move", &act))
    arrive (move, &act);
}

static void
disengage (MusterMove *move)
{
  Act act;

  if (muster_acies_begin_act (move, DEED_DISENGAGE, "disengage", &act))
    arrive (move, &act);
}

static void
rally (MusterMove *move)
{
  Act act;

  if (!muster_acies_begin_act (move, DEED_RALLY, "rally", &act))
    return;

  if (act.unit != MUSTER_NOBODY && muster_state_get (move->state, act.unit, MUSTER_UNIT_HITS) == 0)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s has no hit to rally."),
                      muster_state_get_name (move->state, act.unit));
  if (act.unit != MUSTER_NOBODY)
    muster_move_add (move, act.unit, MUSTER_UNIT_HITS, -1);
  muster_acies_end_act (move);
}

static void
flank (MusterMove *move)
{
  Act act;

  if (!muster_acies_begin_act (move, DEED_FLANK, "flank", &act))
    return;

  if (act.unit != MUSTER_NOBODY)
    muster_move_set (move, act.unit, UNIT_ON_FLANK, TRUE);
  muster_acies_end_act (move);
}

static void
only_pay (MusterMove *move, Deed deed)
{
  Act act;

  if (muster_acies_begin_act (move, deed, move->command->name, &act))
    muster_acies_end_act (move);
}

static void
activate (MusterMove *move)
{
  only_pay (move, DEED_ACTIVATE);
}

static void
scout (MusterMove *move)
{
  only_pay (move, DEED_SCOUT);
}

static void
encircle (MusterMove *move)
{
  only_pay (move, DEED_ENCIRCLE);
}

static const MusterParam actor_params[] = { ACTOR_PARAMS, { NULL } };

static const MusterParam move_params[] = {
  ACTOR_PARAMS,
  { "to", N_ ("Place"), MUSTER_PARAM_CHOICE, .choices = muster_acies_places },
  { NULL },
};

static const MusterParam ability_params[] = {
  ACTOR_PARAMS,
  { "able", N_ ("The card has the ability"), MUSTER_PARAM_FLAG },
  { NULL },
};

const MusterActionKind muster_acies_movement_actions[] = {
  { "move", N_ ("Move"), move_params, move_unit, ACTING_PHASES },
  { "move-on", N_ ("Move On"), move_params, move_on, IN_PHASE (PHASE_ACTION) },
  { "disengage", N_ ("Disengage"), move_params, disengage, IN_PHASE (PHASE_ACTION) },
  { "activate", N_ ("Activate"), actor_params, activate, ACTING_PHASES },
  { "rally", N_ ("Rally"), actor_params, rally, ACTING_PHASES },
  { "flank", N_ ("Flank"), ability_params, flank, ACTING_PHASES },
  { "scout", N_ ("Scout"), ability_params, scout, ACTING_PHASES },
  { "encircle", N_ ("Encircle"), ability_params, encircle, ACTING_PHASES },
  { NULL },
};
