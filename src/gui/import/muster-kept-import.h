#pragma once

#include "gui/import/muster-import.h"
#include "gui/muster-window.h"

/* A text that is not added yet outlives its window: with all that was settled while @window lasts,
 * and as a file called @name after that. */

/* Returns the import as it was left, which @window owns. */
MusterImport *muster_kept_import_get (MusterWindow *window, const char *name);

/* Writes the file, or removes it if the text is empty. */
gboolean muster_kept_import_save (MusterImport *import, const char *name, GError **error);
