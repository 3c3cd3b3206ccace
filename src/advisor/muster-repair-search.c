#include "advisor/muster-repair-search.h"

#include "advisor/muster-ranges.h"

/* The army in hand is the player's, pushed into the ranges. Each step takes a demand that it
 * breaks, and tries in turn each purchase or sale that goes towards meeting it, with those before
 * it barred. So only changes that matter are made, and no army is met twice. */

/* Enough for every fix of a printed list, and a few milliseconds on any other. */
#define ALLOWANCE_FOR_MORE 20000
#define MAX_FIXES 100

#define HOPELESS (G_MAXINT / 2)

typedef struct
{
  guint slot;
  int change; /* 1 or −1 */
} Move;

typedef struct
{
  MusterInquiry *inquiry;
  GPtrArray *fixes;
  int steps;
  const MusterOutline *outline;
  int steps_for_counts;
} Search;

static gboolean
holds_fix (const Search *self, const int *purchases, const MusterSuggestion *fix)
{
  const int *own = self->inquiry->verdict->army->purchases;

  for (guint i = 0; i < self->inquiry->n_slots; i++)
    {
      int mended = fix->army->purchases[i];

      if (mended == own[i] || mended == purchases[i])
        continue;
      if (!muster_slot_is_counted (muster_list_get_slot (fix->army->list, i)) ||
          (mended > own[i]) != (purchases[i] > mended))
        return FALSE;
    }

  return TRUE;
}

static int
find_room (const MusterRange *ranges, const int *purchases, const MusterSummand *summand)
{
  guint slot = summand->slot;

  return summand->factor > 0 ? purchases[slot] - ranges[slot].least
                             : ranges[slot].most - purchases[slot];
}

/* The fewest steps after which the limit would hold. */
static int
count_steps (const Search *self,
             const MusterLimit *limit,
             const MusterRange *ranges,
             const int *purchases)
{
  gint64 excess = -limit->most;
  gint64 steps = 0;

  for (guint i = limit->first; i < limit->end; i++)
    {
      const MusterSummand *summand = muster_outline_get_summand (self->outline, i);

      excess += (gint64) summand->factor * purchases[summand->slot];
    }

  for (guint i = limit->first; i < limit->end && excess > 0; i++)
    {
      const MusterSummand *summand = muster_outline_get_summand (self->outline, i);
      gint64 weight = ABS (summand->factor);
      gint64 taken = MIN (find_room (ranges, purchases, summand), (excess + weight - 1) / weight);

      steps += taken;
      excess -= taken * weight;
    }

  return excess > 0 ? HOPELESS : (int) steps;
}

/* Lists the moves towards meeting a demand in @steps_left, and returns the fewest that would. */
static int
list_moves (const Search *self,
            const MusterDemand *demand,
            const MusterRange *ranges,
            const int *purchases,
            int steps_left,
            GArray *moves)
{
  int fewest = HOPELESS;

  g_array_set_size (moves, 0);
  for (guint i = demand->first; i < demand->end && fewest > 0; i++)
    {
      const MusterLimit *limit = muster_outline_get_limit (self->outline, i);
      int steps = count_steps (self, limit, ranges, purchases);

      fewest = MIN (fewest, steps);
      for (guint j = limit->first; steps > 0 && steps <= steps_left && j < limit->end; j++)
        {
          const MusterSummand *summand = muster_outline_get_summand (self->outline, j);
          Move move = { summand->slot, summand->factor > 0 ? -1 : 1 };

          if (find_room (ranges, purchases, summand) > 0)
            g_array_append_val (moves, move);
        }
    }

  return fewest;
}

/* Marks the slots of @moves, unless one is marked already. */
static gboolean
claim_slots (const GArray *moves, gboolean *is_claimed)
{
  for (guint i = 0; i < moves->len; i++)
    if (is_claimed[g_array_index (moves, Move, i).slot])
      return FALSE;

  for (guint i = 0; i < moves->len; i++)
    is_claimed[g_array_index (moves, Move, i).slot] = TRUE;

  return TRUE;
}

/* Returns the new moves of the broken demand that has the fewest, which are none if the army cannot
 * be mended in @steps_left; or NULL if it breaks no demand. */
static GArray *
choose_moves (const Search *self, const MusterRange *ranges, const int *purchases, int steps_left)
{
  g_autofree gboolean *is_claimed = g_new0 (gboolean, self->inquiry->n_slots);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autoptr (GArray) fewest = NULL;
  int apart = 0; /* the steps that demands with no slot in common need */

  for (guint i = 0; i < self->outline->demands->len; i++)
    {
      int steps = list_moves (self, muster_outline_get_demand (self->outline, i), ranges, purchases,
                              steps_left, moves);

      if (steps == 0)
        continue;
      if (claim_slots (moves, is_claimed))
        apart += steps;
      if (MAX (steps, apart) > steps_left)
        return g_array_new (FALSE, FALSE, sizeof (Move));

      if (fewest == NULL || moves->len < fewest->len)
        {
          g_clear_pointer (&fewest, g_array_unref);
          fewest = g_array_copy (moves);
        }
    }

  return g_steal_pointer (&fewest);
}

/* For an army that breaks a rule which the outline lacks. */
static GArray *
list_all_moves (const Search *self)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  for (guint i = 0; i < self->inquiry->n_slots; i++)
    if (self->outline->most[i] > 0)
      g_array_append_vals (moves, (Move[]){ { i, -1 }, { i, 1 } }, 2);

  return moves;
}

static void
keep_fix (Search *self, const MusterVerdict *passed)
{
  g_ptr_array_add (self->fixes, muster_suggestion_new (self->inquiry->verdict, passed));
  self->inquiry->allowance =
      MIN (self->inquiry->allowance, self->fixes->len < MAX_FIXES ? ALLOWANCE_FOR_MORE : 0);
}

static void explore (Search *self, MusterRange *ranges);

static void
try_moves (Search *self, const GArray *moves, MusterRange *ranges, const int *purchases)
{
  for (guint i = 0; i < moves->len && !muster_inquiry_gave_up (self->inquiry); i++)
    {
      const Move *move = &g_array_index (moves, Move, i);
      int value = purchases[move->slot];
      MusterRange *range = &ranges[move->slot];
      g_autofree MusterRange *moved = NULL;

      if (value + move->change < range->least || value + move->change > range->most)
        continue;

      moved = muster_ranges_copy (ranges, self->outline);
      *(move->change > 0 ? &moved[move->slot].least : &moved[move->slot].most) =
          value + move->change;
      *(move->change > 0 ? &range->most : &range->least) = value;
      if (muster_ranges_narrow (moved, self->outline))
        explore (self, moved);
    }
}

static void
explore (Search *self, MusterRange *ranges)
{
  const int *own = self->inquiry->verdict->army->purchases;
  const MusterRoster *blank = self->outline->roster;
  g_autofree int *purchases = g_memdup2 (blank->purchases, self->inquiry->n_slots * sizeof (int));
  g_autoptr (MusterVerdict) passed = NULL;
  g_autoptr (GArray) moves = NULL;
  int steps_left = self->steps_for_counts;

  for (guint i = 0; i < self->inquiry->n_slots; i++)
    if (muster_slot_is_counted (muster_list_get_slot (blank->list, i)))
      {
        purchases[i] = CLAMP (own[i], ranges[i].least, ranges[i].most);
        steps_left -= ABS (purchases[i] - own[i]);
      }

  if (steps_left < 0 || !muster_inquiry_go_on (self->inquiry))
    return;
  for (guint i = 0; i < self->fixes->len; i++)
    if (holds_fix (self, purchases, self->fixes->pdata[i]))
      return;

  moves = choose_moves (self, ranges, purchases, steps_left);
  if (moves == NULL && steps_left == 0)
    passed = muster_inquiry_judge (self->inquiry, purchases);
  else if (moves == NULL)
    moves = list_all_moves (self);

  if (passed != NULL)
    keep_fix (self, passed);
  else if (moves != NULL)
    try_moves (self, moves, ranges, purchases);
}

static gboolean
search_outline (MusterOutline *outline, int steps, gpointer data)
{
  Search *self = data;
  g_autofree MusterRange *ranges = muster_ranges_new (outline, NULL);

  self->outline = outline;
  self->steps_for_counts = self->steps - steps;
  if (ranges != NULL)
    explore (self, ranges);

  return TRUE;
}

void
muster_search_repairs (MusterInquiry *inquiry, int steps, GPtrArray *fixes)
{
  muster_inquiry_foreach_outline (inquiry, steps, search_outline,
                                  &(Search){ inquiry, fixes, steps });
}
