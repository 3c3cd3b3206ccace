#pragma once

#include "games/common/muster-grounds.h"
#include "games/impetus/battle/muster-impetus-cohesion.h"
#include "games/impetus/battle/muster-impetus-units.h"

/* A melee, a shot or a lone cohesion test, as a command describes it. An action and the board read
 * it alike, so the odds that are shown are those of what will be done. */

#define N_RANGES 4
#define MOST_IN_FRONT 2
#define MOST_REASONS 16

/* In a list of results: a place that is still to be filled in, and a test that was passed. */
#define ENTRY_MISSING (-1)
#define ENTRY_PASSED (-2)

/* In the order of muster_impetus_combat_actions. */
typedef enum
{
  CLASH_MELEE,
  CLASH_SHOT,
  CLASH_PILUM,
  CLASH_TEST,
  N_CLASH_KINDS,
} ClashKind;

enum
{
  ACTOR,
  TARGET,
  N_PARTIES,
};

typedef struct
{
  const char *label;  /* translated */
  int amount;         /* may be MUSTER_UNKNOWN, and the total then is */
  gboolean is_remark; /* it says why nothing is added */

  /* A support has no label, but its unit and the dice that it would roll alone. */
  MusterSubject support;
  int whole;
} Reason;

/* A figure, and how it comes about. */
typedef struct
{
  int total;
  guint len;
  Reason at[MOST_REASONS];
} Sum;

typedef struct
{
  MusterSubject unit; /* the main unit; MUSTER_NOBODY for the actor of a lone test */
  MusterUnits units;  /* that one, and then its supports */
  int modifier;       /* the players' own, of its dice */
  int test_modifier;
  Sum dice;
  Sum critical; /* before any damage */
  gboolean is_flanked;
  gboolean is_disordered; /* by the time that the dice are rolled */
  gboolean is_block;
  int most_losses;
  int strength; /* the losses that rout it */
} Party;

typedef struct
{
  const MusterState *state;
  ClashKind kind;
  Party parties[N_PARTIES];
  MusterUnits flankers;
  MusterUnits chargers;

  Motion motion; /* of a shooter */
  int range;
  int table; /* its figure for this shot only, or MUSTER_UNKNOWN */
  gboolean is_from_side;
  int n_pila;
  gboolean lacks_weapon; /* its row of the firing table is not known */

  /* Readings that the odds need for every throw. */
  gboolean has_floor;
  gboolean both_test;
  gboolean losses_decide;
  gboolean flank_routs;

  MusterGrounds grounds;
} Clash;

/* Returns FALSE unless @command is of a clash, with units that exist and are on the right sides. */
gboolean
muster_impetus_read_clash (Clash *self, const MusterState *state, const MusterCommand *command);

/* ACTOR or TARGET, for any unit of either side. */
static inline int
muster_impetus_get_party (const Clash *self, MusterSubject unit)
{
  return muster_side_of (unit) == muster_side_of (self->parties[TARGET].unit) ? TARGET : ACTOR;
}

MusterUnits muster_impetus_list_mains (const Clash *self);

/* The parties from this one on can be harmed, and those before that one roll dice. */
static inline int
muster_impetus_get_first_victim (const Clash *self)
{
  return self->kind == CLASH_MELEE ? ACTOR : TARGET;
}

static inline int
muster_impetus_count_throwers (const Clash *self)
{
  return self->kind == CLASH_MELEE ? N_PARTIES : self->kind == CLASH_TEST ? 0 : 1;
}

/* The argument that holds a party's other modifier, of its dice or of its test. */
const char *muster_impetus_get_modifier_key (const Clash *self, int party, gboolean of_test);

/* muster-impetus-counts.c. Works out the dice and critical numbers of a clash that has been read.
 */
void muster_impetus_count_clash (Clash *self);

/* The dice of a unit's pilum in the melee; 0 if it throws none. */
int muster_impetus_count_pilum (Clash *self, MusterSubject unit);

/* muster-impetus-tolls.c. Reads “2,0”, with ENTRY_MISSING for “?” and ENTRY_PASSED for “pass”. */
gboolean muster_impetus_parse_entries (const char *text, int *entries, int count);
char *muster_impetus_format_entries (const int *entries, int count);

/* Given their damage, works out which of the parties test, and their critical numbers. */
void muster_impetus_call_tests (const Clash *self, Toll tolls[N_PARTIES]);

/* The toll of a party whose player has given just the result: a number, or ENTRY_PASSED. */
Toll muster_impetus_enter_losses (const Clash *self, int party, int entry);

/* Takes the tests that have a die, and finds who routs. Returns the loser of a melee, or -1. */
int muster_impetus_find_outcome (const Clash *self, Toll tolls[N_PARTIES]);

typedef struct
{
  double loses[N_PARTIES];
  double routs[N_PARTIES];
  double neither_loses;

  /* Of the target. */
  double unharmed;
  double passes;
  double fails[MAX_FIGURE + 1]; /* by its losses */
} Prospects;

/* Returns FALSE if a number of dice is not known. */
gboolean muster_impetus_weigh (const Clash *self, Prospects *prospects);
