#pragma once

#include <gtk/gtk.h>

/* From now on, a widget that is hidden loses the focus at once. Unless the caller gives the focus a
 * new place, it then goes back to where a popover was opened from, to a widget around the hidden
 * one, or else to the nearest. */
void muster_focus_guard_install (void);
