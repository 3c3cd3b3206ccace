#pragma once

#include <gtk/gtk.h>

/* From now on a popover may be removed, or its window destroyed, at any time. */
void muster_popover_guard_install (void);
