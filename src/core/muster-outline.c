#include "core/muster-outline.h"

static void
add_factor (MusterOutline *self, guint slot, int factor)
{
  if (self->factors[slot] == 0)
    g_array_append_val (self->touched, slot);
  self->factors[slot] += factor;
}

static void
add_count (MusterOutline *self, const MusterSlot *slot, int factor)
{
  self->constant += (gint64) factor * self->roster->lines[slot->index].count;
  if (muster_slot_is_counted (slot))
    add_factor (self, slot->index, factor);
  for (guint i = 1; muster_slot_is_fixed (slot) && i <= slot->n_variants; i++)
    add_factor (self, slot->index + i, -factor);
}

/* A variant's room is the lesser of two sums, and is left out. */
static void
add_room (MusterOutline *self, const MusterSlot *slot, int factor)
{
  int most = self->roster->lines[slot->index].profile.count;

  if (!muster_slot_is_counted (slot) || muster_slot_is_variant (slot) || most == MUSTER_UNKNOWN)
    return;

  /* Where the maximum is pardoned, a row that has passed it has no room, and not less. */
  self->constant += (gint64) factor * MAX (most, self->most[slot->index]);
  for (guint i = 0; i <= slot->n_variants; i++)
    add_factor (self, slot->index + i, -factor);
}

static int
compare_weight (gconstpointer a, gconstpointer b)
{
  const MusterSummand *first = a;
  const MusterSummand *second = b;

  if (ABS (first->factor) != ABS (second->factor))
    return ABS (second->factor) - ABS (first->factor);
  return (int) first->slot - (int) second->slot;
}

static void
forget_sum (MusterOutline *self)
{
  g_array_set_size (self->touched, 0);
  self->constant = 0;
}

gboolean
muster_pardons_cover (const MusterPardons *self, gconstpointer cause, MusterSeverity severity)
{
  return severity < MUSTER_SEVERITY_MANUAL || g_ptr_array_find (self->rules, cause, NULL) ||
         (severity == MUSTER_SEVERITY_MANUAL &&
          (self->any_doubt || g_ptr_array_find (self->doubts, cause, NULL)));
}

void
muster_outline_init (MusterOutline *self,
                     const MusterRoster *roster,
                     int budget,
                     const MusterPardons *pardons)
{
  *self = (MusterOutline){
    .roster = roster,
    .pardons = pardons,
    .budget = budget,
    .most = g_new0 (int, roster->list->slots->len),
    .summands = g_array_new (FALSE, FALSE, sizeof (MusterSummand)),
    .limits = g_array_new (FALSE, FALSE, sizeof (MusterLimit)),
    .demands = g_array_new (FALSE, FALSE, sizeof (MusterDemand)),
    .factors = g_new0 (int, roster->list->slots->len),
    .touched = g_array_new (FALSE, FALSE, sizeof (guint)),
  };
}

void
muster_outline_clear (MusterOutline *self)
{
  g_clear_pointer (&self->most, g_free);
  g_clear_pointer (&self->summands, g_array_unref);
  g_clear_pointer (&self->limits, g_array_unref);
  g_clear_pointer (&self->demands, g_array_unref);
  g_clear_pointer (&self->factors, g_free);
  g_clear_pointer (&self->touched, g_array_unref);
}

void
muster_outline_add (MusterOutline *self, guint slot, MusterMeasure measure, int factor)
{
  const MusterSlot *added = muster_list_get_slot (self->roster->list, slot);

  if (measure == MUSTER_MEASURE_UNBOUGHT)
    add_room (self, added, factor);
  else if (measure == MUSTER_MEASURE_POINTS)
    add_count (self, added, factor * self->roster->lines[slot].price);
  else
    add_count (self, added, factor);
}

void
muster_outline_add_spent (MusterOutline *self, int factor)
{
  for (guint i = 0; i < self->roster->list->slots->len; i++)
    muster_outline_add (self, i, MUSTER_MEASURE_POINTS, factor);
}

void
muster_outline_allow (MusterOutline *self, gint64 most)
{
  MusterLimit limit = { .first = self->summands->len, .most = most - self->constant };
  gint64 lowest = 0;
  gint64 highest = 0;

  for (guint i = 0; i < self->touched->len; i++)
    {
      guint slot = g_array_index (self->touched, guint, i);
      MusterSummand summand = { slot, self->factors[slot] };

      self->factors[slot] = 0;
      if (summand.factor == 0 || self->most[slot] == 0)
        continue;

      *(summand.factor < 0 ? &lowest : &highest) += (gint64) summand.factor * self->most[slot];
      g_array_append_val (self->summands, summand);
    }
  forget_sum (self);

  self->is_met |= highest <= limit.most;
  if (self->is_met || lowest > limit.most)
    {
      g_array_set_size (self->summands, limit.first);
      return;
    }

  limit.end = self->summands->len;
  qsort (&g_array_index (self->summands, MusterSummand, limit.first), limit.end - limit.first,
         sizeof (MusterSummand), compare_weight);
  g_array_append_val (self->limits, limit);
}

void
muster_outline_demand (MusterOutline *self, gconstpointer cause, MusterSeverity severity)
{
  MusterDemand demand = { self->first_limit, self->limits->len };

  if (self->is_met || (cause != NULL && muster_pardons_cover (self->pardons, cause, severity)))
    g_array_set_size (self->limits, demand.first);
  else
    g_array_append_val (self->demands, demand);

  self->first_limit = self->limits->len;
  self->is_met = FALSE;
}

gint64
muster_outline_take_sum (MusterOutline *self, int *factors)
{
  gsize size = self->roster->list->slots->len * sizeof (int);
  gint64 constant = self->constant;

  memcpy (factors, self->factors, size);
  memset (self->factors, 0, size);
  forget_sum (self);

  return constant;
}
