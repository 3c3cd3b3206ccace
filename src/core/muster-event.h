#pragma once

#include "core/muster-finding.h"

#define MUSTER_MAX_EVENT_LISTS 500
#define MUSTER_MAX_FREE_TERRAIN 9

/* What files and the command line call more of an army's own core piece. */
#define MUSTER_EVENT_CORE_PIECE "core"

/* Terrain that every army has beside what it buys. */
typedef struct
{
  const MusterType *type; /* NULL for more of the army's own core piece */
  int count;
} MusterFreeTerrain;

/* A tournament's rules. Reference-counted, and immutable once shared: an edit changes a copy. No
 * string or array is NULL. */
struct MusterEvent
{
  char *id;     /* never changes */
  int revision; /* from 1; of two files of one event, the newer has the higher */
  char *name;
  char *date; /* YYYY-MM-DD, or empty */
  const MusterGame *game;
  const MusterTerm *edition; /* NULL for any */
  int budget;                /* or MUSTER_UNKNOWN for that of the rules */
  GPtrArray *periods;        /* of names, as lists have them; empty for any */
  MusterYears years;
  guint statuses;          /* those allowed, as bits by MusterListStatus */
  GPtrArray *allowed;      /* ids of lists that are in, whatever their status, period and years */
  GPtrArray *barred;       /* ids of lists that are out */
  GPtrArray *lists;        /* of MusterList: the event's own. Empty in an army's copy */
  GHashTable *list_hashes; /* the id of each of its own lists → its hash. In an army's copy too */
  GArray *free_terrain;    /* of MusterFreeTerrain */
  MusterRuleValues *rules; /* those that it sets, the optional rules among them */
};

/* Whether an event takes a list, and if not why. */
typedef enum
{
  MUSTER_ELIGIBLE,
  /* The list does not say, so the organiser must. */
  MUSTER_UNSURE_STATUS,
  MUSTER_UNSURE_PERIOD,
  MUSTER_UNSURE_YEARS,
  MUSTER_INELIGIBLE_GAME,
  MUSTER_INELIGIBLE_EDITION,
  MUSTER_INELIGIBLE_BARRED,
  MUSTER_INELIGIBLE_STATUS,
  MUSTER_INELIGIBLE_PERIOD,
  MUSTER_INELIGIBLE_YEARS,
  MUSTER_INELIGIBLE_COPY, /* it has the id of one of the event's own lists, and other rules */
} MusterEligibility;

static inline gboolean
muster_eligibility_rules_out (MusterEligibility eligibility)
{
  return eligibility >= MUSTER_INELIGIBLE_GAME;
}

/* Whether both are known, and have no year in common. */
static inline gboolean
muster_years_miss (const MusterYears *a, const MusterYears *b)
{
  return a->known && b->known && (a->first > b->last || b->first > a->last);
}

/* Compares the names of two periods, which their authors type in any case. */
gboolean muster_period_equal (gconstpointer a, gconstpointer b);

/* An event with a new id, for the rulebook and tournament lists of the game's first edition, at the
 * points and with the optional rules that @book gives. */
MusterEvent *muster_event_new (const MusterGame *game, const MusterRuleBook *book);

/* Returns a copy that is the caller's to change, with the same id and revision. */
MusterEvent *muster_event_copy (const MusterEvent *self);

/* Returns a new reference to the event as an army carries it, without the lists themselves. */
MusterEvent *muster_event_dup_terms (MusterEvent *self);

MusterEvent *muster_event_ref (MusterEvent *self);
void muster_event_unref (MusterEvent *self);

/* These change an unshared event. A list replaces the one of its id, and is no longer barred. */
void muster_event_put_list (MusterEvent *self, MusterList *list);
void muster_event_remove_list (MusterEvent *self, const char *id);
void muster_event_set_free_terrain (MusterEvent *self, const MusterType *type, int count);
void muster_event_set_optional_rules (MusterEvent *self, guint set);

/* Makes an exception of @list, if need be, so that it is in or out. */
void muster_event_admit (MusterEvent *self, const MusterList *list, gboolean is_in);

/* Returns the event's own list of that id, or NULL. */
MusterList *muster_event_lookup_list (const MusterEvent *self, const char *id);

/* Whether @list has the id and the rules of one of the event's own. */
gboolean muster_event_owns_list (const MusterEvent *self, const MusterList *list);

/* Whether the game's armies bring terrain at all. */
gboolean muster_event_may_give_terrain (const MusterEvent *self);

int muster_event_get_free_terrain (const MusterEvent *self, const MusterType *type);

/* The points of an army on @list; 0 if the game has none, or nothing gives them. */
int muster_event_get_budget (const MusterEvent *self, const MusterList *list);

/* The points of every army; 0 if they depend on its edition too. */
int muster_event_get_points (const MusterEvent *self);

/* Whether @rule gives the points of one of the game's editions. */
gboolean muster_event_is_budget_rule (const MusterEvent *self, const MusterRule *rule);

/* Returns a new array of the names of the game's periods and the event's, which it borrows. */
GPtrArray *muster_event_collect_periods (const MusterEvent *self);

/* Whether the event decides the value. @self may be NULL. */
gboolean muster_event_sets_rule (const MusterEvent *self, const MusterRule *rule);

/* Whether the two make the same exceptions, and have the same lists of their own. */
gboolean muster_event_names_same_lists (const MusterEvent *a, const MusterEvent *b);

/* Whether the two have the same id and terms, whatever their revisions. Either may be NULL. */
gboolean muster_event_equal (const MusterEvent *a, const MusterEvent *b);

MusterEligibility muster_event_judge_list (const MusterEvent *self, const MusterList *list);

/* Returns why @list is not plainly eligible as a new sentence, or NULL if it is. */
char *muster_event_explain_list (const MusterEvent *self, const MusterList *list);

/* For the validator: adds the findings of the event that the army is for, if any. */
void muster_event_judge (MusterVerdict *verdict);

/* Its “have” is a MusterEligibility. */
extern const MusterFindingKind muster_finding_event_list;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterEvent, muster_event_unref)
