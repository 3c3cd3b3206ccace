#include "advisor/muster-completions.h"
#include "advisor/muster-fixes.h"
#include "advisor/muster-prospects.h"
#include "brute-force.h"
#include "random-list.h"
#include "storage/muster-catalogue.h"

/* “-m thorough” tries some hundred times as many armies. */
#define quick_or(quick, thorough) (g_test_thorough () ? (thorough) : (quick))

static const MusterPatience endless = { 0 };

static struct
{
  guint completions;
  guint conflicts;
  guint fixes;
  guint dimmed;
} compared;

static guint
get_most_armies (void)
{
  return quick_or (6000, 300000);
}

static gint64
rank (const MusterGoal *goal, const MusterVerdict *verdict)
{
  return ((gint64) muster_goal_score (goal, &verdict->roster) << 40) +
         ((gint64) verdict->roster.spent_on[MUSTER_SPENT_ON_UNITS] << 20) + verdict->roster.spent;
}

/* Returns the whole validator's new verdict, having held the suggestion's claims to it. */
static MusterVerdict *
judge_suggestion (const MusterSuggestion *suggestion, const MusterVerdict *own)
{
  MusterVerdict *verdict = muster_verdict_new (suggestion->army, NULL);

  g_assert_cmpint (verdict->standing, !=, MUSTER_STANDING_ILLEGAL);
  g_assert_cmpint (verdict->standing, ==, suggestion->standing);
  g_assert_cmpint (suggestion->cost, ==, verdict->roster.spent - own->roster.spent);
  g_assert_cmpint (suggestion->steps, ==, brute_count_steps (own->army, suggestion->army));

  return verdict;
}

/* @all is NULL where brute force cannot finish. */
static void
check_completions (const MusterVerdict *own, const MusterGoal *goal, const GPtrArray *all)
{
  g_autoptr (MusterAdvice) advice =
      muster_advise_completions (own, goal, MUSTER_COMPLETIONS, &endless);
  const GPtrArray *found = advice->suggestions;
  gint64 best = -1;

  g_assert_true (advice->is_proven);
  for (guint i = 0; all != NULL && i < all->len; i++)
    best = MAX (best, rank (goal, all->pdata[i]));
  if (all != NULL)
    {
      g_assert_cmpint (found->len > 0, ==, all->len > 0);
      compared.completions++;
      compared.conflicts += all->len == 0;
    }
  if (found->len == 0)
    g_assert_cmpuint (advice->rules_at_odds->len + advice->purchases_at_odds->slots->len, >, 0);

  for (guint i = 0; i < found->len; i++)
    {
      const MusterSuggestion *suggestion = found->pdata[i];
      g_autoptr (MusterVerdict) verdict = judge_suggestion (suggestion, own);

      g_assert_cmpint (suggestion->score, ==, muster_goal_score (goal, &verdict->roster));
      g_assert_cmpint (suggestion->score, ==, ((MusterSuggestion *) found->pdata[0])->score);
      for (guint j = 0; j < own->roster.list->slots->len; j++)
        g_assert_cmpint (suggestion->army->purchases[j], >=, own->army->purchases[j]);
      for (guint j = 0; j < i; j++)
        g_assert_false (muster_army_data_equal (suggestion->army,
                                                ((MusterSuggestion *) found->pdata[j])->army));

      if (all != NULL)
        g_assert_cmpint (verdict->standing, ==, ((MusterVerdict *) all->pdata[0])->standing);
      if (all != NULL && i == 0)
        g_assert_cmphex (rank (goal, verdict), ==, best);
    }
}

static void
check_prospects (const MusterVerdict *own, const GPtrArray *all)
{
  g_autoptr (GPtrArray) reasons = muster_advise_prospects (own, &endless);

  for (guint i = 0; i < reasons->len; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (own->roster.list, i);
      gboolean fits = FALSE;

      for (guint j = 0; j < all->len && !fits; j++)
        fits = ((MusterVerdict *) all->pdata[j])->army->purchases[i] > own->army->purchases[i];

      if (fits)
        g_assert_cmpstr (reasons->pdata[i], ==, NULL);
      else if (slot->kind == MUSTER_SLOT_BONUS && muster_roster_get_room (&own->roster, i) > 0)
        g_assert_cmpstr (reasons->pdata[i], >, "");
      compared.dimmed += reasons->pdata[i] != NULL;
    }
}

static void
check_additions (const MusterVerdict *own)
{
  g_autoptr (GPtrArray) goals = muster_goals_new (own->roster.list);
  g_autoptr (GPtrArray) all =
      goals->len > 0 ? brute_force (own, (BruteReach){ TRUE, G_MAXINT, get_most_armies () }) : NULL;

  if (all != NULL)
    {
      check_prospects (own, all);
      brute_keep_surest (all, own);
    }
  for (guint i = 0; i < goals->len; i++)
    if (g_test_thorough () || ((MusterGoal *) goals->pdata[i])->kind != MUSTER_GOAL_ROW ||
        i + 1 == goals->len)
      check_completions (own, goals->pdata[i], all);
}

static int
compare_steps (gconstpointer a, gconstpointer b, gpointer own)
{
  return brute_count_steps (own, (*(MusterVerdict *const *) a)->army) -
         brute_count_steps (own, (*(MusterVerdict *const *) b)->army);
}

/* Returns a new array of the steps of the first few that hold no other. */
static GArray *
measure_smallest (GPtrArray *all, const MusterVerdict *own)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (int));

  g_ptr_array_sort_with_data (all, compare_steps, own->army);
  for (guint i = 0; i < all->len && sizes->len < MUSTER_FIXES_A_FINDING; i++)
    {
      MusterArmyData *army = ((MusterVerdict *) all->pdata[i])->army;
      int steps = brute_count_steps (own->army, army);
      gboolean is_new =
          sizes->len == 0 || steps <= g_array_index (sizes, int, 0) + MUSTER_FIX_SLACK;

      for (guint j = 0; j < kept->len && is_new; j++)
        is_new = !brute_holds (own->army, army, kept->pdata[j]);
      if (!is_new)
        continue;

      g_ptr_array_add (kept, army);
      g_array_append_val (sizes, steps);
    }

  return sizes;
}

/* Brute force looks at every army if it can, and else at those within as many steps as it can. */
static void
check_fixes (const MusterVerdict *own)
{
  g_autoptr (MusterAdvice) advice = muster_advise_fixes (own, &endless);
  g_autoptr (GPtrArray) offered = NULL;
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GArray) sizes = NULL;
  BruteReach reach = { FALSE, G_MAXINT, get_most_armies () };
  guint n_within = 0;

  g_assert_true (advice->is_proven);
  for (guint i = 0; i < advice->suggestions->len; i++)
    muster_verdict_unref (judge_suggestion (advice->suggestions->pdata[i], own));
  if (own->standing == MUSTER_STANDING_LEGAL)
    g_assert_cmpuint (advice->suggestions->len, ==, 0);
  if (own->standing != MUSTER_STANDING_ILLEGAL)
    return;

  offered = muster_fixes_choose (advice, own, own->findings->pdata[0]);
  while ((all = brute_force (own, reach)) == NULL)
    reach.most_steps = MIN (reach.most_steps, 7) - 1;
  brute_keep_surest (all, own);
  if (reach.most_steps < G_MAXINT && all->len > 0 &&
      ((MusterVerdict *) all->pdata[0])->standing != MUSTER_STANDING_LEGAL)
    return;

  sizes = measure_smallest (all, own);
  while (n_within < offered->len &&
         ((MusterSuggestion *) offered->pdata[n_within])->steps <= reach.most_steps)
    n_within++;
  g_assert_cmpuint (n_within, ==, sizes->len);
  for (guint i = 0; i < sizes->len; i++)
    g_assert_cmpint (((MusterSuggestion *) offered->pdata[i])->steps, ==,
                     g_array_index (sizes, int, i));
  compared.fixes += sizes->len;
}

static void
check_army (MusterArmyData *army)
{
  g_autoptr (MusterVerdict) own = muster_verdict_new (army, NULL);

  check_additions (own);
  check_fixes (own);
}

static void
report_comparisons (guint least)
{
  g_test_message ("Equal to brute force: %u completions, of which %u have no answer; %u fixes; "
                  "%u dimmed rows",
                  compared.completions, compared.conflicts, compared.fixes, compared.dimmed);
  g_assert_cmpuint (MIN (compared.completions, compared.dimmed), >=, least);
  g_assert_cmpuint (MIN (compared.conflicts, compared.fixes), >=, least);
  memset (&compared, 0, sizeof compared);
}

static void
check_random_list (guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (MusterList) list = random_list_new (rand);
  g_autoptr (MusterArmyData) army = random_list_new_army (rand, list);

  if (g_test_verbose ())
    g_test_message ("Seed %u", seed);
  check_army (army);
}

static void
test_random_lists (void)
{
  /* Two of its states differ only in a demand with one unit to spare. */
  check_random_list (552);
  for (guint seed = 1; seed <= quick_or (120, 6000); seed++)
    check_random_list (seed);

  report_comparisons (50);
}

/* Buys what keeps the army legal until about @spent is gone, and then @n_whims things regardless.
 */
static MusterArmyData *
new_army (GRand *rand, MusterList *list, int spent, guint n_whims)
{
  g_autoptr (MusterRuleValues) rules =
      muster_rule_values_new (muster_catalogue_get_rules (list->game));
  MusterArmyData *army = muster_army_data_new (list, rules);

  for (guint i = 0; spent > 0 && i < 150; i++)
    {
      guint slot = (guint) g_rand_int_range (rand, 0, (int) list->slots->len);
      g_autoptr (MusterVerdict) verdict = NULL;

      if (!muster_slot_is_counted (muster_list_get_slot (list, slot)))
        continue;

      army->purchases[slot]++;
      verdict = muster_verdict_new (army, NULL);
      if (verdict->standing == MUSTER_STANDING_ILLEGAL || verdict->roster.spent > spent)
        army->purchases[slot]--;
    }

  for (guint i = 0; i < n_whims; i++)
    {
      const MusterSlot *slot =
          muster_list_get_slot (list, (guint) g_rand_int_range (rand, 0, (int) list->slots->len));

      army->purchases[slot->index] = muster_slot_is_counted (slot)
                                         ? army->purchases[slot->index] + 1
                                         : test_random_purchase (rand, list, slot);
    }

  return army;
}

static void
test_catalogue (void)
{
  static const struct
  {
    int spent;
    guint n_whims;
  } plans[] = { { 0, 0 }, { 60, 0 }, { 55, 2 }, { 72, 3 } };
  g_autoptr (GPtrArray) lists = test_get_lists ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < lists->len; i++)
    for (guint j = 0; j < quick_or (1, 8) * G_N_ELEMENTS (plans); j++)
      {
        g_autoptr (MusterArmyData) army =
            new_army (rand, lists->pdata[i], plans[j % G_N_ELEMENTS (plans)].spent,
                      plans[j % G_N_ELEMENTS (plans)].n_whims);

        if (g_test_verbose ())
          g_test_message ("%s, army %u", army->list->id, j);
        check_army (army);
      }

  report_comparisons (50);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/advisor/brute-force/random-lists", test_random_lists);
  g_test_add_func ("/advisor/brute-force/catalogue", test_catalogue);

  return g_test_run ();
}
