#pragma once

#include "storage/compare/muster-comparison.h"

#include <gtk/gtk.h>

/* A line of a comparison: its subject, with an army to either side or, if there is no room for
 * that, beneath it. */
#define MUSTER_TYPE_CONTRAST_ROW (muster_contrast_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterContrastRow, muster_contrast_row, MUSTER, CONTRAST_ROW, GtkBox)

GtkWidget *muster_contrast_row_new (const MusterContrast *contrast, gboolean is_narrow);
