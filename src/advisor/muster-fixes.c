#include "advisor/muster-fixes.h"

#include "advisor/muster-best-search.h"
#include "advisor/muster-greedy.h"
#include "advisor/muster-repair-search.h"

static int
count_changed_slots (const MusterSuggestion *fix, const MusterVerdict *verdict)
{
  int n_changed = 0;

  for (guint i = 0; i < fix->army->list->slots->len; i++)
    n_changed += fix->army->purchases[i] != verdict->army->purchases[i];

  return n_changed;
}

/* Another date makes another army, so it is the last thing to offer. */
static gboolean
changes_choice (const MusterSuggestion *fix, const MusterVerdict *verdict)
{
  for (guint i = 0; i < fix->army->list->slots->len; i++)
    if (muster_list_get_slot (fix->army->list, i)->kind == MUSTER_SLOT_CHOICE &&
        fix->army->purchases[i] != verdict->army->purchases[i])
      return TRUE;

  return FALSE;
}

static int
compare_fixes (gconstpointer a, gconstpointer b, gpointer verdict)
{
  const MusterSuggestion *first = *(MusterSuggestion *const *) a;
  const MusterSuggestion *second = *(MusterSuggestion *const *) b;
  const int leads[] = {
    first->steps - second->steps,
    changes_choice (first, verdict) - changes_choice (second, verdict),
    count_changed_slots (first, verdict) - count_changed_slots (second, verdict),
    second->cost - first->cost,
  };

  for (guint i = 0; i < G_N_ELEMENTS (leads); i++)
    if (leads[i] != 0)
      return leads[i];

  return 0;
}

/* Returns a new verdict on the army with nothing bought, or else on any that passes; or NULL. */
static MusterVerdict *
find_any_fix (MusterInquiry *inquiry)
{
  const MusterRoster *own = &inquiry->verdict->roster;
  g_autofree int *purchases = g_memdup2 (own->purchases, inquiry->n_slots * sizeof (int));
  MusterVerdict *emptied;

  for (guint i = 0; i < inquiry->n_slots; i++)
    if (muster_slot_is_counted (muster_list_get_slot (own->list, i)) ||
        muster_roster_sells (own, muster_list_get_slot (own->list, i)))
      purchases[i] = 0;
  emptied = muster_inquiry_judge (inquiry, purchases);

  return emptied != NULL ? emptied : muster_search_any (inquiry);
}

/* @fallback is some fix, which bounds the search, and stands in if patience runs out. */
static void
find_smallest (MusterInquiry *inquiry, MusterSuggestion *fallback, MusterAdvice *advice)
{
  GPtrArray *fixes = advice->suggestions;
  int last = fallback->steps + MUSTER_FIX_SLACK;

  for (int steps = 1;
       steps <= last && fixes->len < MUSTER_FIXES_A_FINDING && !muster_inquiry_gave_up (inquiry);
       steps++)
    {
      muster_search_repairs (inquiry, steps, fixes);
      if (fixes->len > 0)
        last = MIN (last, steps + MUSTER_FIX_SLACK);
    }

  advice->is_proven = advice->is_proven && fixes->len > 0;
  if (fixes->len == 0)
    g_ptr_array_add (fixes, fallback);
  else
    muster_suggestion_free (fallback);
  g_ptr_array_sort_with_data (fixes, compare_fixes, (gpointer) inquiry->verdict);
}

MusterAdvice *
muster_advise_fixes (const MusterVerdict *verdict, const MusterPatience *patience)
{
  g_auto (MusterInquiry) inquiry = { 0 };
  g_autoptr (MusterVerdict) some = NULL;
  MusterAdvice *advice = muster_advice_new ();

  muster_inquiry_init (&inquiry, verdict, FALSE, patience);
  for (int leniency = 0; leniency < MUSTER_N_LENIENCIES && some == NULL; leniency++)
    {
      g_autoptr (MusterVerdict) own = NULL;

      muster_inquiry_set_leniency (&inquiry, (MusterLeniency) leniency);
      own = muster_inquiry_judge (&inquiry, verdict->army->purchases);
      if (own != NULL || muster_inquiry_find_bar (&inquiry) != NULL)
        break;

      some = find_any_fix (&inquiry);
    }

  advice->is_proven = !inquiry.is_out_of_patience;
  if (some != NULL)
    {
      g_autoptr (MusterVerdict) rough = muster_greedy_trim (&inquiry, some);

      find_smallest (&inquiry, muster_suggestion_new (verdict, rough), advice);
    }

  return advice;
}

static gboolean
leaves_finding (const MusterSuggestion *fix,
                const MusterVerdict *verdict,
                const MusterFinding *finding)
{
  g_autoptr (MusterVerdict) after = NULL;

  if (finding->severity != MUSTER_SEVERITY_MANUAL || fix->standing == MUSTER_STANDING_LEGAL)
    return finding->severity < MUSTER_SEVERITY_MANUAL;

  after = muster_verdict_try (verdict, fix->army->purchases);
  for (guint i = 0; i < after->findings->len; i++)
    if (muster_finding_get_cause (after->findings->pdata[i]) == muster_finding_get_cause (finding))
      return TRUE;

  return FALSE;
}

static gboolean
mends_as_one_of (const MusterSuggestion *fix, const GPtrArray *others, const MusterGroup *concerns)
{
  for (guint i = 0; i < others->len; i++)
    {
      const MusterSuggestion *other = others->pdata[i];
      gboolean is_alike = concerns->slots->len > 0;

      for (guint j = 0; j < concerns->slots->len && is_alike; j++)
        {
          guint slot = g_array_index (concerns->slots, guint, j);

          is_alike = fix->army->purchases[slot] == other->army->purchases[slot];
        }
      if (is_alike)
        return TRUE;
    }

  return FALSE;
}

GPtrArray *
muster_fixes_choose (const MusterAdvice *fixes,
                     const MusterVerdict *verdict,
                     const MusterFinding *finding)
{
  g_autoptr (GPtrArray) left = g_ptr_array_new ();
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < fixes->suggestions->len; i++)
    if (!leaves_finding (fixes->suggestions->pdata[i], verdict, finding))
      g_ptr_array_add (left, fixes->suggestions->pdata[i]);

  while (left->len > 0 && chosen->len < MUSTER_FIXES_A_FINDING)
    {
      MusterSuggestion **next = (MusterSuggestion **) left->pdata;
      guint i = 0;

      while (i < left->len && mends_as_one_of (next[i], chosen, finding->concerns))
        i++;
      if (i == left->len || next[i]->steps > next[0]->steps)
        i = 0;
      g_ptr_array_add (chosen, g_ptr_array_steal_index (left, i));
    }

  return chosen;
}
