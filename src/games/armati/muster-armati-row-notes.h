#pragma once

#include "core/muster-list.h"

/* What a row says of its units beyond the printed columns. */

/* Returns whether the list gives the row's units a type and an FV on foot. If so, @on_foot is their
 * profile, with a BP of 0 for the type's. */
gboolean muster_armati_get_profile_on_foot (const MusterProfile *profile, MusterProfile *on_foot);

/* Returns it all as new, short sentences, or NULL if there is nothing to say. */
char *muster_armati_describe_row (const MusterProfile *profile);
