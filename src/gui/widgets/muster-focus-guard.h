#pragma once

#include <gtk/gtk.h>

/* From now on, a widget that is hidden loses the focus at once. GTK still finds the focus a new
 * place after the next frame, unless it has been given one by then. */
void muster_focus_guard_install (void);
