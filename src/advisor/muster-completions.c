#include "advisor/muster-completions.h"

#include "advisor/muster-best-search.h"
#include "advisor/muster-conflict.h"
#include "advisor/muster-greedy.h"
#include "core/muster-figures.h"

#include <glib/gi18n.h>

/* Enough for any printed list. On a larger one, a second answer is not worth the wait. */
#define ALLOWANCE_FOR_ANOTHER 20000

static gboolean
is_part_of (const MusterVerdict *part, const MusterSuggestion *whole)
{
  for (guint i = 0; i < part->roster.list->slots->len; i++)
    if (part->army->purchases[i] > whole->army->purchases[i])
      return FALSE;

  return TRUE;
}

static void
add_suggestion (const MusterInquiry *inquiry,
                const MusterGoal *goal,
                const MusterVerdict *passed,
                GPtrArray *suggestions)
{
  MusterSuggestion *suggestion = muster_suggestion_new (inquiry->verdict, passed);

  suggestion->score = muster_goal_score (goal, &passed->roster);
  g_ptr_array_add (suggestions, suggestion);
}

/* Returns whether there was another army to add. */
static gboolean
add_next (MusterInquiry *inquiry, const MusterQuest *quest, GPtrArray *suggestions)
{
  g_autoptr (MusterVerdict) best = muster_search_best (inquiry, quest);

  if (best == NULL)
    return FALSE;
  for (guint i = 0; i < suggestions->len; i++)
    if (is_part_of (best, suggestions->pdata[i]))
      return FALSE;

  add_suggestion (inquiry, quest->goal, best, suggestions);

  return TRUE;
}

static void
add_best (MusterInquiry *inquiry, MusterQuest *quest, GPtrArray *suggestions)
{
  g_autoptr (MusterVerdict) some = muster_inquiry_judge (inquiry, inquiry->kept);
  g_autoptr (MusterVerdict) rough = NULL;

  if (some == NULL)
    some = muster_search_any (inquiry);
  if (some == NULL)
    return;

  rough = muster_greedy_fill (inquiry, quest->goal, some);
  quest->to_beat =
      (MusterMerit){ muster_goal_score (quest->goal, &rough->roster),
                     rough->roster.spent_on[MUSTER_SPENT_ON_UNITS], rough->roster.spent - 1 };
  if (!add_next (inquiry, quest, suggestions))
    add_suggestion (inquiry, quest->goal, rough, suggestions);
}

static void
add_others (MusterInquiry *inquiry, MusterQuest *quest, guint n_wanted, GPtrArray *suggestions)
{
  do
    inquiry->allowance = ALLOWANCE_FOR_ANOTHER;
  while (suggestions->len < n_wanted && add_next (inquiry, quest, suggestions));
}

static int
compare_suggestions (gconstpointer a, gconstpointer b)
{
  const MusterSuggestion *first = *(MusterSuggestion *const *) a;
  const MusterSuggestion *second = *(MusterSuggestion *const *) b;

  return first->spent_on_units != second->spent_on_units
             ? second->spent_on_units - first->spent_on_units
             : second->cost - first->cost;
}

static void
refuse (MusterAdvice *advice, char *reason)
{
  advice->is_proven = TRUE;
  advice->purchases_at_odds = muster_group_new ();
  advice->rules_at_odds = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (advice->rules_at_odds, reason);
}

MusterAdvice *
muster_advise_completions (const MusterVerdict *verdict,
                           const MusterGoal *goal,
                           guint n_wanted,
                           const MusterPatience *patience)
{
  g_auto (MusterInquiry) inquiry = { 0 };
  MusterAdvice *advice = muster_advice_new ();
  GPtrArray *suggestions = advice->suggestions;
  MusterQuest quest = { goal, .shunned = suggestions, .in_its_rows = TRUE };
  const MusterSuggestion *best;
  const MusterFinding *bar;

  muster_inquiry_init (&inquiry, verdict, TRUE, patience);
  bar = muster_inquiry_find_bar (&inquiry);
  if (bar != NULL || !muster_verdict_has_budget (verdict))
    {
      refuse (advice, bar != NULL ? muster_finding_dup_message (bar, &verdict->roster)
                                  : g_strdup (_ ("There is no budget to spend. Set one first.")));
      return advice;
    }

  for (int leniency = 0; leniency < MUSTER_N_LENIENCIES && suggestions->len == 0; leniency++)
    {
      muster_inquiry_set_leniency (&inquiry, (MusterLeniency) leniency);
      add_best (&inquiry, &quest, suggestions);
    }

  advice->is_proven = !inquiry.is_out_of_patience;
  if (suggestions->len == 0)
    {
      if (advice->is_proven)
        {
          advice->purchases_at_odds = muster_conflict_find_purchases (&inquiry);
          advice->rules_at_odds = muster_conflict_find_rules (&inquiry);
        }
      return advice;
    }

  best = suggestions->pdata[0];
  quest.to_beat = (MusterMerit){ best->score, -1 };
  add_others (&inquiry, &quest, n_wanted, suggestions);

  /* The same rows again are worth showing only if they are every bit as good. */
  quest.to_beat =
      (MusterMerit){ best->score, best->spent_on_units, verdict->roster.spent + best->cost - 1 };
  quest.in_its_rows = FALSE;
  add_others (&inquiry, &quest, n_wanted, suggestions);
  g_ptr_array_sort (suggestions, compare_suggestions);

  return advice;
}
