#pragma once

#include "gui/editor/restrictions/muster-proviso-patterns.h"

#include <adwaita.h>

/* The kinds of restriction and option that suit a list, as rows that a search narrows down. */

void muster_kind_list_fill (GtkListBox *kinds, GtkEditable *search, MusterList *list);

/* The first row that the search finds, or NULL. */
GtkListBoxRow *muster_kind_list_find_first (GtkListBox *kinds, GtkEditable *search);

/* NULL for the row that points to variants. */
const MusterProvisoPattern *muster_kind_list_get_pattern (GtkListBoxRow *row);
