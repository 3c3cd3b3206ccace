#pragma once

#include "core/muster-slot.h"

/* A named set of slots. */
typedef struct
{
  const char *id;
  const char *name;
  const char *one;
  GArray *slots; /* of guint, each once */
} MusterGroup;

/* True when a group's count, or else a slot's value, lies within min and max. */
typedef struct
{
  const MusterGroup *group;
  guint slot;
  int min;
  int max;
  gboolean negated;
} MusterClause;

typedef enum
{
  MUSTER_MEASURE_COUNT,
  MUSTER_MEASURE_POINTS,
  MUSTER_MEASURE_UNBOUGHT, /* how many more the list offers */
} MusterMeasure;

typedef struct
{
  const MusterGroup *group; /* NULL for no term */
  int factor;
  MusterMeasure measure;
} MusterAddend;

/* The sum of the addends is at most bound, whenever the army has any of trigger, if there is one.
 */
typedef struct
{
  const MusterGroup *trigger;
  MusterAddend addends[2];
  int bound;
} MusterInequality;

typedef enum
{
  MUSTER_RESTRICTION_CAP,
  MUSTER_RESTRICTION_RATIO,
  MUSTER_RESTRICTION_NEEDS,
  MUSTER_RESTRICTION_EXCLUDES,
  MUSTER_RESTRICTION_ONE_OF,
  MUSTER_RESTRICTION_ALL_OR_NONE,
  MUSTER_RESTRICTION_MINIMUM_SPEND,
  MUSTER_RESTRICTION_BY_HAND,
} MusterRestrictionKind;

typedef enum
{
  MUSTER_COUNTS_ALL,
  MUSTER_COUNTS_BONUS,
  MUSTER_COUNTS_BY_RULE,
} MusterCounts;

/* The rule value that settles MUSTER_COUNTS_BY_RULE. Its choices are the first two MusterCounts. */
#define MUSTER_RATIO_COUNTS_RULE "ratio-counts"

typedef struct
{
  const char *id;
  const char *text;
  MusterRestrictionKind kind;
  gboolean unsure;
  GArray *when; /* of MusterClause, or NULL */

  const MusterGroup *group;
  const MusterGroup *other; /* what a ratio is of, or what is needed */
  GPtrArray *groups;        /* of excludes and one-of */
  int amount;               /* the cap, the minimum, the points, or a ratio's first figure */
  int per;
  gboolean at_least;
  gboolean all;
  MusterCounts counts;

  MusterGroup *any;     /* all of groups together, once compiled */
  GArray *inequalities; /* of MusterInequality, once compiled */
} MusterRestriction;

/* A change to profiles, ratings or the core terrain, under a condition. */
typedef struct
{
  const char *id;
  const char *text;
  GArray *when;
  const MusterGroup *group;
  MusterPatch patch;
  int ratings[MUSTER_MAX_RATINGS]; /* MUSTER_UNKNOWN leaves one as it is */
  int raise[MUSTER_MAX_RATINGS];
  const MusterType *core_terrain;
} MusterEffect;

typedef enum
{
  MUSTER_MIXING_APART,
  MUSTER_MIXING_ALONE,
  MUSTER_MIXING_TOGETHER,
  MUSTER_MIXING_ATTACHED,
} MusterMixingKind;

/* A rule on which troops share a division. */
typedef struct
{
  const char *id;
  const char *text;
  MusterMixingKind kind;
  GArray *when;
  GPtrArray *groups;
} MusterMixingRule;

MusterGroup *muster_group_new (void);
void muster_group_free (MusterGroup *self);
void muster_group_add (MusterGroup *self, guint slot);
gboolean muster_group_has (const MusterGroup *self, guint slot);

/* The group's name as it stands after the number @count. */
const char *muster_group_get_name (const MusterGroup *self, int count);

/* Fills in the inequalities, from the kind and its figures. */
void muster_restriction_compile (MusterRestriction *self);

void muster_restriction_free (MusterRestriction *self);
void muster_effect_free (MusterEffect *self);
void muster_mixing_rule_free (MusterMixingRule *self);
