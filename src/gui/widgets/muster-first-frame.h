#pragma once

#include <gtk/gtk.h>

/* Gives @button its menu when it is first pressed, which keeps that work out of the first frame. */
void muster_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

/* Calls @callback with @widget once its window has been drawn, if it is still in that window. */
void muster_widget_after_first_frame (gpointer widget, GSourceOnceFunc callback);
