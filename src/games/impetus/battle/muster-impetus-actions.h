#pragma once

#include "games/impetus/battle/muster-impetus-clash.h"

/* The game's actions, and the steps that they share. */

extern const MusterActionKind muster_impetus_muster_actions[];
extern const MusterActionKind muster_impetus_set_up_actions[];
extern const MusterActionKind muster_impetus_contest_actions[];
extern const MusterActionKind muster_impetus_activation_actions[];
extern const MusterActionKind muster_impetus_combat_actions[];
extern const MusterActionKind muster_impetus_loss_actions[];

/* muster-impetus-muster.c */
void muster_impetus_start (MusterMove *move);
GArray *muster_impetus_list_postings (const MusterState *state, MusterSubject side);

/* muster-impetus-settle.c */
void muster_impetus_settle (MusterState *state);
char *muster_impetus_describe_loss (const MusterState *state, MusterSubject unit);

/* muster-impetus-set-up.c. A side's tiles from the left, with each rear unit after its front. */
MusterUnits muster_impetus_list_ranks (const MusterState *state, MusterSubject side);
gboolean
muster_impetus_can_pair (const MusterState *state, MusterSubject front, MusterSubject rear);
void muster_impetus_finish_set_up (MusterMove *move);

/* muster-impetus-contests.c. These roll for what nobody has said. */
void muster_impetus_finish_attacker (MusterMove *move);
void muster_impetus_finish_initiative (MusterMove *move);
int muster_impetus_get_initiative_bonus (const MusterState *state, MusterSubject side);

/* muster-impetus-activation.c. Refuses a unit of the side that is waiting, and adds to the present
 * event that @unit has acted. */
void muster_impetus_activate (MusterMove *move, MusterSubject unit);

/* Tells a unit's motion, and what follows from it. */
void muster_impetus_set_in_motion (MusterMove *move, MusterSubject unit, Motion motion);

/* Adds to the present event that it leaves its shieldwall and its opponents. */
void muster_impetus_displace (MusterMove *move, MusterSubject unit);

/* muster-impetus-losses.c. The first two tell events of their own. A block's losses go to its rear
 * unit. */
void muster_impetus_deal_losses (MusterMove *move, MusterSubject unit, int count);
void muster_impetus_disorder (MusterMove *move, MusterSubject unit);

/* Adds to the present event that a test has put the general at risk, if it has. */
void muster_impetus_risk_general (MusterMove *move, MusterSubject unit, const Toll *toll);

/* muster-impetus-throws.c. Fills in @tolls from the command's results, or rolls for them, and tells
 * of the dice. Returns FALSE if the move has failed. */
gboolean muster_impetus_throw (MusterMove *move, const Clash *clash, Toll tolls[N_PARTIES]);

/* Keeps what the dice did to the parties, for the panel to tell, until the second is called. */
void
muster_impetus_remember_dice (MusterMove *move, const Clash *clash, const Toll tolls[N_PARTIES]);
void muster_impetus_forget_dice (MusterMove *move);

/* muster-impetus-refusals.c. @reason has “{name}” where the name of @subject goes. */
void muster_impetus_refuse (MusterMove *move, const char *reason, MusterSubject subject);
void muster_impetus_refuse_by_errata (MusterMove *move,
                                      const char *section,
                                      const char *reason,
                                      MusterSubject subject);
void muster_impetus_require_standing (MusterMove *move, MusterSubject unit);

/* Returns the unit of an argument, or the front of its block, and refuses one that has routed. */
MusterSubject muster_impetus_take_unit (MusterMove *move, const char *key);

/* The phases of a battle of the first edition. */
#define NOT_IN_TRACKER (IN_PHASE (PHASE_TRACKER) - 1)
