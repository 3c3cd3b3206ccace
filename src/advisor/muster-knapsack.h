#pragma once

#include <glib.h>

/* What the last so many of a row of items can come to, with no rule but their own numbers. */
typedef struct MusterKnapsack MusterKnapsack;

typedef struct
{
  int price;
  int weight;
  int count;
} MusterKnapsackItem;

#define MUSTER_KNAPSACK_NONE (G_MININT / 2)

/* Returns NULL if its tables would be too large. */
MusterKnapsack *muster_knapsack_new (const MusterKnapsackItem *items, guint n_items, int budget);
void muster_knapsack_free (MusterKnapsack *self);

/* Every price is a multiple of this. */
int muster_knapsack_get_coin (const MusterKnapsack *self);

/* These return the greatest weight that the items from @first on give, by the number of coins paid:
 * exactly so many, or MUSTER_KNAPSACK_NONE if that cannot be done; and at most so many. */
const int *muster_knapsack_get_exact (const MusterKnapsack *self, guint first);
const int *muster_knapsack_get_within (const MusterKnapsack *self, guint first);
