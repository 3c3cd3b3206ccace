#include "advisor/muster-greedy.h"

typedef struct
{
  guint slot;
  gint64 weight;
  gint64 price;
} Bargain;

/* Replaces @army if it still passes with @change made to @slot. */
static gboolean
try_change (const MusterInquiry *inquiry, MusterVerdict **army, guint slot, int change)
{
  g_autofree int *purchases = g_memdup2 ((*army)->army->purchases, inquiry->n_slots * sizeof (int));
  MusterVerdict *changed;

  purchases[slot] += change;
  changed = muster_inquiry_judge (inquiry, purchases);
  if (changed == NULL)
    return FALSE;

  muster_verdict_unref (*army);
  *army = changed;

  return TRUE;
}

static int
compare_bargains (gconstpointer a, gconstpointer b)
{
  const Bargain *first = a;
  const Bargain *second = b;
  gint64 lead = second->weight * first->price - first->weight * second->price;

  return (int) (lead != 0 ? CLAMP (lead, -1, 1) : second->price - first->price);
}

static GArray *
list_bargains (const MusterInquiry *inquiry, const MusterGoal *goal, const MusterRoster *roster)
{
  GArray *bargains = g_array_new (FALSE, FALSE, sizeof (Bargain));
  g_autofree int *weights = g_new (int, inquiry->n_slots);
  g_auto (MusterOutline) outline = { 0 };

  muster_outline_init (&outline, roster, 0, &inquiry->pardons);
  muster_goal_sum (goal, &outline);
  muster_outline_take_sum (&outline, weights);
  for (guint i = 0; i < inquiry->n_slots; i++)
    {
      Bargain bargain = { i, weights[i], roster->lines[i].price };

      if (muster_list_get_slot (roster->list, i)->kind == MUSTER_SLOT_BONUS && bargain.price > 0)
        g_array_append_val (bargains, bargain);
    }
  g_array_sort (bargains, compare_bargains);

  return bargains;
}

MusterVerdict *
muster_greedy_fill (MusterInquiry *inquiry, const MusterGoal *goal, MusterVerdict *passed)
{
  g_autoptr (GArray) bargains = list_bargains (inquiry, goal, &passed->roster);
  MusterVerdict *army = muster_verdict_ref (passed);

  for (gboolean has_grown = TRUE; has_grown && muster_inquiry_go_on (inquiry);)
    {
      has_grown = FALSE;
      for (guint i = 0; i < bargains->len; i++)
        {
          const Bargain *bargain = &g_array_index (bargains, Bargain, i);

          while (army->roster.spent + bargain->price <= army->army->budget &&
                 army->army->purchases[bargain->slot] < MUSTER_MAX_COUNT &&
                 !g_cancellable_is_cancelled (inquiry->patience->cancellable) &&
                 try_change (inquiry, &army, bargain->slot, 1))
            has_grown = TRUE;
        }
    }

  return army;
}

MusterVerdict *
muster_greedy_trim (MusterInquiry *inquiry, MusterVerdict *passed)
{
  const MusterArmyData *own = inquiry->verdict->army;
  MusterVerdict *army = muster_verdict_ref (passed);

  for (gboolean is_nearer = TRUE; is_nearer && muster_inquiry_go_on (inquiry);)
    {
      is_nearer = FALSE;
      for (guint i = 0; i < inquiry->n_slots; i++)
        {
          int change = own->purchases[i] - army->army->purchases[i];

          if (muster_slot_is_counted (muster_list_get_slot (own->list, i)))
            change = CLAMP (change, -1, 1);
          is_nearer |= change != 0 && try_change (inquiry, &army, i, change);
        }
    }

  return army;
}
