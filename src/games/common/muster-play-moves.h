#pragma once

#include "core/battle/muster-common-actions.h"

/* What the actions of every game do alike. */

#define IN_PHASE MUSTER_PHASE_BIT
#define ID(subject) muster_subject_get_id (subject)

#define UNIT_PARAM                                                                                 \
  {                                                                                                \
    "unit", N_ ("Unit"), MUSTER_PARAM_UNIT, .flags = MUSTER_PARAM_REQUIRED                         \
  }
#define SIDE_PARAM                                                                                 \
  {                                                                                                \
    "side", N_ ("Side"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_REQUIRED                         \
  }
#define DICE_PARAM                                                                                 \
  {                                                                                                \
    "dice", N_ ("Dice, as in 4,3"), MUSTER_PARAM_TEXT, 0, 2 * MUSTER_SIDE_A, MUSTER_PARAM_RESULT   \
  }

/* The arguments of “add-unit” that muster_move_claim_unit() reads. */
#define NEW_UNIT_SIDE_PARAM                                                                        \
  {                                                                                                \
    "side", N_ ("Side"), MUSTER_PARAM_SIDE, .flags = MUSTER_PARAM_REQUIRED | MUSTER_PARAM_UNLISTED \
  }
#define NEW_UNIT_NUMBER_PARAM                                                                      \
  {                                                                                                \
    "number", N_ ("Its number"), MUSTER_PARAM_NUMBER, 1, MUSTER_MAX_UNITS, MUSTER_PARAM_UNLISTED   \
  }

extern const MusterParam muster_unit_params[];
extern const MusterParam muster_side_params[];
extern const MusterParam muster_hit_params[];

/* Whether the side, or a unit's side, has no army. */
static inline gboolean
muster_state_is_stranger (const MusterState *self, MusterSubject subject)
{
  return self->armies[muster_side_index (subject)] == NULL;
}

static inline gboolean
muster_state_is_scoreboard (const MusterState *self)
{
  return self->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_SCOREBOARD];
}

/* Whether a rule value stands at its first choice, which for a question is “yes”. */
static inline gboolean
muster_state_holds (const MusterState *self, const char *rule_id)
{
  return muster_rule_values_lookup (self->rules, rule_id) == 0;
}

/* A number for the present phase of the present turn, which grows with each and is never 0. */
int muster_state_get_now (const MusterState *self);

/* Reads an argument of a command that may be a hand, and so has not been checked. Returns
 * @otherwise if it is absent or does not read. */
int muster_state_read_argument (const MusterState *self,
                                const MusterCommand *command,
                                const MusterParam *param,
                                int otherwise);

/* For settling: zeroes the fields from @first up to, but without, @end. */
void muster_state_clear_fields (MusterState *self, MusterSubject subject, guint first, guint end);

/* These refuse the move. @reason has “{name}” where the name of @subject goes. */
void muster_move_refuse_about (MusterMove *move,
                               const char *source,
                               const char *reason,
                               MusterSubject subject);
void muster_move_refuse_by_value (MusterMove *move,
                                  const char *rule_id,
                                  const char *reason,
                                  MusterSubject subject);
void muster_move_refuse_by_list (MusterMove *move, const char *reason, MusterSubject unit);

/* These fail, and return FALSE, unless the units are as they say. */
gboolean muster_move_require_enemies (MusterMove *move, MusterSubject unit, MusterSubject other);
gboolean muster_move_require_friends (MusterMove *move, MusterSubject unit, MusterSubject other);

void muster_move_fail_unchanged (MusterMove *move);

/* The command needs the argument @key, or else @other_key if that is not NULL. */
void muster_move_fail_without (MusterMove *move, const char *key, const char *other_key);

/* Begins the event “hit” for the command's “count”, and returns that, for the game to deal. */
int muster_move_tell_hits (MusterMove *move, MusterSubject unit);

/* Begins the event “add-unit”, and returns the unit that it makes; or fails, with MUSTER_NOBODY. */
MusterSubject muster_move_claim_unit (MusterMove *move);

/* Gives a unit a label such as HC4: with @number, or for 0 with the next that its side has free. */
void muster_move_label_unit (MusterMove *move, MusterSubject unit, const char *prefix, int number);

/* Sets an argument to some units, or takes it away for none. */
void muster_command_set_units (MusterCommand *self, const char *key, const MusterUnits *units);

/* Puts back a unit whose field @routed is set, or else takes a hit off it, in an event that is left
 * open. Fails, and returns FALSE, if it has none. */
gboolean muster_move_heal (MusterMove *move, MusterSubject unit, guint routed);

/* Sets the fields of the @nth of a slot's units, counting from 0. */
typedef void (*MusterFieldUnitFunc) (
    MusterMove *move, MusterSubject unit, const MusterRoster *roster, guint slot, int nth);

/* For the start of a battle: calls @func for each unit of a side's army, in printed order. */
void muster_move_field_units (MusterMove *move, MusterSubject side, MusterFieldUnitFunc func);

/* Which of the units with its value of @field a unit is, from 1. */
int muster_state_get_nth_alike (const MusterState *self, MusterSubject unit, guint field);

/* Returns a new text for “5”, “?”, and with @is_signed “+1” or “−1”. */
char *muster_format_figure (int figure, gboolean is_signed);
