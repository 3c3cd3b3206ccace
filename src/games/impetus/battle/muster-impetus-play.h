#pragma once

#include "games/common/muster-contacts.h"
#include "games/common/muster-play-moves.h"

/* Basic Impetus at the table. The names of phases and fields are short, being for this game alone.
 */
extern const MusterPlay muster_impetus_play;
extern const MusterTerm muster_impetus_scales[];

enum
{
  PHASE_SET_UP,
  PHASE_INITIATIVE,
  PHASE_FIRST,
  PHASE_SECOND,
  PHASE_END,
  PHASE_TRACKER, /* the only one of a battle of Basic Impetus 2.0, and in no other */
  N_PHASES,
};

#define IN_ACTIVATIONS (IN_PHASE (PHASE_FIRST) | IN_PHASE (PHASE_SECOND))

enum
{
  UNIT_VBU = MUSTER_N_UNIT_FIELDS, /* what its hits leave */
  UNIT_WORN,
  UNIT_DISORDERED,
  UNIT_ROUTED, /* whatever its hits */

  UNIT_MOVE,
  UNIT_FULL_VBU,
  UNIT_BONUS,
  UNIT_VD,
  UNIT_VD_WITH_GENERAL,
  UNIT_LEADS,
  UNIT_IMPETUOUS,
  UNIT_MAY_WALL,
  UNIT_SCHILTRON,
  UNIT_PAVISE,
  UNIT_DOUBLE_MOVE,
  UNIT_WESTERN,
  UNIT_STEADY, /* a MusterImpetusSteadiness */
  UNIT_WEAPON,
  UNIT_MISSILE, /* its row of the firing table, where the player has named it */
  UNIT_SLOT,    /* 1 + its index in the army's list; 0 for a unit added at the table */

  UNIT_ORDER,  /* in its line, from the left */
  UNIT_BEHIND, /* the front unit of the block whose rear it is */
  UNIT_IN_WALL,
  UNIT_LOST_IN, /* the phase in which it routed, as muster_state_get_now() gave it */
  UNIT_ROUT_SEEN,

  /* These last for a turn. */
  UNIT_ACTED,
  UNIT_MOTION, /* a Motion */
  UNIT_SHOT,
  UNIT_FOUGHT,
  UNIT_THREW_PILUM,
  UNIT_COMRADES, /* its side's units in its latest melee */
  N_UNIT_FIELDS,

  FIRST_TURN_FIELD = UNIT_ACTED,
};

enum
{
  SIDE_VDT = MUSTER_N_SIDE_FIELDS,
  SIDE_BREAK_POINT,
  SIDE_VD_LOST,
  SIDE_OTHER_VD_LOST, /* beyond its routed units' */
  SIDE_GIVEN_VDT,     /* in place of the sum of its units' VD */
  SIDE_GENERAL,       /* the unit that he is with */
  SIDE_FATE,          /* a Fate */
  SIDE_AT_RISK,
  SIDE_BROKE_IN, /* the turn */

  /* What the latest dice did to one of its units, until something else is done. */
  SIDE_STRUCK,
  SIDE_DAMAGE,
  SIDE_TEST_DIE, /* 0 for no test */
  SIDE_CRITICAL,
  SIDE_TEST_LOSSES,
  N_SIDE_FIELDS,
};

enum
{
  BATTLE_TRACKER = MUSTER_N_BATTLE_FIELDS, /* no rule of the first edition applies */
  BATTLE_SCALE,                            /* a Scale */
  BATTLE_ATTACKER,

  /* These last for a turn. */
  BATTLE_NEW_TURN, /* only until the state is settled */
  BATTLE_FIRST,    /* the side that has the initiative */
  BATTLE_VICTOR,   /* of the latest melee, until something else is done */
  BATTLE_LOSER,
  N_BATTLE_FIELDS,
};

enum
{
  N_PAIR_FIELDS = PAIR_CONTACT + 1,
};

typedef enum
{
  MOTION_NONE, /* nobody has said */
  MOTION_STILL,
  MOTION_REORDER,
  MOTION_MOVE,
  MOTION_DOUBLE,
  MOTION_SIDEWAYS,
  MOTION_REAR,
} Motion;

typedef enum
{
  FATE_WITH_UNIT,
  FATE_ESCAPED, /* from its rout */
  FATE_LOST,
} Fate;

typedef enum
{
  SCALE_U,
  SCALE_15MM,
  SCALE_28MM,
} Scale;

#define MAX_FIGURE 99
#define MAX_VDT 9999

extern const MusterTerm muster_impetus_motions[];
extern const MusterParam muster_impetus_unit_fields[N_UNIT_FIELDS];
extern const MusterParam muster_impetus_side_fields[N_SIDE_FIELDS];
extern const MusterParam muster_impetus_battle_fields[N_BATTLE_FIELDS];
extern const MusterParam muster_impetus_pair_fields[N_PAIR_FIELDS];
extern const MusterLogEventKind muster_impetus_events[];

/* Returns a distance in U as a new text, at the battle's scale. */
char *muster_impetus_format_distance (const MusterState *state, int distance);
