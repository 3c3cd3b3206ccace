#include "core/muster-roster.h"

/* A roster measured against conditions and restrictions. */

static gboolean
clause_holds (const MusterRoster *self, const MusterClause *clause)
{
  int value = clause->group != NULL
                  ? muster_roster_measure (self, clause->group, MUSTER_MEASURE_COUNT, FALSE)
                  : self->purchases[clause->slot];

  return (value >= clause->min && value <= clause->max) != clause->negated;
}

static gboolean
inequality_holds (const MusterRoster *self, const MusterInequality *inequality, gboolean bonus_only)
{
  gint64 sum = 0;

  if (inequality->trigger != NULL &&
      muster_roster_measure (self, inequality->trigger, MUSTER_MEASURE_COUNT, FALSE) == 0)
    return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (inequality->addends); i++)
    {
      const MusterAddend *addend = &inequality->addends[i];

      if (addend->group != NULL)
        sum += (gint64) addend->factor *
               muster_roster_measure (self, addend->group, addend->measure, bonus_only);
    }

  return sum <= inequality->bound;
}

gboolean
muster_roster_meets (const MusterRoster *self, const GArray *when)
{
  for (guint i = 0; when != NULL && i < when->len; i++)
    if (!clause_holds (self, &g_array_index (when, MusterClause, i)))
      return FALSE;

  return TRUE;
}

int
muster_roster_measure (const MusterRoster *self,
                       const MusterGroup *group,
                       MusterMeasure measure,
                       gboolean bonus_only)
{
  int sum = 0;

  for (guint i = 0; i < group->slots->len; i++)
    {
      const MusterSlot *slot =
          muster_list_get_slot (self->list, g_array_index (group->slots, guint, i));
      const MusterLine *line = &self->lines[slot->index];

      if (bonus_only && slot->kind == MUSTER_SLOT_CORE)
        continue;

      if (measure == MUSTER_MEASURE_COUNT)
        sum += line->count;
      else if (measure == MUSTER_MEASURE_POINTS)
        sum += line->count * line->price;
      else if (!muster_slot_is_variant (slot) || !muster_group_has (group, slot->row))
        sum += muster_roster_get_room (self, slot->index);
    }

  return sum;
}

gboolean
muster_roster_counts_bonus_only (const MusterRoster *self, const MusterRestriction *restriction)
{
  if (restriction->counts == MUSTER_COUNTS_BY_RULE)
    return muster_rule_values_lookup (self->rules, MUSTER_RATIO_COUNTS_RULE) == MUSTER_COUNTS_BONUS;

  return restriction->counts == MUSTER_COUNTS_BONUS;
}

const MusterInequality *
muster_roster_find_breach (const MusterRoster *self, const MusterRestriction *restriction)
{
  gboolean bonus_only;

  if (!muster_roster_meets (self, restriction->when))
    return NULL;

  bonus_only = muster_roster_counts_bonus_only (self, restriction);
  for (guint i = 0; i < restriction->inequalities->len; i++)
    {
      const MusterInequality *inequality =
          &g_array_index (restriction->inequalities, MusterInequality, i);

      if (!inequality_holds (self, inequality, bonus_only))
        return inequality;
    }

  return NULL;
}

MusterFit
muster_roster_try (const MusterRoster *self, const int *purchases, int budget)
{
  g_auto (MusterRoster) other = { 0 };
  MusterFit fit;

  muster_roster_init (&other, self->list, purchases, self->rules);
  fit = other.spent <= budget ? MUSTER_FIT_YES : MUSTER_FIT_NO;

  for (guint i = 0; i < self->list->restrictions->len && fit != MUSTER_FIT_NO; i++)
    {
      const MusterRestriction *restriction = self->list->restrictions->pdata[i];

      if (restriction->kind != MUSTER_RESTRICTION_BY_HAND &&
          muster_roster_find_breach (&other, restriction) != NULL &&
          muster_roster_find_breach (self, restriction) == NULL)
        fit = restriction->unsure ? MUSTER_FIT_UNSURE : MUSTER_FIT_NO;
    }

  return fit;
}
