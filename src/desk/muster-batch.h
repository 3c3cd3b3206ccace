#pragma once

#include <gio/gio.h>

/* What the desk and the command line share in getting through many files. */

/* Returns a new array of the paths of the files in @folder and in the folders within it, in order.
 * What is hidden, or is no ordinary file, is left out. Errors name the folder. */
GPtrArray *muster_batch_list_folder (const char *folder, GError **error);

typedef void (*MusterBatchFunc) (gpointer data, guint index);

/* Calls @func with each index below @count, on every processor, and returns when all are done or
 * @cancellable, which may be NULL, is cancelled. */
void muster_batch_run (guint count, MusterBatchFunc func, gpointer data, GCancellable *cancellable);
