#include "storage/upgrade/muster-match.h"

/* The grounds on which two options, or two choices, are the same one. The best comes first. */
typedef enum
{
  SAME_SWAP_AND_ID,
  SAME_SWAP,
  SAME_ID,
  SAME_NAME,
  SAME_ARRIVAL, /* some row comes in with both */
  N_GROUNDS,
} Ground;

#define ANY_VALUE (-1)

/* A whole slot, or one of its choices. */
typedef struct
{
  const MusterSlot *slot;
  int value;
  const char *id;
  const char *name;
} Option;

typedef struct
{
  guint n_before;
  guint n_after;
  guint n_equal;
  gboolean share_arrival;
} SwapLikeness;

static Option
take_whole (const MusterSlot *slot)
{
  return (Option){ slot, ANY_VALUE, slot->id, slot->profile.name };
}

static Option
take_choice (const MusterSlot *slot, int value)
{
  return (Option){ slot, value, slot->choices[value].id, slot->choices[value].name };
}

static const MusterSwap *
get_swap_of (const MusterList *list, guint nth, const Option *option)
{
  const MusterSwap *swap = &g_array_index (list->swaps, MusterSwap, nth);

  return swap->option == option->slot->index &&
                 (option->value == ANY_VALUE || swap->value == option->value)
             ? swap
             : NULL;
}

static SwapLikeness
compare_swaps (const MusterMatch *self, const Option *a, const Option *b)
{
  SwapLikeness likeness = { 0 };

  for (guint j = 0; j < self->after->swaps->len; j++)
    likeness.n_after += get_swap_of (self->after, j, b) != NULL;

  for (guint i = 0; i < self->before->swaps->len; i++)
    {
      const MusterSwap *old = get_swap_of (self->before, i, a);
      const MusterSlot *row = old != NULL ? self->targets[old->row] : NULL;
      gboolean has_equal = FALSE;

      for (guint j = 0; row != NULL && j < self->after->swaps->len; j++)
        {
          const MusterSwap *later = get_swap_of (self->after, j, b);

          if (later == NULL || later->row != row->index)
            continue;

          has_equal |= later->change == old->change;
          likeness.share_arrival |= later->change > 0 && old->change > 0;
        }
      likeness.n_before += old != NULL;
      likeness.n_equal += has_equal;
    }

  return likeness;
}

static gboolean
are_same (const MusterMatch *self, const Option *a, const Option *b, Ground ground)
{
  gboolean same_id = g_str_equal (a->id, b->id);
  SwapLikeness swaps;
  gboolean same_swap;

  if (ground == SAME_NAME)
    return g_str_equal (a->name, b->name);
  if (!same_id && (ground == SAME_SWAP_AND_ID || ground == SAME_ID))
    return FALSE;

  swaps = compare_swaps (self, a, b);
  same_swap = swaps.n_equal == swaps.n_before && swaps.n_equal == swaps.n_after;
  if (ground == SAME_SWAP_AND_ID)
    return same_swap;
  if (ground == SAME_SWAP)
    return same_swap && swaps.n_equal > 0;

  /* The ids in a text only count its options. */
  return ground == SAME_ID ? self->mode == MUSTER_MATCH_BY_ID : swaps.share_arrival;
}

static gboolean
is_plain_choice (const MusterMatch *self, const Option *a, const Option *b)
{
  SwapLikeness swaps = compare_swaps (self, a, b);

  return swaps.n_before == 0 && swaps.n_after == 0;
}

static void
match_on (MusterMatch *self, Ground ground, gboolean *taken)
{
  for (guint i = 0; i < self->before->slots->len; i++)
    {
      Option old = take_whole (muster_list_get_slot (self->before, i));

      for (guint j = 0; !muster_slot_is_unit (old.slot) && self->targets[i] == NULL &&
                        j < self->after->slots->len;
           j++)
        {
          Option later = take_whole (muster_list_get_slot (self->after, j));

          if (taken[j] || later.slot->kind != old.slot->kind ||
              !are_same (self, &old, &later, ground))
            continue;

          self->targets[i] = later.slot;
          taken[j] = TRUE;
        }
    }
}

void
muster_match_options (MusterMatch *self)
{
  g_autofree gboolean *taken = g_new0 (gboolean, self->after->slots->len);

  for (guint i = 0; i < self->before->slots->len; i++)
    if (!muster_slot_is_unit (muster_list_get_slot (self->before, i)))
      self->targets[i] = NULL;

  for (Ground ground = 0; ground < N_GROUNDS; ground++)
    match_on (self, ground, taken);
}

int
muster_match_find_choice (const MusterMatch *self,
                          const MusterSlot *slot,
                          int value,
                          const MusterSlot *target)
{
  Option old = take_choice (slot, value);
  Option whole = take_whole (slot);
  Option usual = take_choice (target, target->initial);

  /* Choices often bring in the same row, so that is no ground here. */
  for (Ground ground = 0; ground < SAME_ARRIVAL; ground++)
    for (int i = 0; target->choices[i].id != NULL; i++)
      {
        Option later = take_choice (target, i);

        if (are_same (self, &old, &later, ground))
          return i;
      }

  /* Among swaps, to make none is the same choice under any name. */
  return !is_plain_choice (self, &whole, &usual) && is_plain_choice (self, &old, &usual)
             ? target->initial
             : -1;
}

gboolean
muster_match_is_left_over (const MusterMatch *self, const MusterSlot *row)
{
  if (row->profile.count > 0 || self->targets[row->index] != NULL)
    return FALSE;

  for (guint i = 0; i < self->before->swaps->len; i++)
    {
      const MusterSwap *swap = &g_array_index (self->before->swaps, MusterSwap, i);

      if (swap->row == row->index && self->targets[swap->option] == NULL)
        return TRUE;
    }

  return FALSE;
}
