#include "brute-force.h"

typedef struct
{
  const MusterVerdict *own;
  BruteReach reach;
  int *purchases;
  guint n_armies;
  GPtrArray *passed; /* NULL while the armies are only counted */
} Walk;

static gboolean
is_number (const MusterSlot *slot)
{
  return muster_slot_is_unit (slot) || slot->kind == MUSTER_SLOT_TERRAIN ||
         slot->kind == MUSTER_SLOT_AMOUNT;
}

static int
find_highest_count (const Walk *walk, const MusterSlot *slot)
{
  const MusterList *list = walk->own->roster.list;
  int most = muster_list_get_slot (list, slot->row)->profile.count;

  if (slot->kind == MUSTER_SLOT_TERRAIN &&
      (most == MUSTER_UNKNOWN || list->max_terrain == MUSTER_UNKNOWN))
    return 0;

  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if ((effect->patch.parts & MUSTER_PATCH_COUNT) && muster_group_has (effect->group, slot->row))
        most = MAX (most, effect->patch.values.count);
    }
  for (guint i = 0; i < list->swaps->len; i++)
    if (g_array_index (list->swaps, MusterSwap, i).row == slot->row)
      most += MAX (g_array_index (list->swaps, MusterSwap, i).change, 0);

  return most;
}

/* The values besides its own that a slot may take are those up to this. */
static int
find_highest (const Walk *walk, const MusterSlot *slot)
{
  int own = walk->own->army->purchases[slot->index];
  gboolean is_for_sale = slot->extra != NULL || walk->own->roster.lines[slot->index].price > 0;
  int highest = 0;

  if (muster_slot_is_fixed (slot) || g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT) ||
      g_str_equal (slot->id, MUSTER_SIDE_SLOT))
    return -1;
  if (is_number (slot))
    return MAX (find_highest_count (walk, slot), own);
  if (walk->reach.only_adds && (own != 0 || !is_for_sale))
    return -1;
  if (slot->kind != MUSTER_SLOT_CHOICE)
    return 1;

  while (slot->choices[highest + 1].id != NULL)
    highest++;

  return highest;
}

static int
find_lowest_price (const Walk *walk, const MusterSlot *slot)
{
  const MusterList *list = walk->own->roster.list;
  int price = walk->own->roster.lines[slot->index].price;

  if (muster_slot_is_unit (slot))
    price = MIN (price, slot->profile.cost);
  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if ((effect->patch.parts & MUSTER_PATCH_COST) &&
          muster_group_has (effect->group, slot->index))
        price = MIN (price, effect->patch.values.cost);
    }

  return is_number (slot) && !muster_slot_is_fixed (slot) ? price : 0;
}

static void
walk_from (Walk *walk, guint index, int steps_left, int points_left)
{
  const MusterList *list = walk->own->roster.list;
  const MusterSlot *slot;
  int own, highest, price;

  if (steps_left < 0 || points_left < 0 || walk->n_armies > walk->reach.most_armies)
    return;

  if (index == list->slots->len)
    {
      g_autoptr (MusterVerdict) verdict =
          walk->passed != NULL ? muster_verdict_try (walk->own, walk->purchases) : NULL;

      walk->n_armies++;
      if (verdict != NULL && verdict->standing != MUSTER_STANDING_ILLEGAL)
        g_ptr_array_add (walk->passed, g_steal_pointer (&verdict));
      return;
    }

  slot = muster_list_get_slot (list, index);
  own = walk->own->army->purchases[index];
  highest = find_highest (walk, slot);
  price = find_lowest_price (walk, slot);
  for (int value = walk->reach.only_adds ? own : 0; value <= MAX (highest, own); value++)
    {
      walk->purchases[index] = value;
      if (value <= highest || value == own)
        walk_from (walk, index + 1,
                   steps_left - (is_number (slot) ? ABS (value - own) : value != own),
                   points_left - (value - (walk->reach.only_adds ? own : 0)) * price);
    }
}

GPtrArray *
brute_force (const MusterVerdict *own, BruteReach reach)
{
  const MusterList *list = own->roster.list;
  g_autofree int *purchases = g_new0 (int, list->slots->len);
  Walk walk = { own, reach, purchases };
  int points = own->army->budget;

  for (guint i = 0; reach.only_adds && i < list->slots->len; i++)
    points -= own->army->purchases[i] * find_lowest_price (&walk, muster_list_get_slot (list, i));

  walk_from (&walk, 0, reach.most_steps, points);
  if (walk.n_armies > reach.most_armies)
    return NULL;

  walk.n_armies = 0;
  walk.passed = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_verdict_unref);
  walk_from (&walk, 0, reach.most_steps, points);

  return walk.passed;
}

static gboolean
has_doubt (const MusterVerdict *verdict, const MusterFinding *doubt)
{
  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity == doubt->severity && finding->kind == doubt->kind &&
          finding->restriction == doubt->restriction)
        return TRUE;
    }

  return FALSE;
}

static int
rate_doubts (const MusterVerdict *verdict, const MusterVerdict *own)
{
  int rating = 0;

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_MANUAL)
        rating = MAX (rating, has_doubt (own, finding) ? 1 : 2);
    }

  return rating;
}

void
brute_keep_surest (GPtrArray *verdicts, const MusterVerdict *own)
{
  int surest = G_MAXINT;

  for (guint i = 0; i < verdicts->len; i++)
    surest = MIN (surest, rate_doubts (verdicts->pdata[i], own));
  for (guint i = verdicts->len; i-- > 0;)
    if (rate_doubts (verdicts->pdata[i], own) > surest)
      g_ptr_array_remove_index_fast (verdicts, i);
}

int
brute_count_steps (const MusterArmyData *from, const MusterArmyData *to)
{
  int steps = 0;

  for (guint i = 0; i < from->list->slots->len; i++)
    steps += is_number (muster_list_get_slot (from->list, i))
                 ? ABS (to->purchases[i] - from->purchases[i])
                 : to->purchases[i] != from->purchases[i];

  return steps;
}

gboolean
brute_holds (const MusterArmyData *from, const MusterArmyData *whole, const MusterArmyData *part)
{
  return brute_count_steps (from, part) + brute_count_steps (part, whole) ==
         brute_count_steps (from, whole);
}
