#pragma once

#include "games/medieval/battle/muster-medieval-bout.h"

extern const MusterActionKind muster_medieval_throw_actions[];
extern const MusterActionKind muster_medieval_aftermath_actions[];
extern const MusterActionKind muster_medieval_tally_actions[];
extern const MusterActionKind muster_medieval_turn_actions[];
extern const MusterLogEventKind muster_medieval_events[];
extern const MusterOddsKind muster_medieval_odds[];

/* The things whose rules Muster does not know, so that only their outcome is entered. */
enum
{
  PROCEDURE_ARMY_ACTION,
  PROCEDURE_FEIGNED_FLIGHT, /* from here on, only in the Crusades */
  PROCEDURE_IMPETUOUS_PURSUIT,
  PROCEDURE_SHOWER_SHOOTING,
  PROCEDURE_RELIC,
  PROCEDURE_PANIC,
};

extern const MusterTerm muster_medieval_procedures[];

/* How a leader is tested. */
typedef struct
{
  int dice;
  int helmets;
} LeaderRisk;

LeaderRisk muster_medieval_find_leader_risk (MusterGrounds *grounds, gboolean is_destroyed);

/* Whether the die is one that Muster can roll, and give odds for. */
gboolean muster_medieval_knows_die (MusterGrounds *grounds);

/* Counts the faces of the command's dice, or of @n_dice that it rolls and writes into the command.
 * Returns them as commands hold them; after a failure, an empty text. */
const char *
muster_medieval_throw_dice (MusterMove *move, int n_dice, int counts[MUSTER_MEDIEVAL_N_FACES]);

/* Each of these tells an event of its own. */
void muster_medieval_hit_unit (MusterMove *move, MusterSubject unit, int count);
void muster_medieval_hit_victim (MusterMove *move, int count);
void muster_medieval_lose_leader (MusterMove *move, MusterSubject side, MusterSubject unit);
void muster_medieval_spend_tokens (MusterMove *move, MusterSubject side, int count);
void muster_medieval_pay_for_action (MusterMove *move, MusterSubject side);

/* Whether a side has so many tokens, or they are not counted. */
gboolean muster_medieval_can_spend (const MusterState *state, MusterSubject side, int count);

/* Adds to the present event that the combat is at @stage, with nothing left of its latest throw. */
void muster_medieval_begin_stage (MusterMove *move, Stage stage, MusterSubject striker);

/* Adds to the present event what a throw means for Fire and Close. */
void muster_medieval_note_shot (MusterMove *move, const Bout *bout);

/* The parties of a shot that may yet close, counted from 0. Returns whether there is one. */
gboolean muster_medieval_get_shot (const MusterState *state, int shot, Party *firer, Party *target);

void muster_medieval_end_turn (MusterMove *move);
