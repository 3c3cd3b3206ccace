#pragma once

#include <gtk/gtk.h>

/* From now on, Tab leaves a GtkListView after the row that it is in. Arrows go between rows. */
void muster_list_keys_install (void);

/* The same for a long list box or flow box, whose children are not the fields of a form. */
void muster_list_keys_add (gpointer list);
