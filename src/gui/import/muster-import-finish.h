#pragma once

#include "gui/import/muster-import.h"

#include <gtk/gtk.h>

/* What follows once a text's lists are in the library. */
typedef enum
{
  MUSTER_SEQUEL_ARMY,   /* the text's last army is shown, or a new one on its only list */
  MUSTER_SEQUEL_EDITOR, /* on its last list */
  MUSTER_SEQUEL_CLOSE,
  MUSTER_SEQUEL_ANOTHER, /* the window stays */
} MusterSequel;

/* Adds each list of @import, and then each army, empties its text, and goes on to @sequel. If the
 * player cancels a question about a list, @window stays as it is. */
void muster_import_finish (GtkWindow *window, MusterImport *import, MusterSequel sequel);

/* The parts of @import that are lists. The rest are armies. */
guint muster_import_count_lists (MusterImport *import);

/* The notes that stand as “check by hand”. */
guint muster_list_count_by_hand (const MusterList *list);
