#pragma once

#include <gtk/gtk.h>

/* From now on, when a control with the keyboard's focus is disabled or hidden, the nearest other
 * takes it. GTK would leave it nowhere, and Tab would start again from the top of the window. */
void muster_focus_install (void);

/* Gives the focus to the control that is nearest to @lost. */
void muster_focus_move_near (GtkWidget *lost);

/* The child of @widget that has the focus in it, or NULL. gtk_widget_get_focus_child() serves only
 * for handling a key: GTK 4.8 forgets that child while a dialog or another window is active. */
GtkWidget *muster_focus_find_child (gpointer widget);

/* For a container that chooses where the focus goes when it is given it. With that method alone,
 * Tab would enter there too, and never reach what lies before it. */
void muster_widget_class_set_first_focus (GtkWidgetClass *widget_class,
                                          gboolean (*grab_focus) (GtkWidget *widget));
