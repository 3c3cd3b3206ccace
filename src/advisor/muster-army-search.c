#include "advisor/muster-army-search.h"

/* The search starts with nothing bought, and only ever adds. At each step it takes something that
 * the army breaks and lists the remedies: the slots of which one must rise in any army that mends
 * it. It tries each in turn, with those before it held as they are, so no army is met twice. */

/* Work is counted in slots looked at. */
#define MAX_WORK 3000000
#define MAX_STEPS_A_RUN 3000

struct MusterArmySearch
{
  const MusterList *list;
  const MusterRuleValues *rules;
  int *purchases;
  int *ceilings;       /* how far each slot may rise */
  MusterGroup *levers; /* the slots that decide whether a count or a cost changes */
  gint64 work_left;
  gint64 work_a_step;

  const GPtrArray *restrictions;
  int budget;
  int steps_left;
};

static const MusterSlot *
get_member (const MusterArmySearch *self, const MusterGroup *group, guint nth)
{
  return muster_list_get_slot (self->list, g_array_index (group->slots, guint, nth));
}

static void
add_row (const MusterArmySearch *self, MusterGroup *slots, guint row)
{
  for (guint i = 0; i <= muster_list_get_slot (self->list, row)->n_variants; i++)
    muster_group_add (slots, row + i);
}

static void
add_members (MusterGroup *slots, const MusterGroup *group)
{
  for (guint i = 0; i < group->slots->len; i++)
    muster_group_add (slots, g_array_index (group->slots, guint, i));
}

/* A count falls only when core units are swapped for a variant outside the group. */
static void
add_swaps (const MusterArmySearch *self, MusterGroup *slots, const MusterGroup *group)
{
  for (guint i = 0; group != NULL && i < group->slots->len; i++)
    {
      const MusterSlot *slot = get_member (self, group, i);

      for (guint j = 1; muster_slot_is_fixed (slot) && j <= slot->n_variants; j++)
        if (!muster_group_has (group, slot->index + j))
          muster_group_add (slots, slot->index + j);
    }
}

static void
add_condition (const MusterArmySearch *self, MusterGroup *slots, const GArray *when)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    {
      const MusterClause *clause = &g_array_index (when, MusterClause, i);

      if (clause->group == NULL)
        muster_group_add (slots, clause->slot);
      for (guint j = 0; clause->group != NULL && j < clause->group->slots->len; j++)
        add_row (self, slots, get_member (self, clause->group, j)->row);
    }
}

static gboolean
can_rise (const MusterArmySearch *self, guint slot)
{
  return self->purchases[slot] < self->ceilings[slot];
}

/* Whether buying more of the addend could make up @missing units or points, at today's prices. */
static gboolean
is_within_reach (const MusterArmySearch *self,
                 const MusterRoster *roster,
                 const MusterAddend *addend,
                 gint64 missing)
{
  gboolean in_points = addend->measure == MUSTER_MEASURE_POINTS;
  gint64 on_offer = 0;
  gint64 cheapest = G_MAXINT;

  for (guint i = 0; i < addend->group->slots->len; i++)
    {
      guint slot = get_member (self, addend->group, i)->index;
      gint64 room = MAX (self->ceilings[slot] - self->purchases[slot], 0);

      if (room > 0)
        cheapest = MIN (cheapest, roster->lines[slot].price);
      on_offer += room * (in_points ? roster->lines[slot].price : 1);
    }

  return missing <= on_offer &&
         missing * (in_points ? 1 : cheapest) <= (gint64) self->budget - roster->spent;
}

/* All must be bought, so any one row that has room must be. */
static void
add_unbought_row (const MusterArmySearch *self,
                  const MusterRoster *roster,
                  MusterGroup *slots,
                  const MusterGroup *group)
{
  for (guint i = 0; i < group->slots->len; i++)
    {
      const MusterSlot *slot = get_member (self, group, i);

      if ((!muster_slot_is_variant (slot) || !muster_group_has (group, slot->row)) &&
          muster_roster_get_room (roster, slot->index) > 0)
        {
          add_row (self, slots, slot->row);
          return;
        }
    }
}

static void
add_remedies (const MusterArmySearch *self,
              const MusterRoster *roster,
              MusterGroup *slots,
              const MusterRestriction *restriction,
              const MusterInequality *breach)
{
  gboolean bonus_only = muster_roster_counts_bonus_only (roster, restriction);
  const MusterAddend *scarce = NULL;
  gint64 excess = -breach->bound;

  for (guint i = 0; i < G_N_ELEMENTS (breach->addends) && breach->addends[i].group != NULL; i++)
    {
      const MusterAddend *addend = &breach->addends[i];

      excess += (gint64) addend->factor *
                muster_roster_measure (roster, addend->group, addend->measure, bonus_only);
      if (addend->measure == MUSTER_MEASURE_UNBOUGHT)
        add_unbought_row (self, roster, slots, addend->group);
      else if (addend->factor > 0)
        add_swaps (self, slots, addend->group);
      else
        scarce = addend;
    }

  /* If the other side may fall too, there is no telling how much is missing. */
  if (scarce != NULL &&
      (slots->slots->len > 0 ||
       is_within_reach (self, roster, scarce, (excess - scarce->factor - 1) / -scarce->factor)))
    add_members (slots, scarce->group);

  add_swaps (self, slots, breach->trigger);
  add_condition (self, slots, restriction->when);
}

static void
keep_rising (const MusterArmySearch *self, MusterGroup *slots)
{
  for (guint i = slots->slots->len; i-- > 0;)
    if (!can_rise (self, g_array_index (slots->slots, guint, i)))
      g_array_remove_index (slots->slots, i);
}

static gboolean
is_overdrawn (const MusterArmySearch *self, const MusterRoster *roster)
{
  int max_terrain = self->list->max_terrain;

  for (guint i = 0; i < self->list->slots->len; i++)
    if (roster->lines[i].profile.count != MUSTER_UNKNOWN &&
        muster_roster_count_row (roster, i) > roster->lines[i].profile.count)
      return TRUE;

  return roster->spent > self->budget ||
         (max_terrain != MUSTER_UNKNOWN &&
          muster_roster_count_kind (roster, MUSTER_SLOT_TERRAIN) > max_terrain);
}

/* Returns the new remedies of the fault that has the fewest, or NULL if the army has no fault. */
static MusterGroup *
find_remedies (MusterArmySearch *self)
{
  g_auto (MusterRoster) roster = { 0 };
  MusterGroup *fewest = NULL;

  muster_roster_init (&roster, self->list, self->purchases, self->rules);
  if (is_overdrawn (self, &roster))
    fewest = muster_group_new ();

  for (guint i = 0; i < self->restrictions->len && (fewest == NULL || fewest->slots->len > 0); i++)
    {
      const MusterRestriction *restriction = self->restrictions->pdata[i];
      const MusterInequality *breach = muster_roster_find_breach (&roster, restriction);
      MusterGroup *slots;

      if (breach == NULL)
        continue;

      slots = muster_group_new ();
      add_remedies (self, &roster, slots, restriction, breach);
      self->work_left -= (gint64) slots->slots->len * slots->slots->len / 8;
      keep_rising (self, slots);
      if (fewest != NULL && fewest->slots->len <= slots->slots->len)
        muster_group_free (slots);
      else
        {
          g_clear_pointer (&fewest, muster_group_free);
          fewest = slots;
        }
    }

  if (fewest != NULL)
    {
      add_members (fewest, self->levers);
      keep_rising (self, fewest);
    }

  return fewest;
}

static MusterSearchResult
explore (MusterArmySearch *self)
{
  MusterSearchResult result = MUSTER_SEARCH_NONE;
  g_autofree int *ceilings = NULL;
  MusterGroup *remedies;
  guint n_tried = 0;

  self->work_left -= self->work_a_step;
  if (self->work_left < 0 || self->steps_left-- == 0)
    return MUSTER_SEARCH_GAVE_UP;

  remedies = find_remedies (self);
  if (remedies == NULL)
    return MUSTER_SEARCH_FOUND;

  ceilings = g_new (int, remedies->slots->len);
  for (; n_tried < remedies->slots->len && result == MUSTER_SEARCH_NONE; n_tried++)
    {
      guint slot = g_array_index (remedies->slots, guint, n_tried);

      ceilings[n_tried] = self->ceilings[slot];
      self->purchases[slot]++;
      result = explore (self);
      self->ceilings[slot] = --self->purchases[slot];
    }

  for (guint i = 0; i < n_tried; i++)
    self->ceilings[g_array_index (remedies->slots, guint, i)] = ceilings[i];
  muster_group_free (remedies);

  return result;
}

/* The most that a slot can hold under any effect or swap. */
static int
find_ceiling (const MusterList *list, const MusterSlot *slot)
{
  int ceiling = muster_list_get_slot (list, slot->row)->profile.count;

  if (muster_slot_is_fixed (slot))
    return 0;
  if (slot->kind == MUSTER_SLOT_CHOICE)
    for (ceiling = 0; slot->choices[ceiling + 1].id != NULL;)
      ceiling++;

  for (guint i = 0; muster_slot_is_unit (slot) && i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if ((effect->patch.parts & MUSTER_PATCH_COUNT) && muster_group_has (effect->group, slot->row))
        ceiling = MAX (ceiling, effect->patch.values.count);
    }

  for (guint i = 0; muster_slot_is_unit (slot) && i < list->swaps->len; i++)
    if (g_array_index (list->swaps, MusterSwap, i).row == slot->row)
      ceiling += MAX (g_array_index (list->swaps, MusterSwap, i).change, 0);

  return ceiling == MUSTER_UNKNOWN ? MUSTER_MAX_COUNT : ceiling;
}

static gint64
weigh_group (const MusterGroup *group)
{
  return group != NULL ? group->slots->len : 0;
}

static gint64
weigh_condition (const GArray *when)
{
  gint64 work = 1;

  for (guint i = 0; when != NULL && i < when->len; i++)
    work += 1 + weigh_group (g_array_index (when, MusterClause, i).group);

  return work;
}

static gint64
weigh_step (const MusterList *list)
{
  gint64 work = list->slots->len + list->swaps->len;

  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      work += weigh_condition (effect->when) + weigh_group (effect->group);
    }
  for (guint i = 0; i < list->restrictions->len; i++)
    {
      const MusterRestriction *restriction = list->restrictions->pdata[i];

      work += weigh_condition (restriction->when) + weigh_group (restriction->group) +
              weigh_group (restriction->other) +
              weigh_group (restriction->any) * restriction->inequalities->len;
    }

  return work;
}

MusterArmySearch *
muster_army_search_new (const MusterList *list, const MusterRuleValues *rules)
{
  MusterArmySearch *self = g_new0 (MusterArmySearch, 1);

  self->list = list;
  self->rules = rules;
  self->purchases = g_new0 (int, list->slots->len);
  self->ceilings = g_new0 (int, list->slots->len);
  self->levers = muster_group_new ();
  self->work_a_step = weigh_step (list);
  /* A list so large that even getting ready would be slow is given up at once. */
  if (self->work_a_step * list->slots->len > MAX_WORK)
    return self;

  self->work_left = MAX_WORK;
  for (guint i = 0; i < list->slots->len; i++)
    self->ceilings[i] = find_ceiling (list, muster_list_get_slot (list, i));
  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if (effect->patch.parts & (MUSTER_PATCH_COUNT | MUSTER_PATCH_COST))
        add_condition (self, self->levers, effect->when);
    }
  for (guint i = 0; i < list->swaps->len; i++)
    muster_group_add (self->levers, g_array_index (list->swaps, MusterSwap, i).option);

  return self;
}

void
muster_army_search_free (MusterArmySearch *self)
{
  muster_group_free (self->levers);
  g_free (self->purchases);
  g_free (self->ceilings);
  g_free (self);
}

MusterSearchResult
muster_army_search_run (MusterArmySearch *self,
                        const GPtrArray *restrictions,
                        int budget,
                        const MusterSlot *wanted)
{
  MusterSearchResult result;

  self->restrictions = restrictions;
  self->budget = budget;
  self->steps_left = MAX_STEPS_A_RUN;
  if (wanted == NULL)
    return explore (self);

  self->purchases[wanted->index] = 1;
  result = explore (self);
  self->purchases[wanted->index] = 0;

  return result;
}
