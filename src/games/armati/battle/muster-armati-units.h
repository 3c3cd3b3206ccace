#pragma once

#include "games/armati/battle/muster-armati-play.h"
#include "games/armati/muster-armati.h"

/* What a unit is, and how it stands. */

typedef enum
{
  TROOPS_FOOT, /* FT, DMA and levy */
  TROOPS_PHALANX,
  TROOPS_COHORT,
  TROOPS_WARBAND,
  TROOPS_LONGBOWS,
  TROOPS_PIKE_AND_SHOT,
  TROOPS_LIGHT_HEAVY_INFANTRY,
  TROOPS_LIGHT_INFANTRY,
  TROOPS_SKIRMISHERS,
  TROOPS_HEAVY_CAVALRY,
  TROOPS_KNIGHTS,
  TROOPS_CATAPHRACTS,
  TROOPS_LIGHT_CAVALRY,
  TROOPS_DRAGOONS,
  TROOPS_LIGHT_CHARIOTS,
  TROOPS_MEDIUM_CHARIOTS,
  TROOPS_HEAVY_CHARIOTS,
  TROOPS_ELEPHANTS,
  TROOPS_CAMELRY,
  TROOPS_ARTILLERY,
  N_TROOPS,
} Troops;

typedef enum
{
  MISSILE_BOW,
  MISSILE_LONGBOW,
  MISSILE_CROSSBOW,
  MISSILE_SLING,
  MISSILE_JAVELIN,
  MISSILE_FIREARM,
  MISSILE_ARTILLERY,
  N_MISSILES,
} Missile;

Troops muster_armati_get_troops_of_type (const MusterType *type);
Troops muster_armati_get_troops (const MusterState *state, MusterSubject unit);

/* The unit's profile in its army's list. For one that was added at the table it is blank. */
const MusterProfile *muster_armati_get_row (const MusterState *state, MusterSubject unit);

/* What its list says of it. Impetus and the charge are of the unit before it dismounts. */
MusterArmatiSay muster_armati_get_listed_impetus (const MusterState *state, MusterSubject unit);
MusterArmatiSay muster_armati_get_listed_wall (const MusterState *state, MusterSubject unit);
gboolean muster_armati_must_charge (const MusterState *state, MusterSubject unit);

/* The id of the rule value that holds the unit's move. */
const char *muster_armati_get_move_rule (const MusterState *state, MusterSubject unit);

/* The unit's Missiles, as bits, from its type and the words for its weapon. */
guint muster_armati_get_missiles (const MusterState *state, MusterSubject unit);

/* The ids of the rule values for a missile: its range, which for artillery is the longest of three,
 * and its modifier. */
const char *
muster_armati_get_range_rule (const MusterState *state, MusterSubject unit, Missile missile);
const char *muster_armati_get_weapon_rule (Missile missile);

/* It has a missile, or nobody has said what its weapon is. */
gboolean muster_armati_may_shoot (const MusterState *state, MusterSubject unit);

gboolean muster_armati_is_on_foot (const MusterState *state, MusterSubject unit);
gboolean muster_armati_is_infantry (const MusterState *state, MusterSubject unit);
gboolean muster_armati_is_reiter (const MusterState *state, MusterSubject unit);
gboolean muster_armati_is_fatigued (const MusterState *state, MusterSubject unit);
gboolean muster_armati_is_engaged (const MusterState *state, MusterSubject unit);
gboolean muster_armati_has_general (const MusterState *state, MusterSubject unit);

/* Whether its type may evade. */
gboolean muster_armati_is_evasive (const MusterState *state, MusterSubject unit);

/* Whether friends must test when it breaks. */
gboolean muster_armati_causes_rout (const MusterState *state, MusterSubject unit);

/* Whether it broke its opponent in this turn's melee, and is free to go on. */
gboolean muster_armati_may_break_through (const MusterState *state, MusterSubject unit);

/* Whether the official rulings bind this battle. */
gboolean muster_armati_has_rulings (const MusterState *state);
