#pragma once

#include "games/common/muster-contacts.h"
#include "games/common/muster-play-moves.h"

/* Armati at the table. The names of phases and fields are short, being for this folder alone. */
extern const MusterPlay muster_armati_play;

enum
{
  PHASE_DEPLOY,
  PHASE_MISSILE,
  PHASE_EVADE,
  PHASE_MOVE_OPTION,
  PHASE_MOVE_A,
  PHASE_MOVE_B,
  PHASE_SUPPORT,
  PHASE_MELEE,
  PHASE_BREAKTHROUGH,
  PHASE_RALLY,
  N_PHASES,
};

#define IN_MOVES (IN_PHASE (PHASE_MOVE_A) | IN_PHASE (PHASE_MOVE_B))

enum
{
  UNIT_FV = MUSTER_N_UNIT_FIELDS,
  UNIT_FV_FLANK,
  UNIT_FV_SPECIAL,
  UNIT_PROT,
  UNIT_BP,
  UNIT_KEY,
  UNIT_VETERAN,
  UNIT_WEAPON,
  UNIT_LIGHT,
  UNIT_IMPETUS, /* it is of a kind that has it */
  UNIT_PIKES,   /* of the Renaissance */
  UNIT_SLOT,    /* 1 + its index in the army's list; 0 for a unit added at the table */
  UNIT_MAY_DISMOUNT,
  UNIT_DISMOUNTED, /* a Dismounting */

  UNIT_ORDER,    /* in its line, from the left */
  UNIT_DIVISION, /* 0 until it is placed */
  UNIT_BEHIND,
  UNIT_GAP, /* a Gap */
  UNIT_CUT, /* a Cut */
  UNIT_UNCONTROLLED,

  UNIT_FATIGUE,
  UNIT_ROUTED,  /* broken, whatever its hits */
  UNIT_LOST_IN, /* the phase in which it broke, as muster_state_get_now() gave it */
  UNIT_ROUT_SEEN,
  UNIT_UNDRESSED,
  UNIT_REDRESSING, /* turns so far */
  UNIT_DEPTH,
  UNIT_SHIELD_WALL,
  UNIT_MOTION, /* a Motion: in the latest phase in which it could move */
  UNIT_STANCE, /* its motion as it stood when the enemy's move began */

  /* These last as long as its melee. */
  UNIT_HELD, /* by an enemy that Muster does not know */
  UNIT_IN_TERRAIN,
  UNIT_DEFENDING,
  UNIT_BESIDE_DISMOUNTED, /* an Override */
  UNIT_FV_USED,           /* a FvUsed */
  UNIT_MODIFIER,

  /* These last for a turn. */
  UNIT_FIRED,
  UNIT_EVADED,
  UNIT_SUPPORTING,
  UNIT_BROKE_OFF,
  UNIT_FOUGHT,
  UNIT_BROKE_ENEMY, /* one that Muster does not know */
  UNIT_BROKE_THROUGH,
  UNIT_THREAT, /* a Threat */
  UNIT_RALLIED,
  UNIT_RESTED,
  UNIT_REDRESSED,
  N_UNIT_FIELDS,

  FIRST_MELEE_FIELD = UNIT_HELD,
  FIRST_TURN_FIELD = UNIT_FIRED,
};

enum
{
  SIDE_HEAVY = MUSTER_N_SIDE_FIELDS,
  SIDE_LIGHT,
  SIDE_BREAK_POINT,
  SIDE_INITIATIVE,
  SIDE_KEY_LOST,
  SIDE_OTHER_KEY_LOST, /* beyond its broken key units */
  SIDE_SPLITS,
  SIDE_GENERAL, /* the unit that he is with */
  SIDE_GENERAL_LOST,
  SIDE_HAS_VETERAN,
  SIDE_VETERAN,   /* the unit that was made one */
  SIDE_OVERRULED, /* its deployment stands, although it breaks a rule */
  SIDE_BROKE_AT,  /* the state's moment */
  SIDE_BROKE_IN,  /* the phase */
  SIDE_GENERAL_RISKS,

  /* These last for a turn. */
  SIDE_EVADED,
  SIDE_MOVED,
  N_SIDE_FIELDS,
};

enum
{
  BATTLE_EVADE = MUSTER_N_BATTLE_FIELDS,
  BATTLE_COMPLEX_MOVES,
  BATTLE_BREAK_OFFS,
  BATTLE_SHIELD_WALLS,
  BATTLE_SCALE, /* a Scale */

  /* These last for a turn. */
  BATTLE_NEW_TURN, /* only until the state is settled */
  BATTLE_EVADER,
  BATTLE_MOVE_OPTION,
  BATTLE_FIRST_MOVER,
  BATTLE_FROM_RIGHT,
  N_BATTLE_FIELDS,
};

enum
{
  PAIR_ROUNDS = PAIR_CONTACT + 1,
  N_PAIR_FIELDS,
};

typedef enum
{
  MOUNTED,
  DISMOUNTED_AT_DEPLOYMENT,
  DISMOUNTED_LATER,
} Dismounting;

/* What the hole that a broken unit leaves has been found to be. */
typedef enum
{
  GAP_UNJUDGED,
  GAP_CLOSED,
  GAP_SPLIT,
} Gap;

/* A voluntary split, on a unit's left. */
typedef enum
{
  CUT_NONE,
  CUT_UNJUDGED,
  CUT_MADE,
} Cut;

typedef enum
{
  MOTION_UNKNOWN,
  MOTION_STILL,
  MOTION_MOVED,
} Motion;

typedef enum
{
  OVERRIDE_NONE,
  OVERRIDE_YES,
  OVERRIDE_NO,
} Override;

typedef enum
{
  FV_AS_IT_FALLS,
  FV_FRONT,
  FV_FLANK,
  FV_SPECIAL,
} FvUsed;

/* The worst enemy that could charge a unit which wants to rally or rest. */
typedef enum
{
  THREAT_UNKNOWN,
  THREAT_NONE,
  THREAT_LIGHT,
  THREAT_MASSED,
} Threat;

typedef enum
{
  SCALE_GAME_INCHES,
  SCALE_INTRO,
  SCALE_INTRO_METRIC,
  SCALE_OPTIMAL,
  SCALE_OPTIMAL_METRIC,
} Scale;

#define MAX_FIGURE 99

extern const MusterTerm muster_armati_scales[];
extern const MusterTerm muster_armati_threats[];
extern const MusterParam muster_armati_unit_fields[N_UNIT_FIELDS];
extern const MusterParam muster_armati_side_fields[N_SIDE_FIELDS];
extern const MusterParam muster_armati_battle_fields[N_BATTLE_FIELDS];
extern const MusterParam muster_armati_pair_fields[N_PAIR_FIELDS];
extern const MusterLogEventKind muster_armati_events[];
