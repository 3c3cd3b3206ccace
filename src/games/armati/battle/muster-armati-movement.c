#include "games/armati/battle/muster-armati-rules.h"

#include <glib/gi18n.h>

typedef enum
{
  FACE_FRONT,
  FACE_FLANK,
  FACE_NONE,
} Face;

static const MusterTerm faces[] = {
  [FACE_FRONT] = { "front", N_ ("Front") },
  [FACE_FLANK] = { "flank", N_ ("Flank") },
  [FACE_NONE] = { "none", N_ ("No contact") },
  { NULL },
};

static MusterSubject
get_first_mover (const MusterState *state)
{
  return muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_FIRST_MOVER);
}

static gboolean
is_move_phase (const MusterState *state)
{
  return (IN_PHASE (muster_state_get_phase (state)) & IN_MOVES) != 0;
}

/* While nobody has said who moves first, either move may be either side's. */
static gboolean
may_be_moving (const MusterState *state, MusterSubject subject)
{
  return is_move_phase (state) && muster_armati_get_mover (state) != muster_enemy_of (subject);
}

MusterSubject
muster_armati_get_mover (const MusterState *state)
{
  MusterSubject first = get_first_mover (state);

  if (first == MUSTER_NOBODY || !is_move_phase (state))
    return MUSTER_NOBODY;

  return muster_state_get_phase (state) == PHASE_MOVE_A ? first : muster_enemy_of (first);
}

/* Ruling 5: a unit that is held in melee when its move comes is stationary. */
static Motion
foresee_motion (const MusterState *state, MusterSubject unit)
{
  if (state->fields[unit][UNIT_EVADED])
    return MOTION_MOVED;

  return muster_armati_is_engaged (state, unit) && muster_armati_has_rulings (state)
             ? MOTION_STILL
             : MOTION_UNKNOWN;
}

void
muster_armati_begin_move (MusterMove *move)
{
  const MusterState *state = move->state;
  MusterSubject mover = muster_armati_get_mover (state);
  MusterUnits units = muster_state_list_units (state, MUSTER_NOBODY);

  if (mover == MUSTER_NOBODY && muster_state_get_phase (state) == PHASE_MOVE_B)
    return;

  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  for (guint i = 0; i < units.len; i++)
    {
      MusterSubject unit = units.at[i];
      Motion before = state->fields[unit][UNIT_MOTION];
      Motion coming = foresee_motion (state, unit);

      /* Even when it is unchanged, so that correcting an old move cannot reach into this one. */
      if (mover != muster_enemy_of (unit))
        muster_move_set (move, unit, UNIT_MOTION, (int) coming);
      if (mover != muster_side_of (unit))
        muster_move_update (move, unit, UNIT_STANCE,
                            mover != MUSTER_NOBODY || before == coming ? (int) before
                                                                       : MOTION_UNKNOWN);
    }
}

void
muster_armati_begin_breakthrough (MusterMove *move)
{
  MusterUnits units = muster_state_list_units (move->state, MUSTER_NOBODY);

  muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);
  for (guint i = 0; i < units.len; i++)
    if (move->state->fields[units.at[i]][UNIT_MOTION] == MOTION_STILL &&
        muster_armati_may_break_through (move->state, units.at[i]))
      muster_move_set (move, units.at[i], UNIT_MOTION, MOTION_UNKNOWN);
}

void
muster_armati_record_stance (MusterMove *move, MusterSubject unit, Motion stance)
{
  muster_move_set (move, unit, UNIT_STANCE, (int) stance);
  if (get_first_mover (move->state) == muster_side_of (unit))
    muster_move_set (move, unit, UNIT_MOTION, (int) stance);
}

static void
record_move (MusterMove *move, MusterSubject unit)
{
  if (move->state->fields[unit][UNIT_EVADED])
    muster_armati_refuse_by_evade_rule (
        move, _ ("{name} has evaded, and may not move, charge or support-charge again this turn."),
        unit);
  if (move->state->fields[unit][UNIT_REDRESSED])
    muster_move_refuse_by_value (move, "redress-turns",
                                 _ ("{name} is standing still to re-dress its ranks."), unit);

  /* Whoever it meets from now on meets it on the move, however it stood before. */
  muster_move_set (move, unit, UNIT_MOTION, MOTION_MOVED);
  muster_move_set (move, unit, UNIT_STANCE, MOTION_MOVED);
  muster_move_update (move, muster_side_of (unit), SIDE_MOVED, TRUE);
}

static void
require_own_move (MusterMove *move, MusterSubject unit)
{
  if (muster_armati_get_mover (move->state) == muster_enemy_of (unit))
    muster_armati_refuse_by_rules (move, _ ("This move belongs to “{name}”."),
                                   muster_enemy_of (unit));
}

void
muster_armati_check_complex_move (MusterMove *move, MusterSubject unit)
{
  muster_armati_require_option (move, BATTLE_COMPLEX_MOVES);
  if (muster_state_get_phase (move->state) == PHASE_BREAKTHROUGH)
    muster_armati_refuse_by_ruling (
        move, 6, _ ("{name} may not make a complex manoeuvre in a breakthrough."), unit);
}

static void
move_unit (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  gboolean breaks_through = muster_state_get_phase (move->state) == PHASE_BREAKTHROUGH;
  gboolean is_complex = muster_move_get (move, "complex");
  gboolean leaves =
      muster_move_get (move, "leave_general") && muster_armati_has_general (move->state, unit);

  if (is_complex)
    muster_armati_check_complex_move (move, unit);
  if (leaves)
    muster_armati_refuse_by_ruling (
        move, 1, _ ("{name} may not move away from the general, in a breakthrough or otherwise."),
        unit);
  require_own_move (move, unit);
  if (muster_armati_is_engaged (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is held in melee."), unit);
  if (breaks_through && !muster_armati_may_break_through (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} has not broken its opponent this turn."), unit);

  muster_move_tell (move, "%s unit=%s",
                    is_complex       ? "complex-move"
                    : breaks_through ? "breakthrough"
                                     : "moved",
                    ID (unit));
  record_move (move, unit);
  if (is_complex)
    muster_move_set (move, unit, UNIT_UNDRESSED, TRUE);
  if (breaks_through)
    muster_move_set (move, unit, UNIT_BROKE_THROUGH, TRUE);
  if (leaves)
    muster_move_set (move, muster_side_of (unit), SIDE_GENERAL, 0);
}

static void
stand (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  Motion motion = muster_move_get (move, "still") ? MOTION_STILL : MOTION_MOVED;
  int phase = muster_state_get_phase (move->state);

  muster_move_tell (move, "%s unit=%s", motion == MOTION_STILL ? "stood" : "moved", ID (unit));
  if (may_be_moving (move->state, unit) || phase < PHASE_MOVE_A || phase > PHASE_MELEE)
    muster_move_set (move, unit, UNIT_MOTION, (int) motion);
  else
    muster_armati_record_stance (move, unit, motion);
}

static void
make_contact (MusterMove *move)
{
  static const char *const events[] = { "charge", "flank-charge", "no-contact" };
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  MusterSubject enemy = muster_armati_take_unit (move, "vs");
  Face face = muster_move_get (move, "face");
  const Contact contacts[] = { CONTACT_FRONT, muster_contact_flanking_by (unit), CONTACT_NONE };

  if (!muster_move_require_enemies (move, unit, enemy))
    return;

  muster_move_tell (move, "%s unit=%s other=%s", events[face], ID (unit), ID (enemy));
  muster_move_set (move, muster_pair_of (unit, enemy), PAIR_CONTACT, (int) contacts[face]);
  if (face == FACE_NONE)
    muster_move_set (move, muster_pair_of (unit, enemy), PAIR_ROUNDS, 0);
  else if (!muster_armati_is_engaged (move->state, unit))
    {
      require_own_move (move, unit);
      record_move (move, unit);
    }
}

static void
declare_support (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  gboolean declares = muster_move_get (move, "declared");
  gboolean first_only = muster_rule_values_lookup (move->state->rules, "support-charges") == 0;

  if (declares && move->state->fields[unit][UNIT_EVADED])
    muster_armati_refuse_by_evade_rule (
        move, _ ("{name} has evaded, and may not move, charge or support-charge again this turn."),
        unit);
  if (declares && first_only && get_first_mover (move->state) == muster_enemy_of (unit))
    muster_move_refuse_by_value (move, "support-charges",
                                 _ ("Only the side that moved first makes support charges."), unit);
  if (declares && muster_armati_is_engaged (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is held in melee."), unit);

  muster_move_tell (move, "%s unit=%s", declares ? "support" : "no-support", ID (unit));
  muster_move_set (move, unit, UNIT_SUPPORTING, declares);
}

static void
break_off (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  MusterUnits opponents = muster_state_list_opponents (move->state, unit);

  muster_armati_require_option (move, BATTLE_BREAK_OFFS);
  if (!muster_armati_is_engaged (move->state, unit))
    muster_armati_refuse_by_rules (move, _ ("{name} is not in a melee."), unit);
  if (muster_move_get (move, "past_front"))
    muster_armati_refuse_by_ruling (move, 9,
                                    _ ("The break-off of {name} may not cross in front of an enemy "
                                       "that is standing still and free."),
                                    unit);

  muster_move_tell (move, "break-off unit=%s", ID (unit));
  record_move (move, unit);
  muster_move_set (move, unit, UNIT_BROKE_OFF, TRUE);
  for (guint field = FIRST_MELEE_FIELD; field < FIRST_TURN_FIELD; field++)
    muster_move_update (move, unit, field, 0);
  for (guint i = 0; i < opponents.len; i++)
    for (guint field = 0; field < N_PAIR_FIELDS; field++)
      muster_move_set (move, muster_pair_of (unit, opponents.at[i]), field, 0);
}

static void
disperse (MusterMove *move)
{
  MusterSubject unit = muster_armati_take_unit (move, "unit");

  if (muster_armati_get_troops (move->state, unit) != TROOPS_SKIRMISHERS)
    muster_armati_refuse_by_rules (move, _ ("{name} cannot be dispersed: only skirmishers can."),
                                   unit);

  muster_move_tell (move, "disperse unit=%s", ID (unit));
  muster_armati_break_unit (move, unit);
}

static void
place_general (MusterMove *move)
{
  const MusterState *state = move->state;
  MusterSubject unit = muster_armati_take_unit (move, "unit");
  MusterSubject side =
      unit != MUSTER_NOBODY ? muster_side_of (unit) : muster_move_get_subject (move, "side");

  if (side == MUSTER_NOBODY)
    {
      muster_move_fail_without (move, "unit", "side");
      return;
    }

  if (state->fields[side][SIDE_GENERAL_LOST])
    muster_armati_refuse_by_rules (move, _ ("“{name}” has lost its general."), side);
  else if (muster_state_get_phase (state) != PHASE_DEPLOY &&
           (!may_be_moving (state, side) || state->fields[side][SIDE_MOVED]))
    muster_armati_refuse_by_ruling (move, 1,
                                    _ ("The general joins or leaves a unit only at the start of "
                                       "his side’s move, before any of its units move."),
                                    side);

  if (unit != MUSTER_NOBODY)
    muster_move_tell (move, "general-joins unit=%s", ID (unit));
  else
    muster_move_tell (move, "general-alone side=%s", ID (side));
  muster_move_set (move, side, SIDE_GENERAL, unit + 1);
}

static const MusterParam general_params[] = {
  { "unit", N_ ("The unit that he joins"), MUSTER_PARAM_UNIT },
  { "side", N_ ("The side whose general rides alone"), MUSTER_PARAM_SIDE },
  { NULL },
};

static const MusterParam move_params[] = {
  UNIT_PARAM,
  { "complex", N_ ("A complex manoeuvre"), MUSTER_PARAM_FLAG },
  { "leave_general", N_ ("Leaving the general behind"), MUSTER_PARAM_FLAG },
  { NULL },
};

static const MusterParam stand_params[] = {
  UNIT_PARAM, { "still", N_ ("Stood still"), MUSTER_PARAM_FLAG, .initial = TRUE }, { NULL }
};

static const MusterParam contact_params[] = {
  UNIT_PARAM,
  { "vs", N_ ("Enemy"), MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_REQUIRED },
  { "face", N_ ("Where it meets the enemy"), MUSTER_PARAM_CHOICE, .choices = faces },
  { NULL },
};

static const MusterParam support_params[] = {
  UNIT_PARAM, { "declared", N_ ("Declared"), MUSTER_PARAM_FLAG, .initial = TRUE }, { NULL }
};

static const MusterParam break_off_params[] = {
  UNIT_PARAM,
  { "past_front", N_ ("Past the front of a stationary enemy"), MUSTER_PARAM_FLAG },
  { NULL }
};

const MusterActionKind muster_armati_movement_actions[] = {
  { "general", N_ ("Place the General"), general_params, place_general },
  { "move", N_ ("Move"), move_params, move_unit, IN_MOVES | IN_PHASE (PHASE_BREAKTHROUGH) },
  { "stand", N_ ("Stand Still"), stand_params, stand },
  { "contact", N_ ("Make Contact"), contact_params, make_contact },
  { "support", N_ ("Declare a Support Charge"), support_params, declare_support,
    IN_MOVES | IN_PHASE (PHASE_SUPPORT) },
  { "break-off", N_ ("Break Off"), break_off_params, break_off },
  { "disperse", N_ ("Disperse"), muster_unit_params, disperse },
  { NULL },
};
