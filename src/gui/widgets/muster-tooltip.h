#pragma once

#include <gtk/gtk.h>

/* Gives @widget a tooltip, and the same words as its accessible name. */
void muster_widget_explain (gpointer widget, const char *text);

/* Like gtk_widget_set_tooltip_text(), without its round trips to the display. @text is not NULL. */
void muster_widget_update_tooltip (gpointer widget, const char *text);
