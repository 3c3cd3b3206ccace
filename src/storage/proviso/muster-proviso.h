#pragma once

#include "storage/proviso/muster-exchange.h"
#include "storage/proviso/muster-troops.h"

/* A proviso is one of a list's restrictions, effects, options or rules on divisions, as a form
 * holds it: with ticked rows in place of groups. A form changes its members directly. */

typedef enum
{
  /* In the order of MusterRestrictionKind. */
  MUSTER_PROVISO_CAP,
  MUSTER_PROVISO_RATIO,
  MUSTER_PROVISO_NEEDS,
  MUSTER_PROVISO_EXCLUDES,
  MUSTER_PROVISO_ONE_OF,
  MUSTER_PROVISO_ALL_OR_NONE,
  MUSTER_PROVISO_MINIMUM_SPEND,
  MUSTER_PROVISO_BY_HAND,
  MUSTER_PROVISO_PACKAGE, /* troops that need more of themselves */

  MUSTER_PROVISO_EFFECT,
  MUSTER_PROVISO_SWITCH,
  MUSTER_PROVISO_CHOICE,

  /* In the order of MusterMixingKind. */
  MUSTER_PROVISO_APART,
  MUSTER_PROVISO_ALONE,
  MUSTER_PROVISO_TOGETHER,
  MUSTER_PROVISO_ATTACHED,
} MusterProvisoKind;

/* One clause of a condition: on an option, or else on a count of troops. */
typedef struct
{
  const char *option; /* the id of a switch or a choice, or NULL */
  gboolean negated;
  MusterTroops *troops;
  int at_least; /* either may be MUSTER_UNKNOWN */
  int at_most;
} MusterProvisoClause;

typedef struct
{
  char *id;
  char *name;
  int first_year; /* or MUSTER_UNKNOWN */
  int last_year;
  gboolean is_default;
  MusterTroops *troops; /* in a new option, the rows that an army has only with this choice */
  MusterExchange *exchange;
} MusterProvisoChoice;

typedef struct
{
  MusterList *list;
  MusterProvisoKind kind;
  char *id;
  gboolean is_new;
  char *text; /* the player's own sentence, or empty for the composed one; an option's name */
  gboolean unsure;
  GPtrArray *when;   /* of MusterProvisoClause */
  GPtrArray *troops; /* of MusterTroops, in the order in which the sentence names them */

  /* Either figure is MUSTER_UNKNOWN while its field is blank. */
  int amount; /* a cap, a minimum, points, a ratio's first figure, or the spend on a new ally */
  int per;
  gboolean at_least;
  gboolean all;
  int counts; /* a MusterCounts */

  /* An effect. Its two strings stand apart from the values, because it owns them. */
  MusterProfile values;
  guint parts;
  char *row_name;
  char *weapon;
  int ratings[MUSTER_MAX_RATINGS]; /* MUSTER_UNKNOWN leaves one as it is */
  int raise[MUSTER_MAX_RATINGS];   /* also for a new switch */
  const MusterType *core_terrain;

  GPtrArray *choices;       /* of MusterProvisoChoice */
  MusterExchange *exchange; /* a switch's */
  gboolean needs_swap;      /* a new option that is nothing without one */
} MusterProviso;

#define MUSTER_PROVISO_MAX_PARTS 16 /* clauses, or sets of troops */
#define MUSTER_PROVISO_MAX_CHOICES 32

MusterProviso *muster_proviso_new (MusterList *list, MusterProvisoKind kind);
void muster_proviso_free (MusterProviso *self);

/* Returns a new array of all of the list's: restrictions, options, effects, rules on divisions. */
GPtrArray *muster_provisos_read (MusterList *list);

/* These add a blank part, and return it. */
MusterTroops *muster_proviso_add_troops (MusterProviso *self);
MusterProvisoClause *muster_proviso_add_clause (MusterProviso *self);
MusterProvisoChoice *muster_proviso_add_choice (MusterProviso *self);

/* An effect's changes to rows. It borrows from @self. */
MusterPatch muster_proviso_get_patch (const MusterProviso *self);

/* The swaps of an option: a switch has one, and each choice has its own. They may be empty. */
guint muster_proviso_count_exchanges (const MusterProviso *self);
MusterExchange *muster_proviso_get_exchange (const MusterProviso *self, guint nth);

/* Whether any of them is not empty. */
gboolean muster_proviso_has_swap (const MusterProviso *self);

/* Whether @slot is among its troops, those of its condition, or those that it swaps. */
gboolean muster_proviso_names_slot (const MusterProviso *self, const MusterSlot *slot);

/* Whether it is a note that holds for every army, as an import leaves it. */
gboolean muster_proviso_is_open_note (const MusterProviso *self);

/* Ticks the rows that @note is limited to, or else those that bore its mark. */
void muster_proviso_tick_marked (const MusterProviso *note, MusterTroops *troops);

/* Whether an effect can give the rating a value. */
static inline gboolean
muster_rating_can_change (const MusterRating *rating)
{
  return rating->kind == MUSTER_RATING_LISTED || rating->kind == MUSTER_RATING_PRINTED;
}

static inline MusterTroops *
muster_proviso_get_troops (const MusterProviso *self, guint nth)
{
  return self->troops->pdata[nth];
}

static inline gboolean
muster_proviso_is_restriction (const MusterProviso *self)
{
  return self->kind <= MUSTER_PROVISO_PACKAGE;
}

static inline gboolean
muster_proviso_is_option (const MusterProviso *self)
{
  return self->kind == MUSTER_PROVISO_SWITCH || self->kind == MUSTER_PROVISO_CHOICE;
}

static inline gboolean
muster_proviso_is_on_divisions (const MusterProviso *self)
{
  return self->kind >= MUSTER_PROVISO_APART;
}

static inline gboolean
muster_proviso_lacks_figure (const MusterProviso *self)
{
  return (self->amount == MUSTER_UNKNOWN && !self->all) || self->per == MUSTER_UNKNOWN;
}

/* Whether it compares any number of sets of troops, from two up. */
static inline gboolean
muster_proviso_has_alternatives (const MusterProviso *self)
{
  return self->kind == MUSTER_PROVISO_EXCLUDES || self->kind == MUSTER_PROVISO_ONE_OF ||
         self->kind == MUSTER_PROVISO_APART;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterProviso, muster_proviso_free)
