#include "advisor/muster-ranges.h"

/* How far the limit's sum may rise from its lowest. Negative if it cannot hold. */
static gint64
find_slack (const MusterRange *self, const MusterOutline *outline, const MusterLimit *limit)
{
  gint64 slack = limit->most;

  for (guint i = limit->first; i < limit->end; i++)
    {
      const MusterSummand *summand = muster_outline_get_summand (outline, i);
      const MusterRange *range = &self[summand->slot];

      slack -= (gint64) summand->factor * (summand->factor > 0 ? range->least : range->most);
    }

  return slack;
}

/* Returns whether a range was changed. */
static gboolean
impose (MusterRange *self, const MusterOutline *outline, const MusterLimit *limit, gint64 slack)
{
  gboolean changed = FALSE;

  for (guint i = limit->first; i < limit->end; i++)
    {
      const MusterSummand *summand = muster_outline_get_summand (outline, i);
      MusterRange *range = &self[summand->slot];
      gint64 weight = ABS (summand->factor);

      if (weight * (range->most - range->least) <= slack)
        continue;

      if (summand->factor > 0)
        range->most = range->least + (int) (slack / weight);
      else
        range->least = range->most - (int) (slack / weight);
      changed = TRUE;
    }

  return changed;
}

static gboolean
apply_demand (MusterRange *self,
              const MusterOutline *outline,
              const MusterDemand *demand,
              gboolean *changed)
{
  const MusterLimit *only_way = NULL;
  gint64 only_slack = 0;

  for (guint i = demand->first; i < demand->end; i++)
    {
      const MusterLimit *limit = muster_outline_get_limit (outline, i);
      gint64 slack = find_slack (self, outline, limit);

      if (slack < 0)
        continue;
      if (only_way != NULL)
        return TRUE;

      only_way = limit;
      only_slack = slack;
    }

  if (only_way != NULL)
    *changed |= impose (self, outline, only_way, only_slack);

  return only_way != NULL;
}

MusterRange *
muster_ranges_new (const MusterOutline *outline, const int *least)
{
  const MusterList *list = outline->roster->list;
  g_autofree MusterRange *self = g_new0 (MusterRange, list->slots->len);

  for (guint i = 0; i < list->slots->len; i++)
    {
      if (muster_slot_is_counted (muster_list_get_slot (list, i)))
        self[i] = (MusterRange){ least != NULL ? least[i] : 0, outline->most[i] };
      if (self[i].least > self[i].most)
        return NULL;
    }

  return muster_ranges_narrow (self, outline) ? g_steal_pointer (&self) : NULL;
}

MusterRange *
muster_ranges_copy (const MusterRange *self, const MusterOutline *outline)
{
  return g_memdup2 (self, outline->roster->list->slots->len * sizeof *self);
}

gboolean
muster_ranges_narrow (MusterRange *self, const MusterOutline *outline)
{
  gboolean changed = TRUE;

  while (changed)
    {
      changed = FALSE;
      for (guint i = 0; i < outline->demands->len; i++)
        if (!apply_demand (self, outline, muster_outline_get_demand (outline, i), &changed))
          return FALSE;
    }

  return TRUE;
}
