#include "advisor/muster-list-outline.h"

#include "core/muster-figures.h"

static void
add_group (MusterOutline *self, const MusterAddend *addend, gboolean bonus_only)
{
  for (guint i = 0; addend->group != NULL && i < addend->group->slots->len; i++)
    {
      guint slot = g_array_index (addend->group->slots, guint, i);

      if (!bonus_only || muster_list_get_slot (self->roster->list, slot)->kind != MUSTER_SLOT_CORE)
        muster_outline_add (self, slot, addend->measure, addend->factor);
    }
}

static void
allow_count (MusterOutline *self, const MusterGroup *group, int sign, int most)
{
  add_group (self, &(MusterAddend){ group, sign, MUSTER_MEASURE_COUNT }, FALSE);
  muster_outline_allow (self, most);
}

/* A demand under a condition is met if any clause fails. */
static void
allow_unless (MusterOutline *self, const GArray *when)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    {
      const MusterClause *clause = &g_array_index (when, MusterClause, i);

      if (clause->group == NULL)
        continue;

      allow_count (self, clause->group, 1, clause->min - 1);
      if (clause->max < G_MAXINT)
        allow_count (self, clause->group, -1, -clause->max - 1);
    }
}

static void
outline_restriction (MusterOutline *self, const MusterRestriction *restriction)
{
  gboolean bonus_only = muster_roster_counts_bonus_only (self->roster, restriction);

  if (!muster_options_meet (self->roster->purchases, restriction->when))
    return;

  for (guint i = 0; i < restriction->inequalities->len; i++)
    {
      const MusterInequality *inequality =
          &g_array_index (restriction->inequalities, MusterInequality, i);

      allow_unless (self, restriction->when);
      if (inequality->trigger != NULL)
        allow_count (self, inequality->trigger, 1, 0);
      for (guint j = 0; j < G_N_ELEMENTS (inequality->addends); j++)
        add_group (self, &inequality->addends[j], bonus_only);
      muster_outline_allow (self, inequality->bound);
      muster_outline_demand (self, restriction,
                             restriction->unsure ? MUSTER_SEVERITY_MANUAL : MUSTER_SEVERITY_ERROR);
    }
}

/* An effect's condition is tested before later effects apply, and the outline has only the last
 * counts of the core. */
static gboolean
may_core_change (const MusterList *list, guint first_effect)
{
  for (guint i = first_effect; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      for (guint j = 0; (effect->patch.parts & MUSTER_PATCH_COUNT) && j < effect->group->slots->len;
           j++)
        if (muster_slot_is_fixed (
                muster_list_get_slot (list, g_array_index (effect->group->slots, guint, j))))
          return TRUE;
    }

  return FALSE;
}

static void
outline_effect (MusterOutline *self, const MusterEffect *effect, gboolean applies)
{
  if (!applies)
    {
      allow_unless (self, effect->when);
      muster_outline_demand (self, NULL, MUSTER_SEVERITY_ERROR);
      return;
    }

  for (guint i = 0; i < effect->when->len; i++)
    {
      const MusterClause *clause = &g_array_index (effect->when, MusterClause, i);

      if (clause->group == NULL)
        continue;

      allow_count (self, clause->group, -1, -clause->min);
      muster_outline_demand (self, NULL, MUSTER_SEVERITY_ERROR);
      allow_count (self, clause->group, 1, clause->max);
      muster_outline_demand (self, NULL, MUSTER_SEVERITY_ERROR);
    }
}

static int
find_most (const MusterOutline *self, const MusterSlot *slot, int held)
{
  const MusterLine *lines = self->roster->lines;
  int own = lines[slot->index].profile.count;
  int most = MUSTER_MAX_COUNT;

  if (own != MUSTER_UNKNOWN)
    most = own;
  if (lines[slot->row].profile.count != MUSTER_UNKNOWN)
    most = MIN (most, lines[slot->row].profile.count);

  /* Terrain whose limits nobody knows may be kept, but is never suggested. */
  if (slot->kind == MUSTER_SLOT_TERRAIN &&
      (own == MUSTER_UNKNOWN || self->roster->list->max_terrain == MUSTER_UNKNOWN))
    {
      if (!muster_pardons_cover (self->pardons, &muster_finding_terrain_unknown,
                                 MUSTER_SEVERITY_MANUAL))
        return 0;
      most = MIN (most, held);
    }

  if (muster_pardons_cover (self->pardons, &muster_finding_maximum, MUSTER_SEVERITY_ERROR))
    most = MAX (most, held);

  return most;
}

static void
outline_slot (MusterOutline *self, const MusterSlot *slot)
{
  int most = self->roster->lines[slot->index].profile.count;
  int pick = self->roster->purchases[slot->index] - MUSTER_PICK_FIRST_SLOT;

  if (slot->n_variants > 0 && most != MUSTER_UNKNOWN)
    {
      for (guint i = muster_slot_is_fixed (slot) ? 1 : 0; i <= slot->n_variants; i++)
        muster_outline_add (self, slot->index + i, MUSTER_MEASURE_COUNT, 1);
      muster_outline_allow (self, most);
      muster_outline_demand (self, &muster_finding_maximum, MUSTER_SEVERITY_ERROR);
    }

  if (slot->kind == MUSTER_SLOT_UNIT_PICK && pick >= 0)
    {
      muster_outline_add (self, (guint) pick, MUSTER_MEASURE_COUNT, -1);
      muster_outline_allow (self, -1);
      muster_outline_demand (self, &muster_finding_missing_unit, MUSTER_SEVERITY_ERROR);
    }
}

static void
outline_terrain (MusterOutline *self)
{
  const MusterList *list = self->roster->list;

  if (list->max_terrain == MUSTER_UNKNOWN)
    return;

  for (guint i = 0; i < list->slots->len; i++)
    if (muster_list_get_slot (list, i)->kind == MUSTER_SLOT_TERRAIN)
      muster_outline_add (self, i, MUSTER_MEASURE_COUNT, 1);
  muster_outline_allow (self, list->max_terrain);
  muster_outline_demand (self, &muster_finding_terrain_maximum, MUSTER_SEVERITY_ERROR);
}

static void
outline_due_change (MusterOutline *self, const MusterDueChange *due)
{
  const MusterList *list = self->roster->list;

  for (guint i = 0; i <= muster_list_get_slot (list, due->slot)->n_variants; i++)
    muster_outline_add (self, due->slot + i, MUSTER_MEASURE_COUNT, 1);
  muster_outline_allow (self, muster_due_change_get_untouched (due, list));
  muster_outline_demand (self, &muster_finding_amendment, MUSTER_SEVERITY_MANUAL);
}

void
muster_outline_list (MusterOutline *self,
                     const MusterVerdict *verdict,
                     const int *held,
                     const gboolean *effects)
{
  const MusterList *list = self->roster->list;

  for (guint i = 0; i < list->slots->len; i++)
    if (muster_slot_is_counted (muster_list_get_slot (list, i)))
      self->most[i] = find_most (self, muster_list_get_slot (list, i), held[i]);

  for (guint i = 0; i < list->restrictions->len; i++)
    outline_restriction (self, list->restrictions->pdata[i]);
  for (guint i = 0; i < list->effects->len; i++)
    {
      const MusterEffect *effect = list->effects->pdata[i];

      if (muster_condition_counts_units (effect->when) &&
          muster_options_meet (self->roster->purchases, effect->when) && !may_core_change (list, i))
        outline_effect (self, effect, effects[i]);
    }
  for (guint i = 0; i < list->slots->len; i++)
    outline_slot (self, muster_list_get_slot (list, i));
  for (guint i = 0; list->due_changes != NULL && i < list->due_changes->len; i++)
    outline_due_change (self, &g_array_index (list->due_changes, MusterDueChange, i));
  outline_terrain (self);
  if (list->game->counsel != NULL)
    list->game->counsel->add_demands (self);

  if (muster_verdict_has_budget (verdict))
    {
      muster_outline_add_spent (self, 1);
      muster_outline_allow (self, self->budget);
      muster_outline_demand (self, &muster_finding_budget, MUSTER_SEVERITY_ERROR);
    }
}

gboolean
muster_options_meet (const int *purchases, const GArray *when)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    {
      const MusterClause *clause = &g_array_index (when, MusterClause, i);
      int value = purchases[clause->slot];

      if (clause->group == NULL &&
          (value >= clause->min && value <= clause->max) == clause->negated)
        return FALSE;
    }

  return TRUE;
}

gboolean
muster_condition_counts_units (const GArray *when)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    if (g_array_index (when, MusterClause, i).group != NULL)
      return TRUE;

  return FALSE;
}
