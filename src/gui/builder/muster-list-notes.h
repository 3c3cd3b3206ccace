#pragma once

#include "core/muster-list.h"

#include <gtk/gtk.h>

/* Replaces what is in @box with the list's notes, its gaps and its source. */
void muster_list_notes_fill (GtkBox *box, const MusterList *list);
