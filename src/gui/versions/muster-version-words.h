#pragma once

#include "gui/versions/muster-version.h"

/* Returns new words on what it is a version of, as “List “Saxons””. */
char *muster_version_dup_title (const MusterVersion *self, MusterLibrary *library);

/* Returns what using it would change, as a new text with a line for each thing; or NULL if it
 * cannot be read. A file in use that cannot be read counts as empty. */
char *muster_version_describe_changes (const MusterVersion *self, GError **error);
