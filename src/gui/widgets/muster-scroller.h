#pragma once

#include <gtk/gtk.h>

/* Keeps the focus in view. GtkViewport's own way also chases it into popovers, and moves a widget
 * that has just been clicked. */
void muster_scroller_follow_focus (GtkScrolledWindow *scroller);

/* Brings the focus into view once a change has been laid out. */
void muster_scroller_await_focus (GtkScrolledWindow *scroller);
