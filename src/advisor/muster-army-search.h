#pragma once

#include "core/muster-roster.h"

/* Finds out whether any army keeps to a list's maxima, a budget and some of its restrictions. The
 * game's own rules are left out, so “none” is certain, but an army that is found may break those.
 * Unlike an inquiry, it starts from no army and counts work, not time, so its answer is the same on
 * every machine. */
typedef struct MusterArmySearch MusterArmySearch;

typedef enum
{
  MUSTER_SEARCH_NONE,
  MUSTER_SEARCH_FOUND,
  MUSTER_SEARCH_GAVE_UP,
} MusterSearchResult;

/* It borrows both. All its runs share one allowance of work. */
MusterArmySearch *muster_army_search_new (const MusterList *list, const MusterRuleValues *rules);
void muster_army_search_free (MusterArmySearch *self);

/* The army must have one of @wanted, unless that is NULL. */
MusterSearchResult muster_army_search_run (MusterArmySearch *self,
                                           const GPtrArray *restrictions,
                                           int budget,
                                           const MusterSlot *wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterArmySearch, muster_army_search_free)
