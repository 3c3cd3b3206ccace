#pragma once

#include <gtk/gtk.h>

/* Closes any popover around @widget, which would keep its grab over a dialog or a toast. Returns
 * the window. */
GtkWidget *muster_widget_leave_popover (gpointer widget);

/* Makes a dialog start no larger than the main window under it. */
void muster_window_fit_parent (GtkWindow *window);

/* The same for a window that stands by itself, and is opened from @opener. */
void muster_window_fit_opener (GtkWindow *window, GtkWindow *opener);

/* Destroys a dialog whose parent may go next. An event can keep a destroyed window for a while,
 * and it would then reach for that parent. */
void muster_window_dismiss (GtkWindow *window);
