#pragma once

#include "games/common/muster-play-moves.h"
#include "games/medieval/battle/muster-medieval-combat.h"

/* The state of a Medieval battle. This header is for the game's own files and their tests. */

#define MAX_FIGURE 99
#define MAX_SHOTS 4 /* of one Fire and Close */

#define CLOSING_HEXES 2

typedef enum
{
  PHASE_COMMAND,
  PHASE_ORDER,
  PHASE_MOVE,
  PHASE_COMBAT,
  PHASE_DRAW,
  N_PHASES,
} Phase;

/* The cards that Muster has to know of. */
typedef enum
{
  CARD_OTHER,
  CARD_LEADERSHIP, /* it earns a token */
  CARD_CONVERTED,  /* a Leadership card on which a token was spent */
  CARD_FIRE_AND_CLOSE,
} Card;

/* What the latest throw of a combat was, or what has been done since. */
typedef enum
{
  STAGE_NONE,
  STAGE_ATTACK,
  STAGE_FIRE,
  STAGE_PARTHIAN_SHOT,
  STAGE_BATTLE_BACK,
  STAGE_BONUS,
  STAGE_AMBUSH,
  STAGE_ADVANCED,
  STAGE_CLOSED,
  STAGE_PURSUED,
  STAGE_PASSED, /* the throw against foot that cavalry pass through */
} Stage;

/* What the combat in hand waits for. */
typedef enum
{
  STEP_NONE,
  STEP_LEADER,
  STEP_RETREAT,
  STEP_ATTACK, /* after a Parthian Shot, or closing */
  STEP_BATTLE_BACK,
  STEP_ADVANCE,
  STEP_BONUS,         /* or an Ambush */
  STEP_PARTHIAN_SHOT, /* where it follows the attack */
} Step;

enum
{
  UNIT_BLOCKS = MUSTER_N_UNIT_FIELDS,
  UNIT_LEADER,
  UNIT_PASSED, /* this turn, by cavalry */
  N_UNIT_FIELDS,
};

enum
{
  SIDE_BANNERS = MUSTER_N_SIDE_FIELDS,
  SIDE_OTHER_BANNERS,  /* objectives, and whatever was counted by hand */
  SIDE_BANNERS_NEEDED, /* 0 where nothing is counted */
  SIDE_CARRIED,        /* by this side's player from the first game, or MUSTER_UNKNOWN */
  SIDE_TOKENS,
  SIDE_COMMAND,
  SIDE_LEADERS, /* at the start, or MUSTER_UNKNOWN */
  SIDE_LEADERS_LOST,
  SIDE_UNITS_LOST, /* of those that were known only by their type */
  SIDE_MID_EASTERN,
  SIDE_RECENT, /* the ids of the types that have fought, the latest first */

  /* Its unit in the latest combat. */
  SIDE_FIGHTER_TYPE,
  SIDE_FIGHTER_UNIT,
  SIDE_FIGHTER_TERRAIN,
  SIDE_FIGHTER_LEADER,
  SIDE_FIGHTER_SUPPORTED,
  SIDE_FIGHTER_LOSS, /* the blocks that it has lost in this combat */
  SIDE_FIGHTER_WORN,
  SIDE_FIGHTER_GONE,
  N_SIDE_FIELDS,
};

/* Of each shot of a Fire and Close whose unit may yet close. */
enum
{
  SHOT_TYPE,
  SHOT_UNIT,
  SHOT_TARGET_TYPE,
  SHOT_TARGET_UNIT,
  SHOT_TARGET_TERRAIN,
  N_SHOT_FIELDS,
};

enum
{
  BATTLE_TRACKING = MUSTER_N_BATTLE_FIELDS, /* the table shows units, and not just types */
  BATTLE_ACTIVE,                            /* the side whose turn it is */
  BATTLE_MATCH_WINNER,
  BATTLE_STEP,

  /* From here on, they end with the turn. */
  BATTLE_NEW_TURN,
  BATTLE_CARD,
  BATTLE_DRAWS_FIRST, /* the side that has played an Ambush */

  BATTLE_STAGE,
  BATTLE_STRIKER, /* the side that threw, advanced or closed */
  BATTLE_FACES,
  BATTLE_HITS,
  BATTLE_IGNORED,
  BATTLE_FLAGS, /* that have yet to be answered */
  BATTLE_LEADER_DUE,
  BATTLE_RETREATED,
  BATTLE_EVADED,
  BATTLE_AMBUSHED, /* the advancing unit has been, so its ambusher does not battle back */
  BATTLE_BONUS_SPENT,
  BATTLE_CARD_DICE, /* these two are of an attack that waits for a Parthian Shot */
  BATTLE_ACTION,

  BATTLE_SHOOTER, /* the side of the Fire and Close in hand */
  BATTLE_N_SHOTS,
  BATTLE_CLOSING, /* its fire is over */
  BATTLE_SHOTS,
  N_BATTLE_FIELDS = BATTLE_SHOTS + MAX_SHOTS * N_SHOT_FIELDS,
};

extern const MusterTerm muster_medieval_cards[];
extern const MusterParam muster_medieval_unit_fields[N_UNIT_FIELDS];
extern const MusterParam muster_medieval_side_fields[N_SIDE_FIELDS];
extern const MusterParam muster_medieval_battle_fields[N_BATTLE_FIELDS];

MusterMedievalSet muster_medieval_get_battle_set (const MusterState *state);

/* Whether a side may have units of @type: one of its forces or, without any, of the set. */
gboolean
muster_medieval_may_field (const MusterState *state, MusterSubject side, const MusterType *type);

/* A type whose range is unknown may have one. */
gboolean muster_medieval_may_fire (const MusterState *state, const MusterType *type);

/* Whether banners, tokens and turns are kept, as they are not for the resolver alone. */
gboolean muster_medieval_is_counted (const MusterState *state);

gboolean muster_medieval_has_leaders (const MusterState *state, MusterSubject side);

void muster_medieval_start (MusterMove *move);
void muster_medieval_settle (MusterState *state);

static inline int
muster_medieval_get (const MusterState *state, guint field)
{
  return muster_state_get (state, MUSTER_THE_BATTLE, field);
}

/* For a field of the battle that holds a side. */
static inline MusterSubject
muster_medieval_get_side (const MusterState *state, guint field)
{
  return muster_state_get_subject (state, MUSTER_THE_BATTLE, field);
}

static inline MusterSubject
muster_medieval_get_active (const MusterState *state)
{
  return MAX (muster_medieval_get_side (state, BATTLE_ACTIVE), MUSTER_SIDE_A);
}

/* The battle's field for one of the SHOT_ fields of a shot, counted from 0. */
static inline guint
muster_medieval_get_shot_field (int shot, guint field)
{
  return BATTLE_SHOTS + (guint) shot * N_SHOT_FIELDS + field;
}

/* A type as a field holds it, and the way back, which gives NULL for none. */
static inline int
muster_medieval_type_to_value (const MusterType *type)
{
  return (int) (type - muster_medieval_troop_types) + 1;
}

static inline const MusterType *
muster_medieval_type_from_value (int value)
{
  return value > 0 ? &muster_medieval_troop_types[value - 1] : NULL;
}
