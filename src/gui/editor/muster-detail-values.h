#pragma once

#include "gui/editor/muster-list-value.h"

/* The values of a list other than its rows. Each returns a new array of MusterListValue. */

GArray *muster_values_collect_heading (const MusterGame *game);
GArray *muster_values_collect_ratings (const MusterGame *game);
GArray *muster_values_collect_source (void);
GArray *muster_values_collect_notes (void);
GArray *muster_values_collect_gaps (void);
