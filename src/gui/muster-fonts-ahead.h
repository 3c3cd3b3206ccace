#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Loads the first frame's fonts on a thread. GTK must be initialized. */
GThread *muster_fonts_ahead_begin (void);
/* Makes them the main thread's. Call it before any window is made. */
void muster_fonts_ahead_finish (GThread *thread);

G_END_DECLS
