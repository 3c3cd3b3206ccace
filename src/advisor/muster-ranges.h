#pragma once

#include "core/muster-outline.h"

/* What a slot may yet come to. A search keeps one for each slot. */
typedef struct
{
  int least;
  int most;
} MusterRange;

/* Returns new ranges, narrowed, from @least up to what the outline allows; or NULL if they hold no
 * army. @least may be NULL. Slots that are not counted stand at 0. */
MusterRange *muster_ranges_new (const MusterOutline *outline, const int *least);
MusterRange *muster_ranges_copy (const MusterRange *self, const MusterOutline *outline);

/* Takes out the values that some demand rules out. Returns FALSE if a slot is left with none. */
gboolean muster_ranges_narrow (MusterRange *self, const MusterOutline *outline);

static inline const MusterDemand *
muster_outline_get_demand (const MusterOutline *self, guint index)
{
  return &g_array_index (self->demands, MusterDemand, index);
}

static inline const MusterLimit *
muster_outline_get_limit (const MusterOutline *self, guint index)
{
  return &g_array_index (self->limits, MusterLimit, index);
}

static inline const MusterSummand *
muster_outline_get_summand (const MusterOutline *self, guint index)
{
  return &g_array_index (self->summands, MusterSummand, index);
}
