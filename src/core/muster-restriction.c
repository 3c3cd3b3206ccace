#include "core/muster-restriction.h"

static void
require_at_most (MusterRestriction *self,
                 const MusterGroup *trigger,
                 const MusterGroup *group,
                 MusterMeasure measure,
                 int most)
{
  MusterInequality inequality = { trigger, { { group, 1, measure } }, most };

  g_array_append_val (self->inequalities, inequality);
}

static void
require_at_least (MusterRestriction *self,
                  const MusterGroup *trigger,
                  const MusterGroup *group,
                  MusterMeasure measure,
                  int least)
{
  MusterInequality inequality = { trigger, { { group, -1, measure } }, -least };

  g_array_append_val (self->inequalities, inequality);
}

static void
compile_ratio (MusterRestriction *self)
{
  int sign = self->at_least ? -1 : 1;
  MusterInequality inequality = {
    .addends = { { self->group, sign * self->per, MUSTER_MEASURE_COUNT },
                 { self->other, -sign * self->amount, MUSTER_MEASURE_COUNT } },
  };

  g_array_append_val (self->inequalities, inequality);
}

static void
compile_exclusions (MusterRestriction *self)
{
  self->any = muster_group_new ();

  for (guint i = 0; i < self->groups->len; i++)
    {
      const MusterGroup *group = self->groups->pdata[i];

      for (guint j = i + 1; j < self->groups->len; j++)
        require_at_most (self, group, self->groups->pdata[j], MUSTER_MEASURE_COUNT, 0);
      for (guint j = 0; j < group->slots->len; j++)
        muster_group_add (self->any, g_array_index (group->slots, guint, j));
    }
}

MusterGroup *
muster_group_new (void)
{
  MusterGroup *self = g_new0 (MusterGroup, 1);

  self->slots = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

void
muster_group_free (MusterGroup *self)
{
  g_array_unref (self->slots);
  g_free (self);
}

void
muster_group_add (MusterGroup *self, guint slot)
{
  if (!muster_group_has (self, slot))
    g_array_append_val (self->slots, slot);
}

gboolean
muster_group_has (const MusterGroup *self, guint slot)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, guint, i) == slot)
      return TRUE;

  return FALSE;
}

const char *
muster_group_get_name (const MusterGroup *self, int count)
{
  return count == 1 && self->one != NULL ? self->one : self->name;
}

void
muster_restriction_compile (MusterRestriction *self)
{
  g_return_if_fail (self->inequalities == NULL);

  self->inequalities = g_array_new (FALSE, FALSE, sizeof (MusterInequality));

  switch (self->kind)
    {
    case MUSTER_RESTRICTION_CAP:
      require_at_most (self, NULL, self->group, MUSTER_MEASURE_COUNT, self->amount);
      break;
    case MUSTER_RESTRICTION_RATIO:
      compile_ratio (self);
      break;
    case MUSTER_RESTRICTION_NEEDS:
      if (self->all)
        require_at_most (self, self->group, self->other, MUSTER_MEASURE_UNBOUGHT, 0);
      else
        require_at_least (self, self->group, self->other, MUSTER_MEASURE_COUNT, self->amount);
      break;
    case MUSTER_RESTRICTION_EXCLUDES:
      compile_exclusions (self);
      break;
    case MUSTER_RESTRICTION_ONE_OF:
      compile_exclusions (self);
      require_at_least (self, NULL, self->any, MUSTER_MEASURE_COUNT, 1);
      break;
    case MUSTER_RESTRICTION_ALL_OR_NONE:
      require_at_most (self, self->group, self->group, MUSTER_MEASURE_UNBOUGHT, 0);
      break;
    case MUSTER_RESTRICTION_MINIMUM_SPEND:
      require_at_least (self, self->group, self->group, MUSTER_MEASURE_POINTS, self->amount);
      break;
    case MUSTER_RESTRICTION_BY_HAND:
      /* An empty sum is never below zero, so the trigger alone decides. */
      require_at_most (self, self->group, NULL, MUSTER_MEASURE_COUNT, -1);
      self->unsure = TRUE;
      break;
    }
}

void
muster_restriction_free (MusterRestriction *self)
{
  g_clear_pointer (&self->when, g_array_unref);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_clear_pointer (&self->any, muster_group_free);
  g_clear_pointer (&self->inequalities, g_array_unref);
  g_free (self);
}

void
muster_effect_free (MusterEffect *self)
{
  g_clear_pointer (&self->when, g_array_unref);
  g_free (self);
}

void
muster_mixing_rule_free (MusterMixingRule *self)
{
  g_clear_pointer (&self->when, g_array_unref);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_free (self);
}
