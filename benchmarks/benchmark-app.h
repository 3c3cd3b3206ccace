#pragma once

#include "gui/muster-window.h"

/* Starts the app, gives its window to @measure, quits, and returns the benchmark's exit status. */
int benchmark_run_app (void (*measure) (MusterWindow *window, const char *folder),
                       const char *folder);

/* Returns a new array of the widgets of @type that are on show within @root. */
GPtrArray *benchmark_collect_widgets (gpointer root, GType type);
GtkWidget *benchmark_find_widget (gpointer root, GType type);

/* Runs the main loop for a while. */
void benchmark_pause (guint milliseconds);

/* Lets the window of @widget come to rest, and returns the milliseconds of work for @act: the call,
 * and the frame that follows. The rest of the time would be waiting for the frame clock. */
double benchmark_time_work (void (*act) (GtkWidget *widget), GtkWidget *widget);

/* Returns new samples of that work for each key of each query in a search entry, and for clearing
 * it. */
GArray *benchmark_time_search (GtkWidget *entry, const char *const *queries, guint n_queries);
