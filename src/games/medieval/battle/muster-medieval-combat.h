#pragma once

#include "games/common/muster-grounds.h"
#include "games/medieval/muster-medieval-troops.h"

/* One throw of the dice, worked out from types and circumstances alone. It needs no battle. */

typedef enum
{
  MUSTER_MEDIEVAL_OPEN,
  MUSTER_MEDIEVAL_FOREST,
  MUSTER_MEDIEVAL_BROKEN_GROUND,
  MUSTER_MEDIEVAL_HILL,
  MUSTER_MEDIEVAL_OWN_CAMP, /* as the unit in it sees it */
  MUSTER_MEDIEVAL_ENEMY_CAMP,
  MUSTER_MEDIEVAL_FORD,
  MUSTER_MEDIEVAL_BRIDGE,
  MUSTER_MEDIEVAL_MARSH,
} MusterMedievalTerrain;

typedef enum
{
  MUSTER_MEDIEVAL_NO_LEADER,
  MUSTER_MEDIEVAL_LEADER_ATTACHED,
  MUSTER_MEDIEVAL_LEADER_ADJACENT,
} MusterMedievalLeader;

typedef enum
{
  MUSTER_MEDIEVAL_CLOSE_COMBAT,
  MUSTER_MEDIEVAL_FIRE,
  MUSTER_MEDIEVAL_PARTHIAN_SHOT,
} MusterMedievalMode;

extern const MusterTerm muster_medieval_terrains[];
extern const MusterTerm muster_medieval_leaders[];

typedef struct
{
  const MusterType *type;
  MusterMedievalTerrain terrain;
  MusterMedievalLeader leader;
  gboolean is_supported; /* by two adjacent friends */
  gboolean is_worn;      /* it has lost a block */
} MusterMedievalFighter;

/* With only the set and the two types filled in, it is a plain close combat in the open. */
typedef struct
{
  MusterMedievalSet set;
  MusterMedievalFighter striker; /* whoever throws the dice */
  MusterMedievalFighter target;
  MusterMedievalMode mode;
  gboolean has_moved;
  gboolean is_evaded;
  gboolean is_ambush;
  gboolean is_fire_and_close;
  gboolean has_action; /* a battlefield action buys more dice */
  int card_dice;       /* from any other card, or an army's own action */
} MusterMedievalCombat;

typedef struct
{
  int dice;     /* in all, or MUSTER_UNKNOWN */
  int own_dice; /* before terrain and cards, or MUSTER_UNKNOWN */
  int cap;      /* the terrain's, if it takes dice away; otherwise MUSTER_UNKNOWN */
  MusterMedievalTerrain capped_by;
  int card_dice; /* these two come on top of the cap */
  int action_dice;

  gboolean hits[MUSTER_MEDIEVAL_N_FACES];
  gboolean are_swords_unknown; /* and so not among the hits */
  gboolean flags_count;
  int armour_ignores; /* swords */
  int stature_ignores;

  const MusterRule *unknown; /* the first value that the player has yet to give, or NULL */
  MusterGrounds grounds;
} MusterMedievalThrow;

/* What some faces come to. */
typedef struct
{
  int hits;
  int ignored; /* swords */
  int flags;
} MusterMedievalScore;

/* A type's cell in a column of the grid of unit values, or NULL if it has none. */
const MusterRule *muster_medieval_find_cell (const MusterRuleValues *rules,
                                             const MusterType *type,
                                             const char *column);

/* Returns the value of that cell, or 0 without one, and notes it among the grounds. */
int
muster_medieval_consult_cell (MusterGrounds *grounds, const MusterType *type, const char *column);

MusterMedievalThrow muster_medieval_work_out (const MusterMedievalCombat *combat,
                                              const MusterRuleValues *rules);

/* @faces counts the dice that show each face. */
MusterMedievalScore muster_medieval_score (const MusterMedievalThrow *throw,
                                           const int faces[MUSTER_MEDIEVAL_N_FACES]);

/* Returns a new array of the chances of 0 to @n_dice hits, on a die with one of each face. */
double *muster_medieval_dup_chances (const MusterMedievalThrow *throw, int n_dice);

/* TRUE, FALSE or MUSTER_UNKNOWN. */
int muster_medieval_may_evade (MusterGrounds *grounds,
                               const MusterType *type,
                               const MusterType *attacker);

gboolean muster_medieval_has_parthian_shot (MusterGrounds *grounds, const MusterType *type);

/* The flags that a unit may ignore without a battlefield action. */
int muster_medieval_count_steadiness (MusterGrounds *grounds, const MusterMedievalFighter *fighter);

static inline gboolean
muster_medieval_is_of (const MusterType *type, MusterMedievalTroops troops)
{
  return muster_medieval_get_traits (type)->troops == troops;
}
