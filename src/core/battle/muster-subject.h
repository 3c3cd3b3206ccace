#pragma once

#include "core/muster-types.h"

#define MUSTER_MAX_UNITS 99 /* a side */

/* Whatever has figures in a battle: a unit, a side, the battle, its rule values, or a pair of
 * enemy units. Their ids are “a1”, “a”, “battle”, “rules” and “a1-b2”. */
typedef int MusterSubject;

enum
{
  MUSTER_NOBODY = -1,
  MUSTER_SIDE_A = MUSTER_N_SIDES * MUSTER_MAX_UNITS,
  MUSTER_SIDE_B,
  MUSTER_THE_BATTLE,
  MUSTER_THE_RULES,
  MUSTER_FIRST_PAIR,
};

typedef enum
{
  MUSTER_SUBJECT_UNIT,
  MUSTER_SUBJECT_SIDE,
  MUSTER_SUBJECT_BATTLE,
  MUSTER_SUBJECT_PAIR,
  MUSTER_SUBJECT_RULES,
} MusterSubjectKind;

/* @index counts from 0. */
static inline MusterSubject
muster_unit_of (MusterSubject side, int index)
{
  return (side - MUSTER_SIDE_A) * MUSTER_MAX_UNITS + index;
}

/* The side of a unit; a side is its own. */
static inline MusterSubject
muster_side_of (MusterSubject subject)
{
  return subject >= MUSTER_SIDE_A ? subject : MUSTER_SIDE_A + subject / MUSTER_MAX_UNITS;
}

/* The other side, to a unit or a side. */
static inline MusterSubject
muster_enemy_of (MusterSubject subject)
{
  return muster_side_of (subject) == MUSTER_SIDE_A ? MUSTER_SIDE_B : MUSTER_SIDE_A;
}

/* The place of a unit's side, or of a side, in an array of two. */
static inline int
muster_side_index (MusterSubject subject)
{
  return muster_side_of (subject) == MUSTER_SIDE_A ? 0 : 1;
}

/* The two units are enemies, in either order. */
static inline MusterSubject
muster_pair_of (MusterSubject unit, MusterSubject enemy)
{
  return MUSTER_FIRST_PAIR + MIN (unit, enemy) * MUSTER_MAX_UNITS + MAX (unit, enemy) -
         MUSTER_MAX_UNITS;
}

/* The unit of @side in a pair. */
static inline MusterSubject
muster_pair_get_unit (MusterSubject pair, MusterSubject side)
{
  int place = pair - MUSTER_FIRST_PAIR;

  return muster_unit_of (side, side == MUSTER_SIDE_A ? place / MUSTER_MAX_UNITS
                                                     : place % MUSTER_MAX_UNITS);
}

MusterSubjectKind muster_subject_get_kind (MusterSubject subject);

/* The id is static. */
const char *muster_subject_get_id (MusterSubject subject);

/* Returns MUSTER_NOBODY unless @id, in any case, is well formed. The unit need not exist. */
MusterSubject muster_subject_parse (const char *id);

/* Some units, in an order. */
typedef struct
{
  guint len;
  MusterSubject at[MUSTER_N_SIDES * MUSTER_MAX_UNITS];
} MusterUnits;

/* Returns the place of @unit, or -1. */
int muster_units_find (const MusterUnits *self, MusterSubject unit);

/* Adds @unit at the end, unless it is there already. */
void muster_units_add (MusterUnits *self, MusterSubject unit);
void muster_units_remove (MusterUnits *self, MusterSubject unit);

/* Returns the new string “a1,a2”. */
char *muster_units_to_ids (const MusterUnits *self);
