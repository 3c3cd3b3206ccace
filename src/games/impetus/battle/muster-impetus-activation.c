#include "core/muster-error.h"
#include "games/common/muster-play-dice.h"
#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

void
muster_impetus_activate (MusterMove *move, MusterSubject unit)
{
  MusterSubject active = muster_impetus_get_active_side (move->state);
  int phase = muster_state_get_phase (move->state);

  /* Players who skip the initiative show who won it by acting. */
  if (active == MUSTER_NOBODY && IN_PHASE (phase) & IN_ACTIVATIONS)
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FIRST,
                     (phase == PHASE_FIRST ? muster_side_of (unit) : muster_enemy_of (unit)) + 1);
  else if (active == muster_enemy_of (unit))
    muster_impetus_refuse (move, _ ("It is “{name}” whose units act now."), active);

  muster_move_set (move, unit, UNIT_ACTED, TRUE);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_VICTOR, 0);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_LOSER, 0);
  muster_impetus_forget_dice (move);
}

static void
leave_opponents (MusterMove *move, MusterSubject unit)
{
  MusterUnits opponents = muster_state_list_opponents (move->state, unit);

  for (guint i = 0; i < opponents.len; i++)
    muster_move_set (move, muster_pair_of (unit, opponents.at[i]), PAIR_CONTACT, CONTACT_NONE);
}

void
muster_impetus_displace (MusterMove *move, MusterSubject unit)
{
  muster_move_update (move, unit, UNIT_IN_WALL, FALSE);
  leave_opponents (move, unit);
}

static void
check_motion (MusterMove *move, MusterSubject unit, Motion motion)
{
  const MusterState *state = move->state;
  const int *fields = state->fields[unit];
  gboolean is_disordered = fields[UNIT_DISORDERED];

  if (motion == MOTION_REORDER && !is_disordered)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("%s is not disordered."),
                      muster_state_get_name (state, unit));
  else if (motion == MOTION_REORDER && muster_impetus_is_engaged (state, unit))
    muster_move_refuse_by_value (move, "reorder-automatic", _ ("{name} cannot reorder in a melee."),
                                 unit);
  else if (motion == MOTION_DOUBLE && !fields[UNIT_DOUBLE_MOVE])
    muster_move_refuse_by_list (move, _ ("{name} has no double move."), unit);
  else if (motion == MOTION_DOUBLE && state->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_TURN] > 1)
    muster_move_refuse_by_list (move, _ ("{name} may move twice only in turn 1."), unit);
  else if (motion == MOTION_REAR && is_disordered && !muster_impetus_is_nimble (state, unit))
    muster_impetus_refuse_by_errata (
        move, "5.3", _ ("{name} is disordered, and then only S and CL move to the rear."), unit);
  else if (motion == MOTION_REAR && (is_disordered || muster_move_get (move, "in_zone")) &&
           !muster_impetus_has_errata (state))
    muster_move_refuse_by_value (move, "errata-in-2008",
                                 _ ("Only the errata allow {name} that move to the rear."), unit);
}

void
muster_impetus_set_in_motion (MusterMove *move, MusterSubject unit, Motion motion)
{
  check_motion (move, unit, motion);
  muster_move_tell (move, "%s unit=%s", muster_impetus_motions[motion].id, ID (unit));
  muster_move_set (move, unit, UNIT_MOTION, (int) motion);
  muster_impetus_activate (move, unit);
  if (motion == MOTION_REORDER)
    muster_move_set (move, unit, UNIT_DISORDERED, FALSE);
  else if (motion >= MOTION_MOVE)
    muster_impetus_displace (move, unit);
  if (muster_impetus_motion_disorders (move->state, unit, motion))
    muster_impetus_disorder (move, unit);
}

static void
act (MusterMove *move)
{
  MusterUnits named = muster_move_get_units (move, "units");
  Motion motion = MAX (muster_move_get (move, "how"), MOTION_STILL);
  MusterUnits units = { 0 };

  for (guint i = 0; i < named.len; i++)
    muster_units_add (&units, muster_impetus_get_front (move->state, named.at[i]));

  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];

      muster_move_settle (move);
      muster_impetus_require_standing (move, unit);
      if (move->state->fields[unit][UNIT_ACTED])
        muster_impetus_refuse (move, _ ("{name} has been activated already in this turn."), unit);
      muster_impetus_set_in_motion (move, unit,
                                    motion == MOTION_STILL &&
                                            muster_impetus_would_reorder (move->state, unit)
                                        ? MOTION_REORDER
                                        : motion);
    }
}

static void
form_wall (MusterMove *move)
{
  MusterSubject unit = muster_impetus_take_unit (move, "unit");
  const int *fields = move->state->fields[unit];
  gboolean is_on = muster_move_get (move, "on");

  if (is_on == fields[UNIT_IN_WALL])
    muster_move_fail_unchanged (move);
  else if (is_on && !fields[UNIT_MAY_WALL])
    muster_move_refuse_by_list (move, _ ("{name} may not form a shieldwall."), unit);
  else if (is_on &&
           (fields[UNIT_WORN] || fields[UNIT_DISORDERED] || fields[UNIT_MOTION] >= MOTION_MOVE))
    muster_move_refuse_by_list (
        move,
        _ ("To form a shieldwall, {name} must be fresh and in order, and must not have moved."),
        unit);

  muster_move_tell (move, "%s unit=%s", is_on ? "wall" : "no-wall", ID (unit));
  muster_move_set (move, unit, UNIT_IN_WALL, is_on);
}

static void
arm (MusterMove *move)
{
  MusterSubject unit = muster_move_get_subject (move, "unit");
  const MusterTerm *rows = muster_impetus_get_firing_table (move->state)->rows;
  const char *id = muster_command_get (move->command, "row");
  int row = id != NULL ? muster_terms_find (rows, id) : -1;

  if (row >= 0)
    {
      muster_command_set (muster_move_tell (move, "arm unit=%s", ID (unit)), "row", rows[row].name);
      muster_move_set_text (move, unit, UNIT_MISSILE, id);
      return;
    }

  if (id != NULL)
    {
      muster_move_fail (move, MUSTER_ERROR_INVALID, _ ("row: the firing table has no row “%s”"),
                        id);
      return;
    }

  muster_move_fail (move, MUSTER_ERROR_QUESTION, _ ("Which row of the firing table does %s use?"),
                    muster_state_get_name (move->state, unit));
  for (; rows->id != NULL; rows++)
    muster_move_add_answer (move, _ (rows->name), "row", rows->id);
}

static void
shift (MusterMove *move)
{
  MusterSubject unit = muster_impetus_take_unit (move, "unit");
  gboolean is_rolled = FALSE;
  int die = muster_move_get (move, "to") + 1; /* odd is left, even is right */

  if (!muster_impetus_has_errata (move->state))
    muster_move_refuse_by_value (move, "errata-in-2008", _ ("Only the errata have a shift roll."),
                                 unit);
  else if (!muster_move_get (move, "lined_up") || muster_impetus_is_engaged (move->state, unit))
    muster_impetus_refuse_by_errata (
        move, "7.0", _ ("{name} shifts only before contact, when it would line up exactly."), unit);

  if (!muster_move_has (move, "to"))
    is_rolled = muster_move_throw (move, &die, 1);
  muster_move_tell (move, "shift-%s unit=%s", die % 2 == 1 ? "left" : "right", ID (unit));
  if (!muster_move_has (move, "to"))
    muster_move_tell (move, "%s totals=%d", is_rolled ? "rolled" : "dice", die);
}

static void
disengage (MusterMove *move)
{
  MusterSubject unit = muster_impetus_take_unit (move, "unit");

  if (!muster_impetus_is_engaged (move->state, unit))
    muster_move_fail_unchanged (move);

  muster_move_tell (move, "no-contact unit=%s", ID (unit));
  leave_opponents (move, unit);
}

static const MusterTerm ways[] = { { "left", N_ ("Odd: to the Left") },
                                   { "right", N_ ("Even: to the Right") },
                                   { NULL } };

static const MusterParam act_params[] = {
  { "units", N_ ("The unit, or group"), MUSTER_PARAM_UNITS, .flags = MUSTER_PARAM_REQUIRED },
  { "how", N_ ("What it does"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_REQUIRED,
    .choices = muster_impetus_motions, .initial = MOTION_MOVE },
  { "in_zone", N_ ("In an enemy’s zone of control"), MUSTER_PARAM_FLAG },
  { NULL },
};

static const MusterParam wall_params[] = {
  UNIT_PARAM,
  { "on", N_ ("In shieldwall"), MUSTER_PARAM_FLAG, .initial = TRUE },
  { NULL },
};

static const MusterParam arm_params[] = {
  UNIT_PARAM,
  { "row", N_ ("Row of the firing table"), MUSTER_PARAM_TEXT, 0, MUSTER_MAX_NAME_LENGTH },
  { NULL },
};

static const MusterParam shift_params[] = {
  UNIT_PARAM,
  { "lined_up", N_ ("It would line up exactly"), MUSTER_PARAM_FLAG,
    .flags = MUSTER_PARAM_REQUIRED },
  { "to", N_ ("Result"), MUSTER_PARAM_CHOICE, .flags = MUSTER_PARAM_RESULT, .choices = ways },
  { "dice", N_ ("Die"), MUSTER_PARAM_TEXT, 0, MUSTER_D6, MUSTER_PARAM_RESULT },
  { NULL },
};

const MusterActionKind muster_impetus_activation_actions[] = {
  { "act", N_ ("Activate"), act_params, act, IN_ACTIVATIONS },
  { "shieldwall", N_ ("Shieldwall"), wall_params, form_wall, NOT_IN_TRACKER },
  { "arm", N_ ("Name a Missile Weapon"), arm_params, arm, NOT_IN_TRACKER },
  { "shift", N_ ("Shift Roll"), shift_params, shift, IN_ACTIVATIONS },
  { "disengage", N_ ("Out of Melee"), muster_unit_params, disengage, NOT_IN_TRACKER },
  { NULL },
};
