#pragma once

#include "core/battle/muster-dice.h"
#include "games/armati/battle/muster-armati-units.h"

/* The actions, a table for each part of the rules, and what those parts share. */

extern const MusterActionKind muster_armati_deploy_actions[];
extern const MusterActionKind muster_armati_muster_actions[];
extern const MusterActionKind muster_armati_loss_actions[];
extern const MusterActionKind muster_armati_shooting_actions[];
extern const MusterActionKind muster_armati_option_actions[];
extern const MusterActionKind muster_armati_movement_actions[];
extern const MusterActionKind muster_armati_split_actions[];
extern const MusterActionKind muster_armati_melee_actions[];
extern const MusterActionKind muster_armati_recovery_actions[];
extern const MusterActionKind muster_armati_mark_actions[];

extern const MusterTerm muster_armati_missiles[];

/* Translated as the weapon, where the same word also names the troops who carry it. */
const char *muster_armati_name_missile (guint missile);
extern const MusterTerm muster_armati_melee_outcomes[];

/* muster-armati-play.c */
char *muster_armati_format_distance (const MusterState *state, int distance);

/* muster-armati-recovery.c: returns the new question of rulings 2 and 3. */
char *muster_armati_word_threat_question (const MusterState *state, MusterSubject unit);

/* muster-armati-muster.c */
void muster_armati_start (MusterMove *move);

/* muster-armati-charges.c */
void muster_armati_add_charge_prompts (const MusterState *state, guint phases, GPtrArray *prompts);

/* muster-armati-deploy.c */
void muster_armati_finish_deployment (MusterMove *move);

/* muster-armati-postings.c */
void muster_armati_recall_line (MusterMove *move, MusterSubject side);
GArray *muster_armati_list_postings (const MusterState *state, MusterSubject side);

/* muster-armati-losses.c. The first two add to the event being told. */
void muster_armati_deal_hits (MusterMove *move, MusterSubject unit, int count);
void muster_armati_break_unit (MusterMove *move, MusterSubject unit);
gboolean muster_armati_breaks_army (const MusterState *state, MusterSubject side, int key_lost);
void muster_armati_settle (MusterState *state);
char *muster_armati_describe_loss (const MusterState *state, MusterSubject unit);

/* Whether the battle was lost to fire in this very phase, so that the other shots still count. */
gboolean muster_armati_is_last_volley (const MusterState *state);

/* muster-armati-splits.c. A split is known by the broken unit, or by the one on its right. */
MusterUnits muster_armati_list_splits (const MusterState *state, MusterSubject side);
void muster_armati_judge_splits (MusterMove *move);

/* A split lapses if the unit that left the gap turns out not to have broken. */
gboolean muster_armati_has_lapsed (const MusterState *state, const MusterLogEvent *event);

/* Whether a unit still touches its division on its left. */
gboolean muster_armati_can_cut (const MusterState *state, MusterSubject unit);

/* muster-armati-options.c */
gboolean muster_armati_knows_initiatives (const MusterState *state);

/* What a side adds to its die for the move option or, with @to_evade, for that; or MUSTER_UNKNOWN.
 */
int muster_armati_get_initiative_bonus (const MusterState *state,
                                        MusterSubject side,
                                        gboolean to_evade);

gboolean muster_armati_can_evade (const MusterState *state, MusterSubject subject);
void muster_armati_finish_evading (MusterMove *move);
void muster_armati_finish_move_option (MusterMove *move);

/* muster-armati-movement.c. The side whose move it is, or MUSTER_NOBODY. */
MusterSubject muster_armati_get_mover (const MusterState *state);
void muster_armati_begin_move (MusterMove *move);
void muster_armati_begin_breakthrough (MusterMove *move);
void muster_armati_check_complex_move (MusterMove *move, MusterSubject unit);

/* Adds to the event being told whether a unit stood still before the enemy's move. */
void muster_armati_record_stance (MusterMove *move, MusterSubject unit, Motion stance);

/* muster-armati-shooting.c. What is added to the shooter's die; the rule values that make it up are
 * added to @rule_ids. Returns MUSTER_UNKNOWN if one of them is. */
int
muster_armati_sum_shot (const MusterState *state, const MusterCommand *shot, GPtrArray *rule_ids);

/* Whether a unit stood when this phase began: fire is simultaneous. */
gboolean muster_armati_is_in_volley (const MusterState *state, MusterSubject unit);

/* muster-armati-refusals.c. Each names its source, and puts the subject for “{name}”. */
void muster_armati_refuse_by_ruling (MusterMove *move,
                                     int ruling,
                                     const char *reason,
                                     MusterSubject subject);
void muster_armati_refuse_by_rules (MusterMove *move, const char *reason, MusterSubject subject);
void
muster_armati_refuse_by_evade_rule (MusterMove *move, const char *reason, MusterSubject subject);
void muster_armati_require_option (MusterMove *move, guint option);

/* Returns the unit of an argument, and refuses one that is broken. */
MusterSubject muster_armati_take_unit (MusterMove *move, const char *key);

/* muster-armati-rolls.c. Dice with what is added to each. */
typedef struct
{
  guint len;
  MusterSubject subjects[MUSTER_SIDE_A];
  int bonuses[MUSTER_SIDE_A];
  int faces[MUSTER_SIDE_A];
  gboolean is_rolled; /* by Muster */
} Throw;

/* Takes the faces from the command's “dice”, or else rolls them and puts them there. */
gboolean muster_armati_throw (MusterMove *move, Throw *throw);
MusterDuelResult muster_armati_compare_throw (const Throw *throw, guint one, guint other);

/* An empty throw is not told. */
void muster_armati_tell_throw (MusterMove *move, const Throw *throw);
extern const MusterOddsKind muster_armati_odds[];
