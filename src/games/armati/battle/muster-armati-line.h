#pragma once

#include "games/armati/battle/muster-armati-units.h"
#include "games/common/muster-ranks.h"

typedef struct
{
  MusterSubject unit;
  gboolean begins_division;
  gboolean is_behind;
  gboolean is_placed; /* otherwise it stands alone, at the end, until somebody places it */
} Post;

/* A side's units from left to right, broken ones too. */
typedef struct
{
  MusterSubject side;
  guint len;
  Post at[MUSTER_MAX_UNITS];
} Line;

/* A stretch of a line. */
typedef struct
{
  guint start;
  guint end;
  gboolean is_light;
  int number; /* among those of its weight, from 1 */
  gboolean is_uncontrolled;
} Division;

typedef struct
{
  guint len;
  Division at[MUSTER_MAX_UNITS];
  int n_heavy;
  int n_light;
} Divisions;

/* A way in which a line breaks a rule on divisions. */
typedef struct
{
  guint division;
  const MusterMixingRule *rule; /* NULL for heavy and light units together */
} LineFault;

void muster_armati_line_read (Line *self, const MusterState *state, MusterSubject side);

/* Adds to the event being told the changes that make the state's line this one. */
void muster_armati_line_write (const Line *self, MusterMove *move);

guint muster_armati_line_find (const Line *self, MusterSubject unit);

/* Takes a post out, and leaves the others in the divisions and ranks that they had. */
Post muster_armati_line_remove (Line *self, guint index);
void muster_armati_line_insert (Line *self, guint index, Post post);

/* Moves @unit beside or behind @other. @to is no step. */
void muster_armati_line_put (Line *self, MusterSubject unit, Destination to, MusterSubject other);

/* Where the division, and the file of ranks, that hold a post begin and end. */
guint muster_armati_line_get_division_start (const Line *self, guint index);
guint muster_armati_line_get_division_end (const Line *self, guint index);
guint muster_armati_line_get_file_start (const Line *self, guint index);
guint muster_armati_line_get_file_end (const Line *self, guint index);

/* Where there are too many, those that the player marked are uncontrolled, and then the smallest.
 */
void muster_armati_line_list_divisions (const Line *self,
                                        const MusterState *state,
                                        Divisions *divisions);

/* Returns a new array of LineFaults among the units that have been placed. */
GArray *muster_armati_line_list_faults (const Line *self, const MusterState *state);

/* Returns a new array of the list's MusterMixingRules that hold for a side. */
GPtrArray *muster_armati_list_mixing_rules (const MusterState *state, MusterSubject side);

/* The index of the first of a rule's groups that holds @unit, or -1. */
int muster_armati_find_in_rule (const MusterState *state,
                                const MusterMixingRule *rule,
                                MusterSubject unit);

/* 1 + the index of a rule of @rules that ties @unit to others, or 0. */
guint muster_armati_get_bond (const MusterState *state, const GPtrArray *rules, MusterSubject unit);

/* muster-armati-proposal.c: a sensible line, within the control ratings wherever that can be. */
void muster_armati_line_propose (Line *self, const MusterState *state, MusterSubject side);
