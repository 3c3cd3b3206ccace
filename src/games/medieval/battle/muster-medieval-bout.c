#include "games/medieval/battle/muster-medieval-bout.h"

#include "games/common/muster-field-tables.h"

#include <glib/gi18n.h>

#define MOST_HEXES 9
#define MOST_CARD_DICE 9
#define CROSSBOW_MARCH 2 /* the move after which only a card lets crossbows fight */

const MusterParam muster_medieval_bout_params[] = {
  FACES_PARAM,
  { "side", N_ ("Attacking side"), MUSTER_PARAM_SIDE },
  { "attacker", N_ ("Attacker’s type"), MUSTER_PARAM_TYPE },
  { "defender", N_ ("Defender’s type"), MUSTER_PARAM_TYPE },
  { "unit", N_ ("Attacking unit"), MUSTER_PARAM_UNIT },
  { "target", N_ ("Defending unit"), MUSTER_PARAM_UNIT },
  CHOICE ("from", N_ ("Attacker’s terrain"), muster_medieval_terrains, 0),
  CHOICE ("leader", N_ ("Attacker’s leader"), muster_medieval_leaders, 0),
  FLAG ("worn", N_ ("The attacker has lost blocks"), 0),
  NUMBER ("moved", N_ ("Hexes moved"), 0, MOST_HEXES, 0),
  NUMBER ("card-dice", N_ ("Dice from a card"), 0, MOST_CARD_DICE, 0),
  FLAG ("fire-and-close", N_ ("Fire and Close"), 0),
  FLAG ("action", N_ ("Battlefield action"), 0),
  CHOICE ("terrain", N_ ("Defender’s terrain"), muster_medieval_terrains, 0),
  CHOICE ("target-leader", N_ ("Defender’s leader"), muster_medieval_leaders, 0),
  FLAG ("target-worn", N_ ("The defender has lost blocks"), 0),
  FLAG ("supported", N_ ("The defender is supported"), 0),
  FLAG ("evade", N_ ("The defender evades"), 0),
  { NULL },
};

const char *const muster_medieval_throws[STAGE_AMBUSH + 1] = {
  [STAGE_ATTACK] = "attack",
  [STAGE_FIRE] = "fire",
  [STAGE_PARTHIAN_SHOT] = "parthian-shot",
  [STAGE_BATTLE_BACK] = "battle-back",
  [STAGE_BONUS] = "bonus",
  [STAGE_AMBUSH] = "ambush",
};

Stage
muster_medieval_find_throw (const char *action)
{
  for (Stage stage = STAGE_ATTACK; stage <= STAGE_AMBUSH; stage++)
    if (g_str_equal (muster_medieval_throws[stage], action))
      return stage;

  return STAGE_NONE;
}

static int
read_value (const MusterState *state, const MusterCommand *command, const char *key, int otherwise)
{
  return muster_state_read_argument (
      state, command, muster_params_lookup (muster_medieval_bout_params, key), otherwise);
}

static MusterSubject
read_unit (const MusterState *state, const MusterCommand *command, const char *key)
{
  MusterSubject unit = read_value (state, command, key, 0) - 1;

  return unit != MUSTER_NOBODY && muster_state_has_unit (state, unit) ? unit : MUSTER_NOBODY;
}

void
muster_medieval_read_defender (const MusterState *state, const MusterCommand *command, Party *party)
{
  MusterMedievalFighter *fighter = &party->fighter;

  fighter->terrain = read_value (state, command, "terrain", (int) fighter->terrain);
  fighter->leader = read_value (state, command, "target-leader", (int) fighter->leader);
  fighter->is_worn = read_value (state, command, "target-worn", fighter->is_worn);
  fighter->is_supported = read_value (state, command, "supported", fighter->is_supported);
}

/* The side that would make this throw as the latest combat's next, or MUSTER_NOBODY. */
static MusterSubject
find_side_in_turn (const MusterState *state, Stage stage)
{
  MusterSubject striker = muster_medieval_get_side (state, BATTLE_STRIKER);
  Stage latest = muster_medieval_get (state, BATTLE_STAGE);

  if (latest == STAGE_NONE || striker == MUSTER_NOBODY || stage == STAGE_FIRE)
    return MUSTER_NOBODY;
  if (stage == STAGE_BATTLE_BACK)
    return muster_enemy_of (striker);
  if (stage == STAGE_BONUS || (stage == STAGE_PARTHIAN_SHOT &&
                               muster_medieval_find_step_after_leader (state) == STEP_BONUS))
    return muster_medieval_get_advancer (state);
  if (stage == STAGE_PARTHIAN_SHOT &&
      muster_medieval_find_step_after_leader (state) == STEP_PARTHIAN_SHOT)
    return striker;
  if (stage == STAGE_AMBUSH)
    return muster_enemy_of (muster_medieval_get_advancer (state));
  if (muster_medieval_find_step_after_leader (state) != STEP_ATTACK)
    return MUSTER_NOBODY;

  return latest == STAGE_CLOSED ? striker : muster_enemy_of (striker);
}

/* Fills in the parties that the command leaves to the latest combat. */
static void
follow_latest (const MusterState *state, Bout *bout)
{
  Stage latest = muster_medieval_get (state, BATTLE_STAGE);
  gboolean is_attack = bout->stage == STAGE_ATTACK || bout->stage == STAGE_PARTHIAN_SHOT;

  if (is_attack && bout->attacker.fighter.type != NULL)
    return;

  bout->is_sequel = TRUE;
  if (muster_medieval_find_step_after_leader (state) == STEP_BONUS)
    bout->shot_at = STAGE_BONUS;
  if (bout->attacker.fighter.type == NULL && bout->stage != STAGE_AMBUSH)
    bout->attacker = muster_medieval_get_party (state, bout->attacker.side);
  if (bout->defender.fighter.type == NULL && (bout->stage != STAGE_BONUS || latest == STAGE_AMBUSH))
    bout->defender = muster_medieval_get_party (state, bout->defender.side);

  bout->is_fire_and_close = is_attack && latest == STAGE_CLOSED;
  bout->moved = bout->is_fire_and_close || bout->stage == STAGE_BONUS;
  if (is_attack && latest == STAGE_PARTHIAN_SHOT)
    {
      bout->is_evaded = TRUE;
      bout->card_dice = muster_medieval_get (state, BATTLE_CARD_DICE);
      bout->has_action = muster_medieval_get (state, BATTLE_ACTION);
    }
}

static void
read_parties (const MusterState *state, const MusterCommand *command, Bout *bout)
{
  MusterSubject unit = read_unit (state, command, "unit");
  MusterSubject target = read_unit (state, command, "target");
  MusterSubject in_turn = find_side_in_turn (state, bout->stage);
  MusterSubject side = read_value (state, command, "side", 0) - 1;

  if (unit != MUSTER_NOBODY || target != MUSTER_NOBODY)
    side = unit != MUSTER_NOBODY ? muster_side_of (unit) : muster_enemy_of (target);
  else if (side == MUSTER_NOBODY)
    side = in_turn != MUSTER_NOBODY ? in_turn : muster_medieval_get_active (state);

  bout->attacker = muster_medieval_new_party (
      state, side, unit,
      muster_medieval_type_from_value (read_value (state, command, "attacker", 0)));
  bout->defender = muster_medieval_new_party (
      state, target != MUSTER_NOBODY ? muster_side_of (target) : muster_enemy_of (side), target,
      muster_medieval_type_from_value (read_value (state, command, "defender", 0)));
  if (side == in_turn)
    follow_latest (state, bout);
}

Bout
muster_medieval_read_bout (const MusterState *state, const MusterCommand *command)
{
  Bout bout = { muster_medieval_find_throw (command->name), STAGE_ATTACK };
  MusterMedievalFighter *attacker = &bout.attacker.fighter;

  read_parties (state, command, &bout);
  if (bout.stage == STAGE_FIRE && bout.attacker.side == muster_medieval_get_active (state))
    bout.is_fire_and_close = muster_medieval_get (state, BATTLE_CARD) == CARD_FIRE_AND_CLOSE;

  attacker->terrain = read_value (state, command, "from", (int) attacker->terrain);
  attacker->leader = read_value (state, command, "leader", (int) attacker->leader);
  attacker->is_worn = read_value (state, command, "worn", attacker->is_worn);
  muster_medieval_read_defender (state, command, &bout.defender);
  bout.moved = read_value (state, command, "moved", bout.moved);
  bout.card_dice = read_value (state, command, "card-dice", bout.card_dice);
  bout.has_action = read_value (state, command, "action", bout.has_action);
  bout.is_evaded = read_value (state, command, "evade", bout.is_evaded);
  bout.is_fire_and_close = read_value (state, command, "fire-and-close", bout.is_fire_and_close);

  return bout;
}

MusterMedievalThrow
muster_medieval_work_out_bout (const MusterState *state, const Bout *bout)
{
  MusterMedievalCombat combat = {
    .set = muster_medieval_get_battle_set (state),
    .striker = bout->attacker.fighter,
    .target = bout->defender.fighter,
    .mode = bout->stage == STAGE_FIRE ? MUSTER_MEDIEVAL_FIRE : MUSTER_MEDIEVAL_CLOSE_COMBAT,
    .has_moved = bout->moved > 0,
    .is_evaded = bout->is_evaded,
    .is_ambush = bout->stage == STAGE_AMBUSH,
    .is_fire_and_close = bout->is_fire_and_close,
    .has_action = bout->has_action,
    .card_dice = bout->card_dice,
  };

  if (bout->stage == STAGE_PARTHIAN_SHOT)
    combat = (MusterMedievalCombat){ combat.set, combat.target, combat.striker,
                                     MUSTER_MEDIEVAL_PARTHIAN_SHOT };

  return muster_medieval_work_out (&combat, state->rules);
}

int
muster_medieval_find_shot (const MusterState *state, const Party *firer)
{
  gboolean has_begun = muster_medieval_get_side (state, BATTLE_SHOOTER) == firer->side;
  int n_shots = has_begun ? muster_medieval_get (state, BATTLE_N_SHOTS) : 0;

  for (int shot = 0; shot < n_shots && firer->unit != MUSTER_NOBODY; shot++)
    if (muster_medieval_get (state, muster_medieval_get_shot_field (shot, SHOT_UNIT)) ==
        firer->unit + 1)
      return shot;

  return n_shots;
}

static const char *
object_to_battle_back (const MusterState *state, const Bout *bout)
{
  Step step = muster_medieval_find_step_after_leader (state);

  if (step == STEP_BATTLE_BACK && bout->is_sequel)
    return NULL;
  if (step == STEP_RETREAT)
    return _ ("The flags come first.");
  if (muster_medieval_get (state, BATTLE_AMBUSHED))
    return _ ("After an Ambush, neither unit battles back.");

  return _ ("Only a defender that holds its hex in close combat battles back.");
}

static const char *
object_to_order (const MusterState *state, const Bout *bout, MusterGrounds *grounds)
{
  Stage latest = muster_medieval_get (state, BATTLE_STAGE);
  gboolean has_advanced =
      bout->is_sequel && muster_medieval_find_step_after_leader (state) == STEP_BONUS;

  if (bout->stage == STAGE_BATTLE_BACK)
    return object_to_battle_back (state, bout);
  if (bout->stage == STAGE_AMBUSH && !(has_advanced && latest == STAGE_ADVANCED))
    return _ ("An Ambush is for one unit, just after an enemy’s momentum advance.");
  if (bout->stage == STAGE_BONUS &&
      !(has_advanced && muster_medieval_has_bonus (state, bout->attacker.side)))
    return _ ("A bonus combat is for cavalry or warriors that have just advanced.");
  if (bout->stage == STAGE_PARTHIAN_SHOT && bout->is_sequel && latest == STAGE_PARTHIAN_SHOT)
    return _ ("The Parthian Shot has been made.");
  if (bout->stage == STAGE_PARTHIAN_SHOT && !muster_grounds_consult (grounds, "parthian-first") &&
      !(bout->is_sequel && muster_medieval_find_step_after_leader (state) == STEP_PARTHIAN_SHOT))
    return _ ("The Parthian Shot follows the attack that was evaded.");

  return NULL;
}

static const char *
object_to_fire (const MusterState *state, const Bout *bout, MusterGrounds *grounds)
{
  gboolean has_begun = muster_medieval_get_side (state, BATTLE_SHOOTER) == bout->attacker.side;

  if (muster_medieval_consult_cell (grounds, bout->attacker.fighter.type, "range") == 0)
    return _ ("The attacker cannot fire.");
  if (bout->is_evaded)
    return _ ("Only close combat can be evaded.");
  if (!bout->is_fire_and_close)
    return NULL;
  if (bout->moved > 0)
    return _ ("With Fire and Close, a unit fires before it moves.");
  if (has_begun && muster_medieval_get (state, BATTLE_CLOSING))
    return _ ("With Fire and Close, all fire comes before any unit closes.");
  if (muster_medieval_find_shot (state, &bout->attacker) == MAX_SHOTS)
    return _ ("Fire and Close orders at most 4 units.");

  return NULL;
}

static const char *
object_to_move (const Bout *bout, MusterGrounds *grounds)
{
  const MusterMedievalFighter *attacker = &bout->attacker.fighter;
  gboolean is_charge = bout->stage == STAGE_ATTACK &&
                       muster_medieval_is_of (attacker->type, MUSTER_MEDIEVAL_WARRIOR);
  int most;

  if (bout->moved > 0 && attacker->terrain == MUSTER_MEDIEVAL_BROKEN_GROUND &&
      muster_medieval_get_traits (attacker->type)->is_mounted)
    return _ ("A mounted unit cannot fight on entering broken ground.");
  if (bout->is_fire_and_close)
    return bout->moved > CLOSING_HEXES ? _ ("A unit closes by at most 2 hexes.") : NULL;
  if (bout->moved >= CROSSBOW_MARCH &&
      muster_medieval_is_of (attacker->type, MUSTER_MEDIEVAL_CROSSBOW))
    return _ ("Crossbows fight after 2 hexes only with Fire and Close.");
  if (bout->moved <= 1)
    return NULL;

  most = is_charge ? muster_grounds_consult (grounds, "warrior-charge")
                   : muster_medieval_consult_cell (grounds, attacker->type, "move");
  return most != MUSTER_UNKNOWN && bout->moved > most
             ? _ ("The attacker has moved too far to fight.")
             : NULL;
}

static const char *
object_to_evasion (const Bout *bout, MusterGrounds *grounds)
{
  const MusterType *type = bout->defender.fighter.type;

  if (bout->stage == STAGE_PARTHIAN_SHOT && !muster_medieval_has_parthian_shot (grounds, type))
    return _ ("Only light bow cavalry have a Parthian Shot.");
  if (bout->is_evaded && bout->stage == STAGE_BATTLE_BACK)
    return _ ("An attacker cannot evade.");
  if (bout->is_evaded && !muster_medieval_may_evade (grounds, type, bout->attacker.fighter.type))
    return _ ("The defender may not evade this attacker.");

  return NULL;
}

const char *
muster_medieval_find_objection (const MusterState *state, const Bout *bout, MusterGrounds *grounds)
{
  MusterSubject unit = bout->attacker.unit;
  const char *objection = bout->stage == STAGE_FIRE ? object_to_fire (state, bout, grounds)
                                                    : object_to_order (state, bout, grounds);

  if (objection == NULL)
    objection = object_to_move (bout, grounds);
  if (objection == NULL)
    objection = object_to_evasion (bout, grounds);
  if (objection == NULL && unit != MUSTER_NOBODY && !bout->is_sequel &&
      muster_state_get (state, unit, UNIT_PASSED))
    objection = _ ("Foot that cavalry have passed through neither move nor fight in that turn.");

  return objection;
}
