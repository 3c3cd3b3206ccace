#pragma once

#include "core/muster-list.h"
#include "core/muster-rules.h"

/* Restrictions that leave no legal army, or none with some row. It borrows from its list. */
typedef struct
{
  char *summary;           /* what cannot be done, in a sentence */
  char *message;           /* the summary, and the texts of the restrictions */
  GPtrArray *restrictions; /* of MusterRestriction: those at fault, in the list's order */
  GPtrArray *rows;         /* of MusterSlot: what can never be bought; empty if no army is legal */
} MusterContradiction;

/* Returns a new array of MusterContradiction, for any choice of options and the budget in @rules.
 * Each is proved. The work is bounded, so a very intricate list may have more than are found. */
GPtrArray *muster_list_find_contradictions (MusterList *list, const MusterRuleValues *rules);
