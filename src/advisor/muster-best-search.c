#include "advisor/muster-best-search.h"

#include "advisor/muster-knapsack.h"
#include "advisor/muster-visits.h"

/* The slots are given values in a fixed order. Those that the rules tie together come first, so
 * that the knapsack, which knows no rule, is exact for the rest. */

/* What the slots before some depth come to. The others count at their least. */
typedef struct
{
  gint64 weight;
  gint64 on_units;
  gint64 spent;
} Tally;

typedef struct
{
  int value;
  int preference;
  Tally tally;
  MusterMerit hope;
} Branch;

typedef struct
{
  MusterInquiry *inquiry;
  const MusterQuest *quest; /* NULL if any army will do */
  MusterVerdict *best;
  MusterMerit to_beat;
  guint n_refused;

  /* Of the outline in hand. */
  const MusterOutline *outline;
  const MusterRange *root;
  GArray *order; /* of the slots that have a choice: units, then the rest */
  guint n_units;
  guint *depths; /* of each slot in the order, from 1; or 0 */
  int *weights;
  int divisor;
  gint64 *units_left; /* the most that the slots from each depth on can add */
  gint64 *weight_left;
  gint64 *others_left;
  MusterKnapsack *knapsack;
  MusterVisits visits;
} Search;

static int
compare_merit (const MusterMerit *a, const MusterMerit *b)
{
  gint64 lead = a->score != b->score         ? a->score - b->score
                : a->on_units != b->on_units ? a->on_units - b->on_units
                                             : a->spent - b->spent;

  return (lead > 0) - (lead < 0);
}

static guint
get_slot (const Search *self, guint depth)
{
  return g_array_index (self->order, guint, depth);
}

static void
enlist (Search *self, guint slot, gboolean units)
{
  if (self->depths[slot] == 0 && self->root[slot].least < self->root[slot].most &&
      muster_slot_is_unit (muster_list_get_slot (self->outline->roster->list, slot)) == units)
    self->depths[slot] = g_array_append_val (self->order, slot)->len;
}

static void
order_slots (Search *self, gboolean units)
{
  const MusterOutline *outline = self->outline;

  for (guint i = 0; i < outline->limits->len; i++)
    {
      const MusterLimit *limit = muster_outline_get_limit (outline, i);

      /* A limit on the points ties everything, and so nothing. */
      if (i + 1 == outline->limits->len && limit->most + outline->roster->spent == outline->budget)
        break;
      for (guint j = limit->first; j < limit->end; j++)
        enlist (self, muster_outline_get_summand (outline, j)->slot, units);
    }

  for (guint i = 0; i < self->inquiry->n_slots; i++)
    enlist (self, i, units);
}

static void
add_to_tally (const Search *self, Tally *tally, guint slot, int count)
{
  gint64 cost = (gint64) count * self->outline->roster->lines[slot].price;

  tally->weight += (gint64) count * self->weights[slot];
  tally->spent += cost;
  if (muster_slot_is_unit (muster_list_get_slot (self->outline->roster->list, slot)))
    tally->on_units += cost;
}

static void
prepare_bounds (Search *self, const Tally *start)
{
  g_autofree MusterKnapsackItem *items = g_new0 (MusterKnapsackItem, self->order->len + 1);
  Tally left = { 0 };

  for (guint i = self->order->len; i-- > 0;)
    {
      guint slot = get_slot (self, i);

      items[i] =
          (MusterKnapsackItem){ self->outline->roster->lines[slot].price, self->weights[slot],
                                self->root[slot].most - self->root[slot].least };
      add_to_tally (self, &left, slot, items[i].count);
      self->weight_left[i] =
          self->weight_left[i + 1] + (gint64) items[i].count * MAX (items[i].weight, 0);
      self->units_left[i] = left.on_units;
      self->others_left[i] = left.spent - left.on_units;
    }

  self->knapsack = muster_knapsack_new (
      items, self->n_units, (int) MIN (self->outline->budget - start->spent, left.on_units));
}

/* No army that goes on from @tally at @depth is better than this. */
static MusterMerit
find_hope (const Search *self, guint depth, const Tally *tally)
{
  gint64 left = self->outline->budget - tally->spent;
  gint64 on_units = MIN (left, self->units_left[depth]);
  gint64 score = (tally->weight + self->weight_left[depth]) / self->divisor;
  gint64 spent;

  if (self->knapsack != NULL && depth < self->n_units)
    {
      const int *exact = muster_knapsack_get_exact (self->knapsack, depth);
      gint64 coin = muster_knapsack_get_coin (self->knapsack);
      gint64 coins = on_units / coin;

      score = (tally->weight + muster_knapsack_get_within (self->knapsack, depth)[coins]) /
              self->divisor;
      while (coins > 0 && tally->weight + exact[coins] < score * self->divisor)
        coins--;
      on_units = coins * coin;
    }

  spent = tally->spent + MIN (left, on_units + self->others_left[depth]);

  return (MusterMerit){ self->quest->goal->kind == MUSTER_GOAL_SPEND ? spent : score,
                        tally->on_units + on_units, spent };
}

static gboolean
is_like (const Search *self, const int *purchases, const int *other)
{
  const MusterList *list = self->outline->roster->list;
  int lead = 0;

  if (!self->quest->in_its_rows)
    return memcmp (purchases, other, self->inquiry->n_slots * sizeof (int)) == 0;

  for (guint i = 0; i < self->inquiry->n_slots; i++)
    {
      const MusterSlot *slot = muster_list_get_slot (list, i);

      if (slot->kind != MUSTER_SLOT_BONUS)
        continue;

      lead += purchases[i] - other[i];
      if (lead != 0 && i == slot->row + muster_list_get_slot (list, slot->row)->n_variants)
        return FALSE;
    }

  return TRUE;
}

static const int *
get_shunned (const Search *self, guint index)
{
  return ((MusterSuggestion *) self->quest->shunned->pdata[index])->army->purchases;
}

/* Returns whether the army is the best so far. */
static gboolean
offer_army (Search *self, const MusterRange *ranges)
{
  g_autofree int *purchases = g_new (int, self->inquiry->n_slots);
  g_autoptr (MusterVerdict) verdict = NULL;

  for (guint i = 0; i < self->inquiry->n_slots; i++)
    purchases[i] = self->outline->roster->purchases[i] + ranges[i].least;
  for (guint i = 0; self->quest != NULL && i < self->quest->shunned->len; i++)
    if (is_like (self, purchases, get_shunned (self, i)))
      return FALSE;

  verdict = muster_inquiry_judge (self->inquiry, purchases);
  if (verdict == NULL)
    return FALSE;

  if (self->quest != NULL)
    {
      MusterMerit merit = { muster_goal_score (self->quest->goal, &verdict->roster),
                            verdict->roster.spent_on[MUSTER_SPENT_ON_UNITS],
                            verdict->roster.spent };

      if (compare_merit (&merit, &self->to_beat) <= 0)
        return FALSE;
      self->to_beat = merit;
    }

  g_clear_pointer (&self->best, muster_verdict_unref);
  self->best = g_steal_pointer (&verdict);

  return TRUE;
}

/* Among values of equal hope, the highest preference is tried first, and so is the one kept. */
static int
rate_value (const Search *self, guint slot, int value)
{
  int distance = 0;

  if (self->quest == NULL)
    return -ABS (value - self->inquiry->verdict->army->purchases[slot]);
  if (self->outline->roster->lines[slot].price == 0 ||
      muster_slot_is_variant (muster_list_get_slot (self->outline->roster->list, slot)))
    return -value;
  if (self->quest->shunned->len == 0)
    return -ABS (2 * value - self->root[slot].least - self->root[slot].most);

  distance = G_MAXINT;
  for (guint i = 0; i < self->quest->shunned->len; i++)
    distance = MIN (distance, ABS (value - get_shunned (self, i)[slot]));

  return distance;
}

static int
compare_branches (const void *a, const void *b)
{
  const Branch *first = a;
  const Branch *second = b;
  int order = compare_merit (&second->hope, &first->hope);

  if (order != 0)
    return order;
  return first->preference != second->preference ? second->preference - first->preference
                                                 : second->value - first->value;
}

static gboolean
is_over (const Search *self)
{
  return (self->quest == NULL && self->best != NULL) || muster_inquiry_gave_up (self->inquiry);
}

static void explore (Search *self, guint depth, const MusterRange *ranges, const Tally *tally);

static void
branch_out (Search *self, guint depth, const MusterRange *ranges, const Tally *tally)
{
  guint slot = get_slot (self, depth);
  gsize n_branches = (gsize) (ranges[slot].most - ranges[slot].least) + 1;
  g_autofree Branch *branches = g_new (Branch, n_branches);

  for (gsize i = 0; i < n_branches; i++)
    {
      int value = ranges[slot].least + (int) i;

      branches[i] = (Branch){ value, rate_value (self, slot, value), *tally };
      add_to_tally (self, &branches[i].tally, slot, value - self->root[slot].least);
      if (self->quest != NULL)
        branches[i].hope = find_hope (self, depth + 1, &branches[i].tally);
    }
  qsort (branches, n_branches, sizeof *branches, compare_branches);

  for (const Branch *branch = branches; branch < branches + n_branches && !is_over (self); branch++)
    {
      g_autofree MusterRange *narrowed = NULL;

      if (self->quest != NULL && compare_merit (&branch->hope, &self->to_beat) <= 0)
        break;

      narrowed = muster_ranges_copy (ranges, self->outline);
      narrowed[slot] = (MusterRange){ branch->value, branch->value };
      if (n_branches == 1 || muster_ranges_narrow (narrowed, self->outline))
        explore (self, depth + 1, narrowed, &branch->tally);
    }
}

static void
explore (Search *self, guint depth, const MusterRange *ranges, const Tally *tally)
{
  guint n_refused = self->n_refused;
  MusterVisit visit;

  if (depth == self->order->len)
    {
      self->n_refused += !offer_army (self, ranges);
      muster_inquiry_go_on (self->inquiry);
      return;
    }

  if (ranges[get_slot (self, depth)].least == ranges[get_slot (self, depth)].most)
    {
      branch_out (self, depth, ranges, tally);
      return;
    }

  visit = muster_visits_describe (&self->visits, depth, ranges, tally->weight);
  if (self->quest != NULL)
    muster_visit_add_points (&visit, tally->on_units, tally->spent);
  if (!muster_inquiry_go_on (self->inquiry) || muster_visits_cover (&self->visits, &visit))
    return;

  branch_out (self, depth, ranges, tally);

  /* A refusal rests on more than the state, so it says nothing of the next visit. */
  if (self->n_refused == n_refused)
    muster_visits_add (&self->visits, &visit);
}

static gboolean
search_outline (MusterOutline *outline, G_GNUC_UNUSED int steps, gpointer data)
{
  Search *self = data;
  guint n_slots = self->inquiry->n_slots;
  g_autofree MusterRange *root = muster_ranges_new (outline, self->inquiry->kept);
  g_autofree gint64 *lefts = g_new0 (gint64, 3 * ((gsize) n_slots + 1));
  Tally start = { .spent = outline->roster->spent };

  if (root == NULL)
    return TRUE;

  self->outline = outline;
  self->root = root;
  self->units_left = lefts;
  self->weight_left = self->units_left + n_slots + 1;
  self->others_left = self->weight_left + n_slots + 1;
  g_array_set_size (self->order, 0);
  memset (self->depths, 0, n_slots * sizeof *self->depths);
  order_slots (self, TRUE);
  self->n_units = self->order->len;
  order_slots (self, FALSE);

  if (self->quest != NULL)
    {
      self->divisor = muster_goal_sum (self->quest->goal, outline);
      start.weight = muster_outline_take_sum (outline, self->weights);
      for (guint i = 0; i < n_slots; i++)
        add_to_tally (self, &start, i, root[i].least);
      prepare_bounds (self, &start);
    }

  muster_visits_init (&self->visits, outline, root, self->depths);
  explore (self, 0, root, &start);
  muster_visits_clear (&self->visits);
  g_clear_pointer (&self->knapsack, muster_knapsack_free);

  return !is_over (self);
}

MusterVerdict *
muster_search_best (MusterInquiry *inquiry, const MusterQuest *quest)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint *depths = g_new0 (guint, inquiry->n_slots);
  g_autofree int *weights = g_new0 (int, inquiry->n_slots);
  Search search = {
    inquiry, quest, .order = order, .depths = depths, .weights = weights,
  };

  if (quest != NULL)
    search.to_beat = quest->to_beat;
  muster_inquiry_foreach_outline (inquiry, G_MAXINT, search_outline, &search);

  return search.best;
}

MusterVerdict *
muster_search_any (MusterInquiry *inquiry)
{
  return muster_search_best (inquiry, NULL);
}
