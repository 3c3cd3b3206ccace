#pragma once

#include "core/muster-roster.h"

#include <gtk/gtk.h>

/* Fills @box with the folded core, as a count and a glyph for each type. */
void muster_core_glance_show (GtkBox *box, const MusterRoster *roster);
