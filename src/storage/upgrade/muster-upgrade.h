#pragma once

#include "core/muster-verdict.h"
#include "storage/muster-own-lists.h"
#include "storage/upgrade/muster-list-diff.h"

/* Where a purchase may go in the later list. */
typedef struct
{
  const MusterSlot *slot;
  int value;
  const MusterSlot *row; /* the unit's row, or the one that a pick names; otherwise NULL */
  char *label;
} MusterPlace;

#define MUSTER_CARRY_LET_GO (-1)
#define MUSTER_CARRY_UNDECIDED (-2)

/* What becomes of one purchase, choice or pick. */
typedef struct
{
  const MusterSlot *slot; /* of the army's own list */
  char *label;            /* “3 × HC Skilpors (bonus 2)” */
  GArray *places;         /* of MusterPlace, the likeliest first */
  gboolean is_sure;       /* it has one place, and nothing to ask */
  gboolean has_guess;     /* the first place is a row, which may be its own, changed */
  gboolean is_barred;     /* it is a pick whose row is still there, but may no longer be picked */
  int chosen;             /* an index into places, or one of the two above. The caller's to set */
} MusterCarry;

/* An army on its way to another copy of its list. */
typedef struct
{
  MusterArmyData *army;
  MusterMatch *match;
  GPtrArray *differences; /* of MusterDifference */
  GPtrArray *carries;     /* of MusterCarry */
} MusterUpgrade;

/* The latest copy of an army's @list, own or built in, if that differs from it; otherwise NULL. */
MusterList *muster_upgrade_find_list (MusterOwnLists *lists, const MusterList *list);

/* @list is of the army's game. */
MusterUpgrade *muster_upgrade_new (MusterArmyData *army, MusterList *list);
void muster_upgrade_free (MusterUpgrade *self);

guint muster_upgrade_count_undecided (const MusterUpgrade *self);

/* Returns the new, unlocked army, under the player's @rules. What is undecided is let go, and all
 * that is let go is written into its notes. @losses, which may be NULL, gets a new array of those
 * things in words. */
MusterArmyData *
muster_upgrade_apply (const MusterUpgrade *self, const MusterRuleValues *rules, GPtrArray **losses);

/* Returns a new line such as “Legal, 74 of 75 points” or “Legal, 8 units”. */
char *muster_upgrade_describe_verdict (const MusterVerdict *verdict);

/* Returns new lines that set the verdicts side by side, with any rating that differs. */
char *muster_upgrade_compare_verdicts (const MusterVerdict *before, const MusterVerdict *after);

/* Returns new words on the row that a purchase has gone to, or NULL if it is called as before. */
char *muster_carry_describe_move (const MusterCarry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterUpgrade, muster_upgrade_free)
