#pragma once

#include "core/muster-amendment.h"
#include "core/muster-restriction.h"

typedef enum
{
  MUSTER_STATUS_TOURNAMENT,
  MUSTER_STATUS_RULEBOOK,
  MUSTER_STATUS_DRAFT,
  MUSTER_STATUS_HISTORICAL,
  MUSTER_STATUS_EXPERIMENTAL,
  MUSTER_STATUS_FAN,
  MUSTER_STATUS_UNSTATED,
} MusterListStatus;

extern const MusterTerm muster_list_statuses[];

/* The ids of the player's own lists begin with this. */
#define MUSTER_OWN_LIST_PREFIX "user/"

/* How a list stands to the list of the same id in the catalogue, built in or the player's own. */
typedef enum
{
  MUSTER_ORIGIN_CATALOGUE,
  MUSTER_ORIGIN_REWORDED,
  MUSTER_ORIGIN_DIFFERS,
  MUSTER_ORIGIN_ELSEWHERE,
} MusterListOrigin;

/* A change to a core row's count, while an option is taken. */
typedef struct
{
  guint option; /* a slot */
  int value;    /* of that slot: 1 for a switch, or a choice */
  guint row;    /* a slot */
  int change;
} MusterSwap;

/* What an army may hold. Reference-counted, and immutable once its reader has returned it. */
struct MusterList
{
  const MusterGame *game;
  const MusterTerm *edition;
  const char *id;
  const char *name;
  const char *hash;        /* of all that bears on the rules */
  const char *whole_hash;  /* of the prose too */
  const char *version;     /* the start of the hash, to show */
  const char *source_name; /* the book or the site. It and the four after it may be NULL */
  const char *source_page;
  const char *source_url;
  const char *checked_by; /* who proofread it against the source */
  const char *checked_on; /* YYYY-MM-DD */
  MusterListStatus status;
  MusterListOrigin fixed_origin;
  MusterListOrigin (*find_origin) (const MusterList *self); /* for an own list, or NULL */
  MusterYears years;
  int ratings[MUSTER_MAX_RATINGS];
  const MusterSlot *side_slot; /* a scenario's choice of side, which names both; else NULL */
  int side_ratings[MUSTER_N_SIDES][MUSTER_MAX_RATINGS]; /* a scenario's, in place of ratings */
  const MusterType *core_terrain;
  int max_terrain; /* or MUSTER_UNKNOWN */

  GPtrArray *slots; /* core, bonus, terrain, the game's extras, options, then “tournament” */
  GArray *swaps;    /* of MusterSwap, by option */
  GPtrArray *types;
  GPtrArray *groups;
  GPtrArray *restrictions;
  GPtrArray *effects;
  GPtrArray *mixing_rules;
  GPtrArray *periods;
  GPtrArray *notes;
  GPtrArray *gaps;

  const MusterAmendment *amendment; /* that the list still lacks; or NULL, like the next */
  GArray *due_changes;              /* of MusterDueChange */

  char *json; /* the list as an army's file holds it */

  GHashTable *slots_by_id;
  GStringChunk *strings;
};

MusterList *muster_list_new (const MusterGame *game);
MusterList *muster_list_ref (MusterList *self);
void muster_list_unref (MusterList *self);

/* For readers: returns a copy of @text, or NULL, that lives as long as the list. */
const char *muster_list_keep_string (MusterList *self, const char *text);

/* For readers: returns a slot that the list owns, or NULL if @id is taken. */
MusterSlot *muster_list_add_slot (MusterList *self, MusterSlotKind kind, const char *id);

static inline const MusterSlot *
muster_list_get_slot (const MusterList *self, guint index)
{
  return self->slots->pdata[index];
}

/* These return NULL if the list has no such slot. */
const MusterSlot *muster_list_find_slot (const MusterList *self, const char *id);
const MusterSlot *muster_list_find_row (const MusterList *self, MusterSlotKind kind, guint number);

/* Finds the switch called @id, or the option with a choice called so, and the value that takes it.
 */
const MusterSlot *muster_list_find_option (const MusterList *self, const char *id, int *value);

/* A new army's budget under @rules; 0 in a game without points, or if no value gives one. */
int muster_list_get_budget (const MusterList *self, const MusterRuleValues *rules);

/* Returns the years as a new string, empty if there are none. */
char *muster_years_format (const MusterYears *years);
char *muster_list_format_years (const MusterList *self);

/* Whether it is from a rulebook or approved, which are the lists that events allow. */
gboolean muster_list_is_for_tournaments (const MusterList *self);

/* Returns the book and the page as a new string, or NULL if the list names no source. */
char *muster_list_format_source (const MusterList *self);

static inline gboolean
muster_list_is_own (const MusterList *self)
{
  return g_str_has_prefix (self->id, MUSTER_OWN_LIST_PREFIX);
}

/* An own list's origin changes when the player edits the list of its id. */
static inline MusterListOrigin
muster_list_get_origin (const MusterList *self)
{
  return self->find_origin != NULL ? self->find_origin (self) : self->fixed_origin;
}

/* Returns a new array of the list's own sentences: its restrictions, effects, rules on divisions
 * and notes, each once. What is only to be checked by hand is left to the verdict. */
GPtrArray *muster_list_collect_notes (const MusterList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterList, muster_list_unref)
