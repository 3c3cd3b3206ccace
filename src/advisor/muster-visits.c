#include "advisor/muster-visits.h"

#define MAX_REMEMBERED 500000

/* Far from every small number, which would cancel it and leave the 0 of a demand that is met. */
#define SEED G_GUINT64_CONSTANT (0x243F6A8885A308D3)

static guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  hash ^= hash >> 29;
  hash *= G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);

  return hash ^ (hash >> 32);
}

/* The slots still to fill count with their first ranges, as the demand itself may have narrowed
 * them since. */
static guint64
digest_demand (const MusterVisits *self,
               const MusterDemand *demand,
               guint depth,
               const MusterRange *ranges)
{
  guint64 hash = SEED;

  for (guint i = demand->first; i < demand->end; i++)
    {
      const MusterLimit *limit = muster_outline_get_limit (self->outline, i);
      gint64 slack = limit->most;
      gint64 swing = 0;

      for (guint j = limit->first; j < limit->end; j++)
        {
          const MusterSummand *summand = muster_outline_get_summand (self->outline, j);
          guint slot = summand->slot;
          const MusterRange *range = self->depths[slot] > depth ? &self->root[slot] : &ranges[slot];

          slack -= (gint64) summand->factor * (summand->factor > 0 ? range->least : range->most);
          swing += (gint64) ABS (summand->factor) * (range->most - range->least);
        }

      if (swing <= slack)
        return 0;
      hash = mix (hash, (guint64) MAX (slack, -1));
    }

  return hash;
}

void
muster_visits_init (MusterVisits *self,
                    const MusterOutline *outline,
                    const MusterRange *root,
                    const guint *depths)
{
  *self = (MusterVisits){ outline, root, depths,
                          g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };
}

void
muster_visits_clear (MusterVisits *self)
{
  g_clear_pointer (&self->seen, g_hash_table_unref);
}

MusterVisit
muster_visits_describe (const MusterVisits *self,
                        guint depth,
                        const MusterRange *ranges,
                        gint64 weight)
{
  guint64 hash = mix (SEED, depth);

  for (guint i = 0; i < self->outline->demands->len; i++)
    hash = mix (hash,
                digest_demand (self, muster_outline_get_demand (self->outline, i), depth, ranges));

  return (MusterVisit){ hash, weight };
}

void
muster_visit_add_points (MusterVisit *visit, gint64 on_units, gint64 spent)
{
  visit->digest = mix (mix (visit->digest, (guint64) on_units), (guint64) spent);
}

gboolean
muster_visits_cover (const MusterVisits *self, const MusterVisit *visit)
{
  const MusterVisit *earlier = g_hash_table_lookup (self->seen, visit);

  return earlier != NULL && earlier->weight >= visit->weight;
}

void
muster_visits_add (MusterVisits *self, const MusterVisit *visit)
{
  if (g_hash_table_size (self->seen) < MAX_REMEMBERED)
    g_hash_table_add (self->seen, g_memdup2 (visit, sizeof *visit));
}
