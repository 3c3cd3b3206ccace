#pragma once

#include "storage/compare/muster-comparison.h"

#include <gtk/gtk.h>

/* Returns a new line of a comparison: its subject, with an army to either side or, if there is no
 * room for that, beneath it. */
GtkWidget *muster_contrast_row_new (const MusterContrast *contrast, gboolean is_narrow);
