#pragma once

#include "storage/muster-own-lists.h"
#include "storage/muster-pack.h"
#include "storage/upgrade/muster-list-diff.h"

typedef enum
{
  MUSTER_PACK_NEW,     /* a list that the player lacks, or a value that they have not confirmed */
  MUSTER_PACK_CHANGED, /* it would replace a list of theirs, or a value that they have set */
  MUSTER_PACK_SAME,
} MusterPackNews;

typedef struct
{
  MusterList *list; /* the pack's */
  MusterPackNews news;
  MusterList *present;    /* the player's list of that id, or NULL */
  MusterList *lookalike;  /* for a new list, one of the player's that is much the same; or NULL */
  GPtrArray *differences; /* from present, if it has changed */
  gboolean is_taken;      /* these two are the caller's to set */
  gboolean goes_beside;   /* present stays, and the pack's comes in under a new id */

  MusterList *added; /* what has been put in the store */
} MusterPlannedList;

typedef struct
{
  const MusterPackValue *value;
  MusterPackNews news;
  int present;       /* the player's value */
  gboolean is_taken; /* the caller's to set */

  MusterRuleState present_state;
  MusterRuleCheck *present_check;
  gboolean is_set;
} MusterPlannedValue;

/* What a pack would add or change. At first, all that is not the same is taken. */
typedef struct
{
  MusterPack *pack;
  MusterOwnLists *store;
  MusterPlayer *player;
  GArray *lists;  /* of MusterPlannedList */
  GArray *values; /* of MusterPlannedValue */
} MusterPackPlan;

/* Takes @pack. Reference-counted. */
MusterPackPlan *
muster_pack_plan_new (MusterPack *pack, MusterOwnLists *store, MusterPlayer *player);
MusterPackPlan *muster_pack_plan_ref (MusterPackPlan *self);
void muster_pack_plan_unref (MusterPackPlan *self);

/* Returns a new line on what the plan takes, as “2 lists and 1 rule value”; NULL for nothing. */
char *muster_pack_plan_summarize (const MusterPackPlan *self);

/* Returns new lines on who proofread the list, and on how it stands to the player's. */
char *muster_planned_list_describe (const MusterPlannedList *self);

/* Returns a new line such as “1 → 2”. */
char *muster_planned_value_describe (const MusterPlannedValue *self);

/* Writes all that is taken. If any of it cannot be written, the rest is taken back. */
gboolean muster_pack_plan_apply (MusterPackPlan *self, GError **error);

/* Takes back what was applied, but for what the player has changed since; the error names that. */
gboolean muster_pack_plan_undo (MusterPackPlan *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPackPlan, muster_pack_plan_unref)
