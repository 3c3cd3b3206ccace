#include "advisor/muster-inquiry.h"

#include "advisor/muster-list-outline.h"

#define STEPS_BETWEEN_CLOCKS 16

typedef struct
{
  MusterInquiry *inquiry;
  const MusterList *list;
  const int *held;
  int *options; /* purchases, with nothing in the counted slots */
  gboolean *effects;
  MusterOutlineFunc func;
  gpointer data;
} Settling;

static gboolean
search_outline (Settling *self, int steps)
{
  const MusterVerdict *verdict = self->inquiry->verdict;
  g_auto (MusterRoster) roster = { 0 };
  g_auto (MusterOutline) outline = { 0 };

  if (!muster_inquiry_go_on (self->inquiry))
    return FALSE;

  muster_roster_init_assuming (&roster, self->list, self->options, verdict->rules, self->effects);
  muster_outline_init (&outline, &roster, verdict->army->budget, &self->inquiry->pardons);
  muster_outline_list (&outline, verdict, self->held, self->effects);

  return self->func (&outline, steps, self->data);
}

/* An effect that hangs on what is bought is tried both ways, first as it stands. */
static gboolean
settle_effects (Settling *self, guint first, int steps)
{
  for (guint i = first; i < self->list->effects->len; i++)
    {
      const MusterEffect *effect = self->list->effects->pdata[i];

      self->effects[i] = muster_options_meet (self->options, effect->when);
      if (!self->effects[i] || !muster_condition_counts_units (effect->when))
        continue;

      self->effects[i] = muster_roster_meets (&self->inquiry->verdict->roster, effect->when);
      if (!settle_effects (self, i + 1, steps))
        return FALSE;
      self->effects[i] = !self->effects[i];
    }

  return search_outline (self, steps);
}

/* The values that an option may take in place of its own are those below this. */
static int
count_values (const MusterInquiry *self, const MusterSlot *slot)
{
  int n_choices = 0;

  if (muster_slot_is_counted (slot) || muster_slot_is_fixed (slot) ||
      slot == self->verdict->roster.list->side_slot ||
      g_str_equal (slot->id, MUSTER_TOURNAMENT_SLOT))
    return 0;
  if (self->kept != NULL &&
      (self->kept[slot->index] != 0 || !muster_roster_sells (&self->verdict->roster, slot)))
    return 0;
  if (slot->kind != MUSTER_SLOT_CHOICE)
    return 2;

  while (slot->choices[n_choices].id != NULL)
    n_choices++;

  return n_choices;
}

/* Changes exactly @n_changes more of the options from @first on. */
static gboolean
settle_options (Settling *self, guint first, int n_changes, int steps)
{
  if (n_changes == 0)
    return settle_effects (self, 0, steps);

  for (guint i = first; i < self->list->slots->len; i++)
    {
      int own = self->options[i];

      for (int value = count_values (self->inquiry, muster_list_get_slot (self->list, i));
           value-- > 0;)
        {
          self->options[i] = value;
          if (value != own && !settle_options (self, i + 1, n_changes - 1, steps))
            return FALSE;
        }
      self->options[i] = own;
    }

  return muster_inquiry_go_on (self->inquiry);
}

void
muster_inquiry_init (MusterInquiry *self,
                     const MusterVerdict *verdict,
                     gboolean only_adds,
                     const MusterPatience *patience)
{
  guint n_slots = verdict->roster.list->slots->len;

  *self = (MusterInquiry){
    .verdict = verdict,
    .patience = patience,
    .n_slots = n_slots,
    .kept = only_adds ? g_memdup2 (verdict->army->purchases, n_slots * sizeof (int)) : NULL,
    .pardons = { g_ptr_array_new (), g_ptr_array_new () },
    .allowance = G_MAXINT64,
    .is_out_of_patience = g_cancellable_is_cancelled (patience->cancellable),
  };
  muster_inquiry_set_leniency (self, MUSTER_STRICT);
}

void
muster_inquiry_clear (MusterInquiry *self)
{
  g_clear_pointer (&self->kept, g_free);
  g_clear_pointer (&self->pardons.rules, g_ptr_array_unref);
  g_clear_pointer (&self->pardons.doubts, g_ptr_array_unref);
}

void
muster_inquiry_set_leniency (MusterInquiry *self, MusterLeniency leniency)
{
  self->pardons.any_doubt = leniency == MUSTER_ANY_DOUBTS;
  g_ptr_array_set_size (self->pardons.doubts, 0);
  for (guint i = 0; i < self->verdict->findings->len; i++)
    {
      const MusterFinding *finding = self->verdict->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_MANUAL &&
          (leniency != MUSTER_STRICT || finding->kind->is_beyond_purchases))
        g_ptr_array_add (self->pardons.doubts, (gpointer) muster_finding_get_cause (finding));
    }
}

gboolean
muster_inquiry_go_on (MusterInquiry *self)
{
  const MusterPatience *patience = self->patience;

  if (--self->allowance % STEPS_BETWEEN_CLOCKS == 0)
    self->is_out_of_patience |=
        g_cancellable_is_cancelled (patience->cancellable) ||
        (patience->deadline != 0 && g_get_monotonic_time () >= patience->deadline);

  return !muster_inquiry_gave_up (self);
}

void
muster_inquiry_foreach_outline (MusterInquiry *self,
                                int most_steps,
                                MusterOutlineFunc func,
                                gpointer data)
{
  const MusterList *list = self->verdict->roster.list;
  const int *own = self->kept != NULL ? self->kept : self->verdict->army->purchases;
  g_autofree int *options = g_new0 (int, self->n_slots);
  g_autofree gboolean *effects = g_new0 (gboolean, list->effects->len + 1);
  Settling settling = { self, list, own, options, effects, func, data };
  int n_open = 0;

  for (guint i = 0; i < self->n_slots; i++)
    {
      if (!muster_slot_is_counted (muster_list_get_slot (list, i)))
        options[i] = own[i];
      n_open += count_values (self, muster_list_get_slot (list, i)) > 0;
    }

  for (int steps = 0; steps <= MIN (most_steps, n_open); steps++)
    if (!settle_options (&settling, 0, steps, steps))
      return;
}

MusterVerdict *
muster_inquiry_judge (const MusterInquiry *self, const int *purchases)
{
  g_autoptr (MusterVerdict) verdict = muster_verdict_try (self->verdict, purchases);

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];

      if (!muster_pardons_cover (&self->pardons, muster_finding_get_cause (finding),
                                 finding->severity))
        return NULL;
    }

  return g_steal_pointer (&verdict);
}

const MusterFinding *
muster_inquiry_find_bar (const MusterInquiry *self)
{
  for (guint i = 0; i < self->verdict->findings->len; i++)
    {
      const MusterFinding *finding = self->verdict->findings->pdata[i];

      if (finding->severity == MUSTER_SEVERITY_ERROR && finding->kind->is_beyond_purchases)
        return finding;
    }

  return NULL;
}

gboolean
muster_roster_sells (const MusterRoster *roster, const MusterSlot *slot)
{
  return muster_game_has_points (roster->list->game) && slot->kind != MUSTER_SLOT_CHOICE &&
         (slot->extra != NULL || roster->lines[slot->index].price > 0);
}
