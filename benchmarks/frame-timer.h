#pragma once

#include <gtk/gtk.h>

/* Runs the main loop for a while. */
void benchmark_pause (guint milliseconds);

/* Lets the window of @widget come to rest, and returns the milliseconds of work for @act: the call,
 * and the frame that follows. The rest of the time would be waiting for the frame clock. */
double benchmark_time_work (void (*act) (GtkWidget *widget), GtkWidget *widget);

/* Returns new samples of that work for each key of each query in a search entry, and for clearing
 * it. */
GArray *benchmark_time_search (GtkWidget *entry, const char *const *queries, guint n_queries);
