#pragma once

#include "core/muster-event.h"
#include "desk/muster-check.h"
#include "desk/muster-post.h"

/* The restriction that marks a list as made from the rows of one entry. */
#define MUSTER_PARTIAL_LIST_RESTRICTION "from-one-entry"

/* A check in the making. */
typedef struct
{
  MusterCheck *check;
  MusterEvent *event;
  const MusterRuleValues *rules;
  const MusterSubmission *submission;
  guint n_doubts; /* the errors that leave it open what the army is, and do not make it illegal */
} MusterScrutiny;

MusterCheck *muster_check_new (MusterOutcome outcome);

/* Returns a new army with nothing of the entry's but @source's names and @purchases. */
MusterArmyData *muster_scrutiny_new_army (const MusterScrutiny *self,
                                          MusterList *list,
                                          const MusterArmyData *source,
                                          const int *purchases);

void muster_scrutiny_add_finding (MusterScrutiny *self,
                                  const MusterVerdict *verdict,
                                  const MusterFinding *finding,
                                  MusterSeverity severity);

/* The line of the entry's text, from 1, with the first of the bought rows that @finding concerns;
 * or 0. */
guint muster_scrutiny_find_line (const MusterScrutiny *self,
                                 const MusterVerdict *verdict,
                                 const MusterFinding *finding);

/* Reports a budget that the entry was built to, if it is not that of @verdict. */
void
muster_scrutiny_compare_budget (MusterScrutiny *self, int budget, const MusterVerdict *verdict);

/* These return the new verdict of the submission on @list, and report how the entry differs. The
 * first is for an army with its own copy of the list, and the second for rows of text. */
MusterVerdict *muster_scrutiny_judge_copy (MusterScrutiny *self, MusterList *list);
MusterVerdict *muster_scrutiny_judge_rows (MusterScrutiny *self, MusterList *list);

/* For an entry on none of the organiser's @lists: its sums, its book rows and its own list. */
void muster_scrutiny_judge_alone (MusterScrutiny *self, const GPtrArray *lists);

static inline gboolean
muster_list_is_partial (const MusterList *list)
{
  for (guint i = 0; i < list->restrictions->len; i++)
    if (g_str_equal (((const MusterRestriction *) list->restrictions->pdata[i])->id,
                     MUSTER_PARTIAL_LIST_RESTRICTION))
      return TRUE;

  return FALSE;
}
