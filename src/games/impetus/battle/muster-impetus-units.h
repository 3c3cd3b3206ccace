#pragma once

#include "games/impetus/battle/muster-impetus-play.h"
#include "games/impetus/muster-impetus-troops.h"

/* Questions about a battle's state. */

static inline gboolean
muster_impetus_is_tracker (const MusterState *state)
{
  return state->fields[MUSTER_THE_BATTLE][BATTLE_TRACKER];
}

gboolean muster_impetus_is_2008 (const MusterState *state);
gboolean muster_impetus_has_errata (const MusterState *state);

/* The side whose activations these are, or MUSTER_NOBODY. */
MusterSubject muster_impetus_get_active_side (const MusterState *state);

/* The units of @side that have yet to act. A block counts once, as its front unit. */
MusterUnits muster_impetus_list_waiting (const MusterState *state, MusterSubject side);

MusterImpetusTroops muster_impetus_get_unit_troops (const MusterState *state, MusterSubject unit);
gboolean muster_impetus_is_unit_mounted (const MusterState *state, MusterSubject unit);

/* FP or FL. */
gboolean muster_impetus_is_infantry (const MusterState *state, MusterSubject unit);

/* S or CL. */
gboolean muster_impetus_is_nimble (const MusterState *state, MusterSubject unit);

/* With the row of the firing table that the player has named, if any. */
MusterImpetusArms muster_impetus_get_arms (const MusterState *state, MusterSubject unit);

/* Whether it has a missile weapon, or a weapon that Muster does not know and which may be one. */
gboolean muster_impetus_may_shoot (const MusterState *state, MusterSubject unit);

/* Mounted crossbowmen and western mounted archers. */
gboolean muster_impetus_shoots_only_halted (const MusterState *state, MusterSubject unit);

gboolean muster_impetus_must_pursue (const MusterState *state, MusterSubject unit);

/* With the general, if its list raises it for him. */
int muster_impetus_get_unit_vd (const MusterState *state, MusterSubject unit);

gboolean muster_impetus_has_general (const MusterState *state, MusterSubject unit);
gboolean muster_impetus_is_general_on_table (const MusterState *state, MusterSubject side);

typedef enum
{
  DEPTH_NONE,
  DEPTH_PIKES,
  DEPTH_SCHILTRON,
  DEPTH_WARBAND,
} Depth;

/* The kind of unit that it may form a block with, in this edition. */
Depth muster_impetus_get_depth (const MusterState *state, MusterSubject unit);

/* The front unit of the block whose rear it is, while that stands; or else the unit itself. */
MusterSubject muster_impetus_get_front (const MusterState *state, MusterSubject unit);

/* The rear unit of the block whose front it is, while that stands; or MUSTER_NOBODY. */
MusterSubject muster_impetus_get_rear (const MusterState *state, MusterSubject unit);

/* CONTACT_NONE unless both stand. */
Contact
muster_impetus_get_contact (const MusterState *state, MusterSubject unit, MusterSubject enemy);

gboolean muster_impetus_is_engaged (const MusterState *state, MusterSubject unit);

/* Whether standing still would reorder it. */
gboolean muster_impetus_would_reorder (const MusterState *state, MusterSubject unit);

/* Whether @motion would disorder it. */
gboolean
muster_impetus_motion_disorders (const MusterState *state, MusterSubject unit, Motion motion);

/* Whether the rout of @routed would harm @behind; or, for MUSTER_NOBODY, any unit at all. */
gboolean
muster_impetus_rout_harms (const MusterState *state, MusterSubject routed, MusterSubject behind);

/* Whether it has routed the VD that break it, even if the turn has yet to end. */
gboolean muster_impetus_is_breaking (const MusterState *state, MusterSubject side);

/* The firing table, and the rule value in one cell of it; NULL if it has no such @row. */
const MusterRuleGrid *muster_impetus_get_firing_table (const MusterState *state);
const MusterRule *muster_impetus_find_fire_cell (const MusterState *state,
                                                 const char *row,
                                                 int range,
                                                 gboolean at_mounted);
