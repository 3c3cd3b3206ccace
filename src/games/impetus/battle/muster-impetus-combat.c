#include "games/impetus/battle/muster-impetus-actions.h"

#include <glib/gi18n.h>

/* The clash is of the state before the move, which its events then change. */
static gboolean
read_clash (MusterMove *move, const MusterState *before, Clash *clash)
{
  if (!muster_impetus_read_clash (clash, before, move->command))
    {
      muster_move_require_enemies (move, muster_move_get_subject (move, "unit"),
                                   muster_move_get_subject (move, "other"));
      return FALSE;
    }

  for (int i = 0; i < N_PARTIES; i++)
    for (guint j = 0; j < clash->parties[i].units.len; j++)
      muster_impetus_require_standing (move, clash->parties[i].units.at[j]);

  return TRUE;
}

static void
tell_toll (MusterMove *move, const Clash *clash, const Party *party, const Toll *toll)
{
  MusterSubject rear;

  if (toll->die > 0)
    muster_move_tell (move, "test-%s unit=%s die=%d critical=%d",
                      toll->has_failed ? "failed" : "passed", ID (party->unit), toll->die,
                      toll->critical);
  else if (toll->is_tested && !toll->has_failed)
    muster_move_tell (move, "passed unit=%s", ID (party->unit));
  else if (!toll->is_tested && clash->kind != CLASH_MELEE)
    muster_move_tell (move, "unharmed unit=%s", ID (party->unit));

  muster_impetus_deal_losses (move, party->unit, toll->losses);
  if (toll->losses > 0)
    muster_impetus_risk_general (move, party->unit, toll);
  muster_move_settle (move);

  if (toll->is_swept)
    {
      rear = muster_impetus_get_rear (move->state, party->unit);
      muster_move_tell (move, "swept unit=%s", ID (party->unit));
      muster_move_set (move, party->unit, UNIT_ROUTED, TRUE);
      if (rear != MUSTER_NOBODY)
        muster_move_set (move, rear, UNIT_ROUTED, TRUE);
    }
  else if (toll->has_failed ||
           (toll->is_tested && muster_state_holds (move->state, "pass-disorders")))
    muster_impetus_disorder (move, party->unit);
}

/* Returns the loser of a melee, or -1. */
static int
resolve (MusterMove *move, const Clash *clash)
{
  Toll tolls[N_PARTIES] = { { 0 } };
  int loser;

  if (!muster_impetus_throw (move, clash, tolls))
    return -1;

  loser = muster_impetus_find_outcome (clash, tolls);
  for (int i = muster_impetus_get_first_victim (clash); i < N_PARTIES; i++)
    tell_toll (move, clash, &clash->parties[i], &tolls[i]);
  muster_impetus_remember_dice (move, clash, tolls);
  muster_move_settle (move);

  return loser;
}

static void
check_frontage (MusterMove *move, const Clash *clash, int party)
{
  MusterSubject unit = clash->parties[party].unit;
  MusterUnits enemies = muster_state_list_units (clash->state, muster_enemy_of (unit));
  int n_in_front = 0;

  for (guint i = 0; i < enemies.len; i++)
    if (muster_units_find (&clash->parties[!party].units, enemies.at[i]) >= 0)
      n_in_front += muster_units_find (&clash->flankers, enemies.at[i]) < 0;
    else
      n_in_front += muster_impetus_get_contact (clash->state, unit, enemies.at[i]) == CONTACT_FRONT;

  if (n_in_front > MOST_IN_FRONT && muster_impetus_has_errata (clash->state))
    muster_impetus_refuse_by_errata (move, "7.0",
                                     _ ("{name} can fight at most two units to its front."), unit);
}

static void
join_melee (MusterMove *move, const Clash *clash, int index)
{
  const Party *party = &clash->parties[index];
  MusterSubject enemy = clash->parties[!index].unit;
  gboolean is_flanked_by_main = muster_units_find (&clash->flankers, enemy) >= 0;
  g_autofree char *ids = NULL;
  MusterUnits comrades = party->units;

  for (guint i = 0; i < party->units.len; i++)
    {
      MusterSubject unit = party->units.at[i];
      MusterSubject rear = muster_impetus_get_rear (clash->state, unit);

      muster_move_set (move, muster_pair_of (unit, enemy), PAIR_CONTACT,
                       (int) (muster_units_find (&clash->flankers, unit) >= 0
                                  ? muster_contact_flanking_by (unit)
                              : i == 0 && is_flanked_by_main ? muster_contact_flanking_by (enemy)
                                                             : CONTACT_FRONT));
      if (rear != MUSTER_NOBODY)
        muster_units_add (&comrades, rear);
    }

  ids = muster_units_to_ids (&comrades);
  for (guint i = 0; i < comrades.len; i++)
    muster_move_set (move, comrades.at[i], UNIT_COMRADES, (int) g_quark_from_string (ids));
}

static void
tell_positions (MusterMove *move, const Clash *clash, const Party *party)
{
  MusterUnits supports = party->units;
  g_autofree char *ids = NULL;

  muster_units_remove (&supports, party->unit);
  ids = muster_units_to_ids (&supports);
  if (supports.len > 0)
    muster_move_tell (move, "supports units=%s", ids);
  if (party->is_flanked)
    muster_move_tell (move, "flanked unit=%s", ID (party->unit));
  if (party->is_disordered)
    muster_impetus_disorder (move, party->unit);
  for (guint i = 0; i < supports.len; i++)
    if (muster_units_find (&clash->chargers, supports.at[i]) >= 0 &&
        muster_impetus_motion_disorders (clash->state, supports.at[i], MOTION_MOVE))
      muster_impetus_disorder (move, supports.at[i]);
}

static void
begin_melee (MusterMove *move, const Clash *clash)
{
  const Party *actor = &clash->parties[ACTOR];
  gboolean pursues =
      muster_state_get_subject (clash->state, MUSTER_THE_BATTLE, BATTLE_VICTOR) == actor->unit;

  check_frontage (move, clash, ACTOR);
  check_frontage (move, clash, TARGET);
  if (clash->state->fields[actor->unit][UNIT_FOUGHT] && !pursues)
    muster_impetus_refuse (move, _ ("{name} has fought already in this turn."), actor->unit);

  muster_move_tell (move, "%s unit=%s other=%s",
                    muster_units_find (&clash->chargers, actor->unit) >= 0 ? "charge" : "melee",
                    ID (actor->unit), ID (clash->parties[TARGET].unit));
  for (guint i = 0; i < actor->units.len && !pursues; i++)
    muster_impetus_activate (move, actor->units.at[i]);
  if (!pursues)
    muster_move_set (move, actor->unit, UNIT_FOUGHT, TRUE);
  for (guint i = 0; i < clash->chargers.len; i++)
    muster_move_update (move, clash->chargers.at[i], UNIT_IN_WALL, FALSE);
  for (int i = 0; i < N_PARTIES; i++)
    {
      join_melee (move, clash, i);
      for (guint j = 0; j < clash->parties[i].units.len; j++)
        muster_move_update (move, clash->parties[i].units.at[j], UNIT_THREW_PILUM, FALSE);
    }

  for (int i = 0; i < N_PARTIES; i++)
    tell_positions (move, clash, &clash->parties[i]);
}

static void
melee (MusterMove *move)
{
  g_autoptr (MusterState) before = muster_state_copy (move->state);
  MusterSubject victor = MUSTER_NOBODY;
  MusterSubject beaten = MUSTER_NOBODY;
  Clash clash;
  int loser;

  if (!read_clash (move, before, &clash))
    return;

  /* So that the form for a correction shows it. */
  muster_command_set (move->command, "charge", clash.chargers.len > 0 ? "yes" : "no");
  begin_melee (move, &clash);
  loser = resolve (move, &clash);
  if (loser >= 0)
    {
      victor = clash.parties[!loser].unit;
      beaten = clash.parties[loser].unit;
      muster_move_tell (move, "melee-won unit=%s other=%s", ID (victor), ID (beaten));
      if (muster_state_is_standing (move->state, beaten))
        muster_impetus_displace (move, beaten);
    }
  else if (muster_state_is_standing (move->state, clash.parties[ACTOR].unit))
    muster_move_tell (move, "locked unit=%s other=%s", ID (clash.parties[ACTOR].unit),
                      ID (clash.parties[TARGET].unit));
  else
    muster_move_tell (move, MUSTER_LOG_EVENT_UPKEEP);

  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_VICTOR, victor + 1);
  muster_move_update (move, MUSTER_THE_BATTLE, BATTLE_LOSER, beaten + 1);
}

static void
shoot (MusterMove *move)
{
  g_autoptr (MusterState) before = muster_state_copy (move->state);
  MusterSubject unit;
  Clash clash;

  if (!read_clash (move, before, &clash))
    return;

  unit = clash.parties[ACTOR].unit;
  if (!muster_impetus_may_shoot (before, unit))
    muster_move_refuse_by_list (move, _ ("{name} has no missile weapon."), unit);
  else if (before->fields[unit][UNIT_SHOT])
    muster_impetus_refuse (move, _ ("{name} has shot already in this turn."), unit);
  else if (clash.motion >= MOTION_MOVE && muster_impetus_shoots_only_halted (before, unit))
    muster_impetus_refuse_by_errata (move, _ ("mounted crossbowmen"),
                                     _ ("{name} shoots only when stationary, in an arc of 45°."),
                                     unit);

  muster_move_tell (move, "shot unit=%s other=%s", ID (unit), ID (clash.parties[TARGET].unit));
  muster_impetus_activate (move, unit);
  muster_move_set (move, unit, UNIT_SHOT, TRUE);
  muster_move_update (move, clash.parties[TARGET].unit, UNIT_COMRADES, 0);
  if (before->fields[unit][UNIT_MOTION] == MOTION_NONE && clash.motion > MOTION_STILL)
    muster_impetus_set_in_motion (move, unit, clash.motion);
  resolve (move, &clash);
}

static void
throw_pilum (MusterMove *move)
{
  g_autoptr (MusterState) before = muster_state_copy (move->state);
  MusterSubject unit;
  Clash clash;

  if (!read_clash (move, before, &clash))
    return;

  unit = clash.parties[ACTOR].unit;
  if (muster_state_holds (before, "pilum-timing"))
    muster_move_refuse_by_value (move, "pilum-timing", _ ("The pilum is part of the melee."), unit);
  else if (!muster_impetus_get_arms (before, unit).has_pilum)
    muster_move_refuse_by_list (move, _ ("{name} has no pilum."), unit);
  else if (before->fields[unit][UNIT_WORN] && muster_impetus_has_errata (before))
    muster_impetus_refuse_by_errata (
        move, "6.5", _ ("{name} is worn, and only fresh units throw the pilum."), unit);

  muster_move_tell (move, "pilum unit=%s other=%s", ID (unit), ID (clash.parties[TARGET].unit));
  muster_move_set (move, unit, UNIT_THREW_PILUM, TRUE);
  resolve (move, &clash);
}

static void
test (MusterMove *move)
{
  g_autoptr (MusterState) before = muster_state_copy (move->state);
  Clash clash;

  if (read_clash (move, before, &clash))
    resolve (move, &clash);
}

#define ENTRIES_LENGTH 40
#define ENTRIES(id, name, flags)                                                                   \
  {                                                                                                \
    id, name, MUSTER_PARAM_TEXT, 0, ENTRIES_LENGTH, flags                                          \
  }
#define MODIFIER(id, name)                                                                         \
  {                                                                                                \
    id, name, MUSTER_PARAM_NUMBER, -MAX_FIGURE, MAX_FIGURE                                         \
  }
#define OTHER_PARAM(name)                                                                          \
  {                                                                                                \
    "other", name, MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_REQUIRED                               \
  }
#define ROLL_PARAM                                                                                 \
  {                                                                                                \
    "roll", N_ ("Roll the test dice that are not given"), MUSTER_PARAM_FLAG,                       \
        .flags = MUSTER_PARAM_UNLISTED                                                             \
  }
#define ONE_RESULT_PARAMS                                                                          \
  ENTRIES ("losses", N_ ("Losses, or “pass”"), MUSTER_PARAM_RESULT),                               \
      ENTRIES ("damage", N_ ("Damage"), MUSTER_PARAM_RESULT),                                      \
      ENTRIES ("tests", N_ ("Test die"), 0), ROLL_PARAM
#define MISSILE_PARAMS                                                                             \
  ONE_RESULT_PARAMS, ENTRIES ("dice", N_ ("6s and 5s, as in 2,1"), MUSTER_PARAM_RESULT),           \
      MODIFIER ("modifier", N_ ("Other dice")),                                                    \
      MODIFIER ("other_test_modifier", N_ ("Added to the target’s critical number"))

static const MusterParam melee_params[] = {
  UNIT_PARAM,
  OTHER_PARAM (N_ ("Opponent")),
  ENTRIES ("losses", N_ ("Losses of each, as in 0,2 or pass,1"), MUSTER_PARAM_RESULT),
  ENTRIES ("damage", N_ ("Damage to each, as in 0,2"), MUSTER_PARAM_RESULT),
  ENTRIES ("dice", N_ ("6s and 5s of each, as in 2,1,0,3"), MUSTER_PARAM_RESULT),
  ENTRIES ("tests", N_ ("Test die of each, as in 0,5"), 0),
  ROLL_PARAM,
  { "supports", N_ ("Supports, of either side"), MUSTER_PARAM_UNITS },
  { "flankers", N_ ("Units that strike a flank or rear"), MUSTER_PARAM_UNITS },
  { "charge", N_ ("It is a charge"), MUSTER_PARAM_FLAG },
  MODIFIER ("modifier", N_ ("The unit’s other dice")),
  MODIFIER ("other_modifier", N_ ("The opponent’s other dice")),
  MODIFIER ("test_modifier", N_ ("Added to the unit’s critical number")),
  MODIFIER ("other_test_modifier", N_ ("Added to the opponent’s critical number")),
  { NULL },
};

static const MusterParam shot_params[] = {
  UNIT_PARAM,
  OTHER_PARAM (N_ ("Target")),
  { "range", N_ ("Range band"), MUSTER_PARAM_NUMBER, 1, N_RANGES, .initial = 1 },
  { "table", N_ ("The firing table’s figure, for this shot only"), MUSTER_PARAM_NUMBER, -MAX_FIGURE,
    MAX_FIGURE, MUSTER_PARAM_UNKNOWABLE, .initial = MUSTER_UNKNOWN },
  { "after", N_ ("Before shooting"), MUSTER_PARAM_CHOICE, .choices = muster_impetus_motions },
  { "flank", N_ ("At its flank or rear"), MUSTER_PARAM_FLAG },
  MISSILE_PARAMS,
  { NULL },
};

static const MusterParam pilum_params[] = {
  UNIT_PARAM,
  OTHER_PARAM (N_ ("Target")),
  { "count", N_ ("Dice"), MUSTER_PARAM_NUMBER, 1, MAX_DICE, MUSTER_PARAM_REQUIRED, .initial = 1 },
  MISSILE_PARAMS,
  { NULL },
};

static const MusterParam test_params[] = {
  UNIT_PARAM,
  ONE_RESULT_PARAMS,
  MODIFIER ("test_modifier", N_ ("Added to the critical number")),
  { NULL },
};

const MusterActionKind muster_impetus_combat_actions[] = {
  [CLASH_MELEE] = { "melee", N_ ("Melee"), melee_params, melee, IN_ACTIVATIONS },
  [CLASH_SHOT] = { "shoot", N_ ("Shoot"), shot_params, shoot, IN_ACTIVATIONS },
  [CLASH_PILUM] = { "pilum", N_ ("Throw the Pilum"), pilum_params, throw_pilum, IN_ACTIVATIONS },
  [CLASH_TEST] = { "test", N_ ("Cohesion Test"), test_params, test, NOT_IN_TRACKER },
  { NULL },
};
