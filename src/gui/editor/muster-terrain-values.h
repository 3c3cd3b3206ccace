#pragma once

#include "gui/editor/muster-list-value.h"

MusterListValue muster_terrain_value_for_core (const MusterGame *game);

/* The most bonus pieces of @type, or in all for NULL. It is empty when that is not known. */
MusterListValue muster_terrain_value_for_max (const MusterType *type);

MusterListValue muster_terrain_value_for_region (const MusterType *type);
