#include "core/muster-error.h"
#include "games/common/muster-field-tables.h"
#include "games/medieval/battle/muster-medieval-actions.h"

#include <glib/gi18n.h>

/* What follows a throw: blocks, the leader, flags and the advance. */

enum
{
  LEADER_SAFE,
  LEADER_LOST,
};

static void
tell_of (MusterMove *move, const char *event, const Party *party)
{
  muster_move_tell (move, "%s side=%s party=%s", event, ID (party->side),
                    muster_medieval_get_party_id (party));
}

static void
tell_count (MusterMove *move, const char *event, const Party *party, int count)
{
  tell_of (move, event, party);
  muster_command_set_number (move->event->what, "count", count);
}

static gboolean
expect_step (MusterMove *move, Step step, const char *otherwise)
{
  if (muster_medieval_find_step_after_leader (move->state) != step)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, "%s", otherwise);

  return move->error == NULL;
}

static void
destroy_untracked (MusterMove *move, const Party *victim)
{
  tell_of (move, "destroyed", victim);
  muster_move_set (move, victim->side, SIDE_FIGHTER_GONE, TRUE);
  muster_move_add (move, victim->side, SIDE_UNITS_LOST, 1);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_LEADER_DUE, TRUE);
}

void
muster_medieval_hit_victim (MusterMove *move, int count)
{
  Party victim;

  muster_move_settle (move);
  victim = muster_medieval_get_victim (move->state);
  count = MIN (count, victim.unit != MUSTER_NOBODY
                          ? muster_state_get (move->state, victim.unit, UNIT_BLOCKS)
                          : MUSTER_MEDIEVAL_BLOCKS - victim.loss);
  if (count == 0)
    return;

  if (victim.unit != MUSTER_NOBODY)
    muster_medieval_hit_unit (move, victim.unit, count);
  else
    tell_count (move, "hit", &victim, count);
  muster_move_add (move, victim.side, SIDE_FIGHTER_LOSS, count);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_LEADER_DUE, TRUE);

  if (victim.unit == MUSTER_NOBODY && victim.loss + count == MUSTER_MEDIEVAL_BLOCKS)
    destroy_untracked (move, &victim);
}

static void
destroy (MusterMove *move)
{
  Party victim = muster_medieval_get_victim (move->state);

  if (victim.fighter.type == NULL || victim.loss == 0 ||
      muster_medieval_is_gone (move->state, victim.side))
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE,
                      _ ("The latest throw has left no unit to be destroyed."));
  else if (victim.unit != MUSTER_NOBODY)
    muster_medieval_hit_victim (move, MUSTER_MEDIEVAL_BLOCKS);
  else
    destroy_untracked (move, &victim);
}

LeaderRisk
muster_medieval_find_leader_risk (MusterGrounds *grounds, gboolean is_destroyed)
{
  return (LeaderRisk){
    muster_grounds_consult (grounds, is_destroyed ? "lone-leader-dice" : "leader-dice"),
    muster_grounds_consult (grounds, is_destroyed ? "lone-leader-helmets" : "leader-helmets"),
  };
}

static gboolean
throw_for_leader (MusterMove *move, const Party *victim)
{
  LeaderRisk risk = muster_medieval_find_leader_risk (
      &(MusterGrounds){ move->state->rules }, muster_medieval_is_gone (move->state, victim->side));
  int counts[MUSTER_MEDIEVAL_N_FACES] = { 0 };
  const char *faces = muster_medieval_throw_dice (move, risk.dice, counts);

  muster_move_tell (move, "leader-dice side=%s faces=%s", ID (victim->side), faces);

  return counts[MUSTER_MEDIEVAL_HELMET] >= risk.helmets;
}

/* The leader need not have been mentioned before the throw. */
static void
test_leader (MusterMove *move)
{
  Party victim = muster_medieval_get_victim (move->state);
  gboolean is_lost;

  if (victim.fighter.type == NULL || !muster_medieval_get (move->state, BATTLE_LEADER_DUE))
    {
      muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("No leader is at risk."));
      return;
    }

  is_lost = muster_move_has (move, "result") ? muster_move_get (move, "result") == LEADER_LOST
                                             : throw_for_leader (move, &victim);
  if (is_lost)
    muster_medieval_lose_leader (move, victim.side, victim.unit);
  else
    muster_move_tell (move, "leader-safe side=%s", ID (victim.side));
  if (!is_lost && victim.unit != MUSTER_NOBODY)
    muster_move_update (move, victim.unit, UNIT_LEADER, TRUE);
  muster_move_set (move, victim.side, SIDE_FIGHTER_LEADER,
                   is_lost ? MUSTER_MEDIEVAL_NO_LEADER : MUSTER_MEDIEVAL_LEADER_ATTACHED);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_LEADER_DUE, FALSE);
}

/* Unless told, a unit ignores all the flags that it may. */
static int
count_ignored_flags (MusterMove *move, const Party *victim, MusterGrounds *grounds)
{
  int flags = muster_medieval_get (move->state, BATTLE_FLAGS);
  int most = muster_medieval_count_steadiness (grounds, &victim->fighter);
  int ignored = muster_move_get (move, "ignore");

  if (muster_move_get (move, "action"))
    most += muster_grounds_consult (grounds, "action-flags");
  if (!muster_move_has (move, "ignore"))
    return MIN (most, flags);
  if (ignored > most)
    muster_move_refuse (
        move, _ ("The rules of retreat"),
        ngettext ("The unit may ignore %d flag.", "The unit may ignore %d flags.", (gulong) most),
        most);

  return MIN (ignored, flags);
}

static void
retreat (MusterMove *move)
{
  MusterGrounds grounds = { move->state->rules };
  Party victim = muster_medieval_get_victim (move->state);
  int blocked = muster_move_get (move, "blocked");
  int flags;
  int pace;

  if (!expect_step (move, STEP_RETREAT, _ ("There are no flags to answer.")))
    return;

  muster_medieval_read_defender (move->state, move->command, &victim);
  flags = muster_medieval_get (move->state, BATTLE_FLAGS) -
          count_ignored_flags (move, &victim, &grounds);
  pace = flags > 0 ? muster_medieval_consult_cell (&grounds, victim.fighter.type, "retreat") : 0;
  if (pace != MUSTER_UNKNOWN && blocked > flags * pace)
    muster_move_fail (move, MUSTER_ERROR_INVALID,
                      _ ("blocked: this is more than the retreat, which is %d"), flags * pace);

  if (pace == MUSTER_UNKNOWN)
    tell_count (move, "retreat-flags", &victim, flags);
  else if (blocked < flags * pace)
    tell_count (move, "retreat", &victim, flags * pace - blocked);
  else
    tell_of (move, blocked > 0 ? "cornered" : "hold", &victim);
  muster_medieval_keep_party (move, &victim);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_FLAGS, 0);
  muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_RETREATED,
                   pace == MUSTER_UNKNOWN || blocked < flags * pace);

  if (muster_move_get (move, "action"))
    muster_medieval_pay_for_action (move, victim.side);
  muster_medieval_hit_victim (move,
                              blocked * muster_grounds_consult (&grounds, "blocked-hex-cost"));
}

static void
advance (MusterMove *move)
{
  MusterMedievalTerrain terrain = muster_medieval_get_victim (move->state).fighter.terrain;
  Party winner;

  if (!expect_step (move, STEP_ADVANCE, _ ("Only the winner of a close combat may advance.")))
    return;

  winner = muster_medieval_get_party (move->state,
                                      muster_medieval_get_side (move->state, BATTLE_STRIKER));
  winner.fighter.is_supported = FALSE;
  winner.fighter.terrain = terrain == MUSTER_MEDIEVAL_OWN_CAMP     ? MUSTER_MEDIEVAL_ENEMY_CAMP
                           : terrain == MUSTER_MEDIEVAL_ENEMY_CAMP ? MUSTER_MEDIEVAL_OWN_CAMP
                                                                   : terrain;
  if (winner.fighter.leader == MUSTER_MEDIEVAL_LEADER_ADJACENT)
    winner.fighter.leader = MUSTER_MEDIEVAL_NO_LEADER;

  tell_of (move, "advance", &winner);
  muster_medieval_begin_stage (move, STAGE_ADVANCED, winner.side);
  muster_medieval_keep_party (move, &winner);
}

/* Leaves out the test of a leader, or else all that is left of the combat. */
static void
skip (MusterMove *move)
{
  Step step = muster_medieval_get (move->state, BATTLE_STEP);

  if (muster_medieval_get (move->state, BATTLE_STAGE) == STAGE_NONE)
    muster_move_fail (move, MUSTER_ERROR_IMPOSSIBLE, _ ("No combat is in hand."));

  muster_move_tell (move, "%s", step == STEP_LEADER ? "leader-untested" : "combat-over");
  if (step == STEP_LEADER)
    muster_move_set (move, MUSTER_THE_BATTLE, BATTLE_LEADER_DUE, FALSE);
  else
    muster_medieval_begin_stage (move, STAGE_NONE, MUSTER_NOBODY);
}

static const MusterTerm leader_results[] = {
  [LEADER_SAFE] = { "safe", N_ ("The leader is safe") },
  [LEADER_LOST] = { "lost", N_ ("The leader is lost") },
  { NULL },
};

static const MusterParam leader_params[] = {
  CHOICE ("result", N_ ("Result"), leader_results, MUSTER_PARAM_RESULT),
  FACES_PARAM,
  { NULL },
};

static const MusterParam retreat_params[] = {
  NUMBER ("ignore", N_ ("Flags ignored"), 0, MAX_FIGURE, 0),
  NUMBER ("blocked", N_ ("Hexes that cannot be retreated"), 0, MAX_FIGURE, 0),
  FLAG ("action", N_ ("Battlefield action"), 0),
  CHOICE ("terrain", N_ ("Defender’s terrain"), muster_medieval_terrains, 0),
  CHOICE ("target-leader", N_ ("Defender’s leader"), muster_medieval_leaders, 0),
  FLAG ("target-worn", N_ ("The defender has lost blocks"), 0),
  FLAG ("supported", N_ ("The defender is supported"), 0),
  { NULL },
};

const MusterActionKind muster_medieval_aftermath_actions[] = {
  { "destroyed", N_ ("Destroyed"), NULL, destroy },
  { "leader-test", N_ ("Leader at Risk"), leader_params, test_leader },
  { "retreat", N_ ("Retreat"), retreat_params, retreat },
  { "advance", N_ ("Advance"), NULL, advance },
  { "skip", N_ ("Skip"), NULL, skip },
  { NULL },
};
