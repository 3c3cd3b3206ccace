#pragma once

#include "games/acies/muster-acies.h"
#include "games/common/muster-play-moves.h"

/* The state of a battle. A card becomes a unit when it is played, and another each time that it is
 * played again, so that its id says nothing of which card it is. */

#define MAX_AP 999
#define MAX_BUDGET 99999
#define MAX_CARDS 999
#define MAX_FLANKING 99

enum
{
  PHASE_GENERAL,
  PHASE_BID,
  PHASE_SCOUT,
  PHASE_MANOEUVRE,
  PHASE_ENCIRCLING,
  PHASE_FIRE,
  PHASE_SHOCK,
  PHASE_ACTION,
  N_PHASES,
};

/* The sectors are named as side A sees them. */
typedef enum
{
  PLACE_LEFT,
  PLACE_CENTRE,
  PLACE_RIGHT,
  PLACE_LEFT_MIDDLE,
  PLACE_CENTRE_MIDDLE,
  PLACE_RIGHT_MIDDLE,
  PLACE_HAND,
} Place;

#define N_SECTORS 3

typedef enum
{
  POOL_BUDGET,
  POOL_SCENARIO,
  POOL_CARDS,
} PoolSource;

enum
{
  UNIT_COHESION = MUSTER_N_UNIT_FIELDS, /* 0 if nobody has said */
  UNIT_SCOUTS,
  UNIT_ENCIRCLES,
  UNIT_FLANKS,
  UNIT_CARD,  /* 1 + its slot in the deck, or 0 */
  UNIT_NAMED, /* Muster has been told which card it is */
  UNIT_PLACE,
  UNIT_FACE_DOWN,
  UNIT_ACTED,
  UNIT_ON_FLANK,
  UNIT_REMOVED,
  N_UNIT_FIELDS,
};

/* The pool is always the reserve, what is left and what is spent. */
enum
{
  SIDE_BUDGET = MUSTER_N_SIDE_FIELDS,
  SIDE_STARS,
  SIDE_SCENARIO_AP,
  SIDE_UNIT_CARDS,
  SIDE_TACTICAL_CARDS,
  SIDE_FLANKING,
  SIDE_EXHAUSTED,
  SIDE_POOL,
  SIDE_RESERVE,
  SIDE_BID, /* unknown until both are in */
  SIDE_LEFT,
  SIDE_SPENT,
  SIDE_HAS_BID,
  SIDE_DIE, /* the general's, or 0 */
  SIDE_EARNED,
  SIDE_CARRIED,
  SIDE_PAID,
  SIDE_SEALED_BID,
  N_SIDE_FIELDS,
};

enum
{
  BATTLE_BUDGET = MUSTER_N_BATTLE_FIELDS,
  BATTLE_POOL,
  BATTLE_TRACKING,
  BATTLE_ACTIVE,
  BATTLE_FIRST,
  BATTLE_INTERRUPTER, /* has paid, and waits for the enemy's action to end */
  BATTLE_TIED_BID,    /* both bid this, and must bid again */
  BATTLE_OPENING,     /* an Opening */
  BATTLE_ACTOR,       /* the unit that made it, if it is tracked */
  N_BATTLE_FIELDS,
};

/* What the latest action of the side with the initiative allows. */
typedef enum
{
  OPENING_NONE,
  OPENING_MOVED,  /* reaction fire */
  OPENING_STRUCK, /* a move for the same AP */
} Opening;

extern const MusterTerm muster_acies_places[];
extern const MusterParam muster_acies_unit_fields[N_UNIT_FIELDS];
extern const MusterParam muster_acies_side_fields[N_SIDE_FIELDS];
extern const MusterParam muster_acies_battle_fields[N_BATTLE_FIELDS];

static inline int
muster_acies_get (const MusterState *state, guint field)
{
  return muster_state_get (state, MUSTER_THE_BATTLE, field);
}

/* The side to act, or MUSTER_NOBODY. */
static inline MusterSubject
muster_acies_get_active (const MusterState *state)
{
  return muster_state_get_subject (state, MUSTER_THE_BATTLE, BATTLE_ACTIVE);
}

static inline gboolean
muster_acies_is_middle (Place place)
{
  return place >= PLACE_LEFT_MIDDLE && place < PLACE_HAND;
}

gboolean muster_acies_plays (const MusterState *state, MusterAciesRules rule);
gboolean muster_acies_has_phase (const MusterState *state, int phase);
gboolean muster_acies_are_bids_in (const MusterState *state);
gboolean muster_acies_is_on_table (const MusterState *state, MusterSubject unit);

/* Whether a hit with its next AP would earn another from the reserve. */
gboolean muster_acies_is_on_last_ap (const MusterState *state, MusterSubject side);

/* The battle's budget, or else the side's own, or MUSTER_UNKNOWN. */
int muster_acies_get_budget (const MusterState *state, MusterSubject side);

/* The field from which a side's pool is worked out. */
guint muster_acies_get_pool_field (const MusterState *state);

/* A side's AP before the general's, or MUSTER_UNKNOWN. */
int muster_acies_count_basic_pool (const MusterState *state, MusterSubject side);

const char *muster_acies_get_cover (const MusterState *state, MusterSubject unit);
void muster_acies_start (MusterMove *move);
void muster_acies_settle (MusterState *state);
