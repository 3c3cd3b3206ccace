#pragma once

#include "gui/muster-window.h"

/* Putting lists and armies in the library, from the main window or any window over it. */

MusterWindow *muster_window_find_under (GtkWindow *window);

typedef void (*MusterListAddedFunc) (gpointer window, MusterList *list);

/* Keeps @list, read from a text, as one of the player's own, asking first if it looks like one that
 * is there. @added is called with the list as it is kept, unless the player cancels or is told why
 * it cannot be. */
void muster_adding_add_list (GtkWindow *window, MusterList *list, MusterListAddedFunc added);

/* The same for a list from its own file, which has restrictions too and so is taken whole. */
void muster_adding_add_list_file (GtkWindow *window, MusterList *list, MusterListAddedFunc added);

/* These close @window and any between it and the main window, which then shows the army. */
void muster_adding_show_army (GtkWindow *window, MusterEntry *entry);
void muster_adding_start_army (GtkWindow *window, MusterList *list);

/* Closes @window, and tells the player in the window under it that @list is in the library. */
void muster_adding_close_with (GtkWindow *window, MusterList *list);

/* Opens the editor over @parent: on a copy if @list is not the player's. @page may be NULL. */
void muster_adding_edit_list (GtkWindow *parent, MusterList *list, const char *page);
