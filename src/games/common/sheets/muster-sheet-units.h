#pragma once

#include "core/muster-roster.h"
#include "print/muster-sheet.h"

/* An army's units one by one. */

gboolean muster_sheet_has_units (const MusterRoster *roster, guint slot);

/* Whether a slot is one of the list's own options. */
gboolean muster_sheet_is_option (const MusterSlot *slot);

/* Returns a new array of the lines that have units, in printed order. */
GPtrArray *muster_sheet_list_lines (const MusterRoster *roster);

/* A line's own name, or else its type's, without the game's mark. */
const char *muster_sheet_name_line (MusterSheet *sheet, const MusterRoster *roster, guint slot);

/* The label of one of a slot's units, counting from 0; and those of them all, as “HC3–6”. */
const char *
muster_sheet_format_label (MusterSheet *sheet, const MusterRoster *roster, guint slot, int unit);
const char *muster_sheet_format_labels (MusterSheet *sheet, const MusterRoster *roster, guint slot);

/* How many units of each of @n_rows are shown one by one. It is all, unless the army is vast. */
int muster_sheet_limit_units_per_row (const MusterRoster *roster, guint n_rows);

/* Says that the tracks stop at such a limit. */
const char *muster_sheet_word_limit (MusterSheet *sheet, int limit);
