#pragma once

#include "core/muster-list.h"
#include "core/muster-rules.h"

/* What one slot comes to, once the list's effects have applied. */
typedef struct
{
  MusterProfile profile;
  int count; /* in the army */
  int price; /* of each */
  const MusterRule *price_rule;
  const MusterEffect *limited_by; /* the effect that set profile.count */
} MusterLine;

typedef enum
{
  MUSTER_SPENT_ON_UNITS,
  MUSTER_SPENT_ON_TERRAIN,
  MUSTER_SPENT_ON_EXTRAS,
  MUSTER_N_SPENDINGS,
} MusterSpending;

/* What purchases come to, legal or not. It borrows its list, purchases and rule values. */
struct MusterRoster
{
  const MusterList *list;
  const int *purchases;
  const MusterRuleValues *rules;
  MusterLine *lines; /* one for each slot */
  int spent;
  int spent_on[MUSTER_N_SPENDINGS];
  int listed_ratings[MUSTER_MAX_RATINGS]; /* for the army's date, before anything raises them */
  int ratings[MUSTER_MAX_RATINGS];
  const MusterType *core_terrain;
};

void muster_roster_init (MusterRoster *self,
                         const MusterList *list,
                         const int *purchases,
                         const MusterRuleValues *rules);

/* The same, but @effects says for each of the list's whether it applies. */
void muster_roster_init_assuming (MusterRoster *self,
                                  const MusterList *list,
                                  const int *purchases,
                                  const MusterRuleValues *rules,
                                  const gboolean *effects);
void muster_roster_clear (MusterRoster *self);

/* Whether every clause of @when, which may be NULL, is true. */
gboolean muster_roster_meets (const MusterRoster *self, const GArray *when);

/* Sums over @group, leaving out the core if @bonus_only. */
int muster_roster_measure (const MusterRoster *self,
                           const MusterGroup *group,
                           MusterMeasure measure,
                           gboolean bonus_only);

/* A row's units, with those of its variants. */
int muster_roster_count_row (const MusterRoster *self, guint row);

/* The number of units, or of terrain pieces, in slots of one kind. */
int muster_roster_count_kind (const MusterRoster *self, MusterSlotKind kind);

/* The number of core and bonus units. */
int muster_roster_count_units (const MusterRoster *self);

/* The most that a slot may hold, given the rest of its row; or MUSTER_UNKNOWN. */
int muster_roster_get_max (const MusterRoster *self, guint slot);

/* How many more of a slot its row has room for. */
int muster_roster_get_room (const MusterRoster *self, guint slot);

/* Returns the first inequality of @restriction that the army breaks, or NULL. */
const MusterInequality *muster_roster_find_breach (const MusterRoster *self,
                                                   const MusterRestriction *restriction);

/* Whether @restriction leaves the core out of its counts. */
gboolean muster_roster_counts_bonus_only (const MusterRoster *self,
                                          const MusterRestriction *restriction);

typedef enum
{
  MUSTER_FIT_NO,
  MUSTER_FIT_UNSURE, /* it would break only a restriction that is itself in doubt */
  MUSTER_FIT_YES,
} MusterFit;

/* Whether @purchases, in place of the army's own, would fit @budget and break no restriction that
 * the army does not break already. A row that is merely to be checked by hand fits. */
MusterFit muster_roster_try (const MusterRoster *self, const int *purchases, int budget);

/* The number in the label of a slot's first unit, as 4 in HC4. Units of a type are numbered
 * through the army, core first, in printed order. */
int muster_roster_get_first_number (const MusterRoster *self, guint slot);

/* Whether the army has a unit in @slot that suits @extra. */
gboolean muster_roster_may_pick (const MusterRoster *self, const MusterExtra *extra, guint slot);

/* The slot of the unit that the pick in @slot names, or takes automatically; or NULL. */
const MusterSlot *muster_roster_get_picked (const MusterRoster *self, guint slot);

/* Returns a line's name as a new string, with the game's mark after it. */
char *muster_roster_dup_name (const MusterRoster *self, guint slot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterRoster, muster_roster_clear)
