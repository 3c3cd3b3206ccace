#pragma once

#include "storage/muster-list-draft.h"

/* Whole rows and variants, each change one step of the draft. A row keeps its id wherever it goes.
 * Slots are those of the draft's present list. */

/* Adds the row that @text describes, as the section's row @index, from 0. @under may be NULL. */
gboolean muster_row_add (MusterListDraft *draft,
                         MusterSlotKind kind,
                         guint index,
                         const char *text,
                         const char *under,
                         GError **error);

/* The copy comes next, and is in the same groups, so that it evades no restriction. It is in
 * no swap, which would then move twice the units. */
gboolean muster_row_duplicate (MusterListDraft *draft, const MusterSlot *row, GError **error);

/* Also for a variant. Returns a new array of the texts of the rules that went with it, or NULL. */
GPtrArray *muster_row_delete (MusterListDraft *draft, const MusterSlot *slot, GError **error);

/* @step is -1 or 1. At the edge of a sub-heading the row crosses that, and at the edge of its
 * section it goes into the other, if the game has two. */
gboolean muster_row_move (MusterListDraft *draft, const MusterSlot *row, int step, GError **error);

/* From the core to the start of the bonus rows, or from those to the end of the core. */
gboolean muster_row_change_section (MusterListDraft *draft, const MusterSlot *row, GError **error);

/* The variant is the row's last. */
gboolean muster_row_add_variant (MusterListDraft *draft, const MusterSlot *row, GError **error);

gboolean
muster_row_take_suggested_cost (MusterListDraft *draft, const MusterSlot *row, GError **error);
