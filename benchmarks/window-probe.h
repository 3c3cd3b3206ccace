#pragma once

#include <adwaita.h>

/* Makes @application print the time of its first frame, in milliseconds on the monotonic clock,
 * and then call @next. */
void probe_first_frame (gpointer application, void (*next) (GtkWindow *window));

/* Lets the window come to rest, prints the resident kilobytes, and quits. */
void probe_memory_and_quit (GtkWindow *window);
