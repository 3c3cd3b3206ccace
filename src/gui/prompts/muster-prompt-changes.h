#pragma once

#include "gui/table/muster-tabletop.h"
#include "storage/muster-notebook.h"

/* The player's notebook, as the window changes it. A failure is told over @widget's window. */

/* All of a library's battles share it, and it is read when first asked for. */
MusterNotebook *muster_prompt_changes_get_notebook (MusterTabletop *tabletop);

/* The same, or NULL if it has not been asked for. */
MusterNotebook *muster_prompt_changes_peek_notebook (MusterLibrary *library);

/* Why the notebook could not be read, or NULL. */
const char *muster_prompt_changes_get_fault (MusterNotebook *notebook);

gboolean muster_prompt_changes_save (GtkWidget *widget,
                                     MusterNotebook *notebook,
                                     const MusterJotting *jotting);

/* Hiding and deleting show a toast that undoes them. @widget may be gone when they return. */
void
muster_prompt_changes_toggle_hidden (GtkWidget *widget, MusterTabletop *tabletop, const char *id);
void muster_prompt_changes_delete (GtkWidget *widget, MusterTabletop *tabletop, const char *id);
