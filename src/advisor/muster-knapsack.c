#include "advisor/muster-knapsack.h"

#define MAX_CELLS 4000000

struct MusterKnapsack
{
  int coin;
  gsize width;
  int *exact;
  int *within;
};

static int
find_coin (const MusterKnapsackItem *items, guint n_items)
{
  int coin = 0;

  for (guint i = 0; i < n_items; i++)
    for (int other = items[i].price; other != 0;)
      {
        int rest = coin % other;

        coin = other;
        other = rest;
      }

  return MAX (coin, 1);
}

/* Lots of 1, 2, 4… make up any number of the item. */
static void
offer_item (const MusterKnapsack *self, int *row, const MusterKnapsackItem *item)
{
  for (int left = item->count, lot = 1; left > 0; left -= lot, lot = MIN (2 * lot, left))
    {
      gint64 price = (gint64) lot * item->price / self->coin;

      for (gint64 coins = (gint64) self->width - 1; coins >= price; coins--)
        if (row[coins - price] != MUSTER_KNAPSACK_NONE)
          row[coins] = MAX (row[coins], row[coins - price] + lot * item->weight);
    }
}

MusterKnapsack *
muster_knapsack_new (const MusterKnapsackItem *items, guint n_items, int budget)
{
  int coin = find_coin (items, n_items);
  gsize width = (gsize) (budget / coin) + 1;
  gsize n_cells = width * (n_items + 1);
  MusterKnapsack *self;

  if (n_cells > MAX_CELLS)
    return NULL;

  self = g_new (MusterKnapsack, 1);
  *self = (MusterKnapsack){ coin, width, g_new (int, n_cells), g_new (int, n_cells) };
  for (gsize coins = 0; coins < width; coins++)
    self->exact[n_items * width + coins] = coins == 0 ? 0 : MUSTER_KNAPSACK_NONE;

  for (guint i = n_items + 1; i-- > 0;)
    {
      int *row = &self->exact[i * width];
      int best = 0;

      if (i < n_items)
        {
          memcpy (row, row + width, width * sizeof *row);
          offer_item (self, row, &items[i]);
        }
      for (gsize coins = 0; coins < width; coins++)
        self->within[i * width + coins] = best = MAX (best, row[coins]);
    }

  return self;
}

void
muster_knapsack_free (MusterKnapsack *self)
{
  g_free (self->exact);
  g_free (self->within);
  g_free (self);
}

int
muster_knapsack_get_coin (const MusterKnapsack *self)
{
  return self->coin;
}

const int *
muster_knapsack_get_exact (const MusterKnapsack *self, guint first)
{
  return &self->exact[first * self->width];
}

const int *
muster_knapsack_get_within (const MusterKnapsack *self, guint first)
{
  return &self->within[first * self->width];
}
