#pragma once

#include <gtk/gtk.h>

/* Views keep their children from one board to the next. Returns the one after @previous, or the
 * first for NULL; if there is none, it adds one of @type. */
gpointer muster_box_reuse (gpointer box, gpointer previous, GType type);

/* Hides the children after @last_used, or all for NULL, and takes the focus out of them. */
void muster_box_hide_rest (gpointer box, gpointer last_used);

/* Moves @child to @box from another box, unless it is there already. */
void muster_box_adopt (gpointer box, gpointer child);
