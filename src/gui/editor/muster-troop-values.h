#pragma once

#include "gui/editor/muster-list-value.h"

/* The troop types that a list invents, by their index in MusterList.types. */

/* Returns a new array of the MusterListValues of one. */
GArray *muster_troop_values_collect (const MusterGame *game, guint index);

gboolean muster_troop_type_add (MusterListDraft *draft, GError **error);

/* The error names the rows that are still of the type. */
gboolean muster_troop_type_remove (MusterListDraft *draft, guint index, GError **error);
