#pragma once

#include <gtk/gtk.h>

/* A menu of numbered choices. Unlike GtkDropDown, it costs nothing until it is opened. */

/* Returns the action, owned by @widget, whose state is the present choice. @chosen is called with
 * @widget and the number that is asked for, as a GVariant. */
GSimpleAction *muster_choice_install (GtkWidget *widget, GCallback chosen);

/* @text is plain. */
void muster_choice_append (GMenu *menu, const char *text, int number);

/* Returns a new button for such a menu, and the @label in it that names the present choice. */
GtkMenuButton *muster_choice_button_new (GtkLabel **label);
