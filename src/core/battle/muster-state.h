#pragma once

#include "core/battle/muster-param.h"
#include "core/muster-verdict.h"

#define MUSTER_MAX_FIELDS 56
#define MUSTER_MAX_PAIR_FIELDS 2
#define MUSTER_MAX_TURN 9999

/* The fields that every game has. Its own follow them. */
enum
{
  MUSTER_UNIT_TYPE, /* a unit exists once it has one */
  MUSTER_UNIT_LABEL,
  MUSTER_UNIT_NAME,
  MUSTER_UNIT_HITS,
  MUSTER_UNIT_BROKEN,
  MUSTER_N_UNIT_FIELDS,
};

enum
{
  MUSTER_SIDE_NAME,
  MUSTER_N_SIDE_FIELDS,
};

enum
{
  MUSTER_BATTLE_TURN, /* 0 until the first turn */
  MUSTER_BATTLE_PHASE,
  MUSTER_BATTLE_WINNER,   /* a MusterWinner */
  MUSTER_BATTLE_ENDING,   /* a MusterEnding */
  MUSTER_BATTLE_DECLARED, /* the MusterWinner that the players named */
  MUSTER_BATTLE_DEADLINE, /* ISO 8601 */
  MUSTER_BATTLE_SCOREBOARD,
  MUSTER_N_BATTLE_FIELDS,
};

typedef enum
{
  MUSTER_WINNER_NONE,
  MUSTER_WINNER_A,
  MUSTER_WINNER_B,
  MUSTER_WINNER_DRAW,
} MusterWinner;

typedef enum
{
  MUSTER_ENDING_NONE, /* in play, or won by the game's own rule */
  MUSTER_ENDING_TIME,
  MUSTER_ENDING_CONCESSION,
  MUSTER_ENDING_AGREEMENT,
} MusterEnding;

extern const MusterTerm muster_winners[];
extern const MusterTerm muster_endings[];

/* A field of a subject that is set, or added to. For MUSTER_THE_RULES the field is a rule's index,
 * and setting it confirms it. */
typedef struct
{
  MusterSubject subject;
  guint field;
  gboolean adds;
  int value;
} MusterChange;

/* A battle at one moment: an int for each field of each subject. */
typedef struct
{
  const MusterGame *game;
  MusterVerdict *armies[MUSTER_N_SIDES]; /* NULL for a stranger, who is only a name and figures */
  MusterRuleValues *rules;
  int moment; /* the number of events so far */
  int n_units[MUSTER_N_SIDES];
  int fields[MUSTER_THE_RULES][MUSTER_MAX_FIELDS];
  guint8 pairs[MUSTER_MAX_UNITS * MUSTER_MAX_UNITS][MUSTER_MAX_PAIR_FIELDS];
} MusterState;

/* Returns a field, or NULL past the last. Rule values have none. */
const MusterParam *muster_fields_get (const MusterGame *game, MusterSubjectKind kind, guint field);

/* Returns a field's index, or -1. */
int muster_fields_find (const MusterGame *game, MusterSubjectKind kind, const char *id);

/* A state with no units. Either army may be NULL. */
MusterState *muster_state_new (const MusterGame *game,
                               MusterVerdict *const armies[MUSTER_N_SIDES],
                               MusterRuleValues *rules);
MusterState *muster_state_copy (const MusterState *self);
void muster_state_free (MusterState *self);
gboolean muster_state_equal (const MusterState *a, const MusterState *b);

/* Makes one event's changes, first those that set, and then works out the derived fields. A sum
 * stops at the limits of its field. */
void muster_state_apply (MusterState *self, const GArray *changes);

/* For a unit, a side or the battle. */
static inline int
muster_state_get (const MusterState *self, MusterSubject subject, guint field)
{
  return self->fields[subject][field];
}

static inline int
muster_state_get_pair (const MusterState *self, MusterSubject pair, guint field)
{
  return self->pairs[pair - MUSTER_FIRST_PAIR][field];
}

/* For a field that holds a side or a unit. Returns MUSTER_NOBODY for none. */
static inline MusterSubject
muster_state_get_subject (const MusterState *self, MusterSubject subject, guint field)
{
  return muster_state_get (self, subject, field) - 1;
}

static inline int
muster_state_get_phase (const MusterState *self)
{
  return self->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_PHASE];
}

static inline gboolean
muster_state_is_over (const MusterState *self)
{
  return self->fields[MUSTER_THE_BATTLE][MUSTER_BATTLE_WINNER] != MUSTER_WINNER_NONE;
}

static inline gboolean
muster_state_has_unit (const MusterState *self, MusterSubject unit)
{
  return self->fields[unit][MUSTER_UNIT_TYPE] != 0;
}

/* Whether a unit exists and is not broken. */
static inline gboolean
muster_state_is_standing (const MusterState *self, MusterSubject unit)
{
  return muster_state_has_unit (self, unit) && !self->fields[unit][MUSTER_UNIT_BROKEN];
}

/* Whether @subject is a unit such as a face-down card. The functions below that give texts, types
 * and names then keep its secrets; muster_state_get() does not. */
gboolean muster_state_is_covered (const MusterState *self, MusterSubject subject);

/* Whether a field is one of those secrets. */
gboolean
muster_state_hides (const MusterState *self, MusterSubject subject, const MusterParam *field);

/* Never NULL, and static. */
const char *muster_state_get_text (const MusterState *self, MusterSubject subject, guint field);

const MusterType *muster_state_get_type (const MusterState *self, MusterSubject unit);

/* The units of @side, or of both for MUSTER_NOBODY, by id. */
MusterUnits muster_state_list_units (const MusterState *self, MusterSubject side);

/* Whether an enemy has the same name and label as @unit. */
gboolean muster_state_has_namesake (const MusterState *self, MusterSubject unit);

/* What players call a side, or a unit: “Barons HC2”, with its side if the enemy has one too. The
 * name is static. */
const char *muster_state_get_name (const MusterState *self, MusterSubject subject);

/* Returns a new, translated text for a value of @param, with the names of sides and units. */
char *muster_state_describe (const MusterState *self, const MusterParam *param, int value);

/* Returns a new array of the values that @param may take, or NULL for numbers, texts and lists. */
GArray *muster_state_list_values (const MusterState *self, const MusterParam *param);

/* The phases that this battle has, as bits. */
guint muster_state_get_phases (const MusterState *self);

/* Returns the new time at which the clock runs out, or NULL. */
GDateTime *muster_state_dup_deadline (const MusterState *self);

/* These return new, translated texts: “Lombards v Normans”, and how the battle ended or else
 * where it stands. */
char *muster_state_dup_title (const MusterState *self);
char *muster_state_dup_status (const MusterState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterState, muster_state_free)
