#pragma once

#include "core/muster-list.h"

/* How Armati's players write things down. It is the same in every language. */

extern const MusterTerm muster_armati_dismount_marks[];
extern const MusterColumn muster_armati_columns[];

/* These return new strings: “5[1]0” and “+1”. */
char *muster_armati_format_fv (const MusterProfile *profile);
char *muster_armati_format_prot (const MusterProfile *profile);

/* “(d)”, “(d!)” or NULL. */
const char *muster_armati_get_name_mark (const MusterProfile *profile);
