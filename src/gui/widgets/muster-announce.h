#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, which is news from @widget, and leaves the focus where it is. */
void muster_announce (gpointer widget, const char *text);
