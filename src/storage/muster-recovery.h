#pragma once

#include "storage/muster-bin.h"
#include "storage/muster-library.h"

/* What is in the bin, as it stands to the library. */

/* Returns the new name of what was deleted, or else of its file. Returns NULL for a list or an
 * event that the library has again just as it was, as after Undo. */
char *muster_recovery_dup_name (MusterLibrary *library, const MusterDeletion *deletion);

/* Restores the file, which the library's watch then finds. It refuses a list or an event of which
 * the library has another version, since one of the two would be hidden. */
gboolean
muster_recovery_restore (MusterLibrary *library, const MusterDeletion *deletion, GError **error);
