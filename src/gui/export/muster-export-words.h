#pragma once

#include "share/muster-printout.h"

/* What the window calls a printout, and says of it. Each string is new unless it is const. */

/* Its own title, or else the name of its first army or of that army's list. */
const char *muster_export_get_title (const MusterPrintout *printout);

/* For its file, without the extension, or its print job. */
char *muster_export_dup_name (const MusterPrintout *printout);

/* The @contents of a text format, as they are shown and copied. */
char *muster_export_dup_text (const MusterPrintout *printout, GBytes *contents);

/* What its receiver learns from it, and can do with it. */
char *muster_export_describe_contents (const MusterPrintout *printout);

const char *muster_export_describe_copied (const MusterPrintout *printout);

/* The armies that go along with the player's own. @entries are of MusterEntry. */
char *muster_export_list_names (const GPtrArray *entries);
