#pragma once

#include "gui/import/muster-gloss.h"

#include <adwaita.h>

/* Says what was read and how much of it is in doubt, or why it cannot be added, beside the buttons
 * that step through the doubts. */
#define MUSTER_TYPE_IMPORT_SUMMARY (muster_import_summary_get_type ())
G_DECLARE_FINAL_TYPE (MusterImportSummary, muster_import_summary, MUSTER, IMPORT_SUMMARY, GtkBox)

void muster_import_summary_show (MusterImportSummary *self,
                                 MusterImport *import,
                                 const MusterGlosses *glosses);
