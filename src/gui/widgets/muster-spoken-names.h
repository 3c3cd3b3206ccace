#pragma once

#include <gtk/gtk.h>

/* From now on, a button, row or cell that has no accessible name is named by what it shows. */
void muster_spoken_names_install (void);

/* Names @widget. If it is an image, the words are also part of the name of its row or button. */
void muster_spoken_names_set (GtkWidget *widget, const char *text);
