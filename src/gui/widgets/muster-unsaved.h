#pragma once

#include <gtk/gtk.h>

/* Windows that hold work of their own, which would go with the main window. */

/* Tries to save it, and returns whether nothing is left unsaved. */
typedef gboolean (*MusterSaveFunc) (gpointer window);

void muster_unsaved_guard (gpointer window, MusterSaveFunc save);

/* Returns a guarded window that cannot save its work, or NULL. */
GtkWindow *muster_unsaved_find (void);
