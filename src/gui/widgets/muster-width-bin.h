#pragma once

#include <adwaita.h>

/* Stands in for AdwBreakpointBin: “narrow” is true while it has less width than “threshold”, which
 * grows with the text. Its child must scroll, and fit the narrowest window once “narrow” is acted
 * on. */
#define MUSTER_TYPE_WIDTH_BIN (muster_width_bin_get_type ())
G_DECLARE_FINAL_TYPE (MusterWidthBin, muster_width_bin, MUSTER, WIDTH_BIN, AdwBin)

gboolean muster_width_bin_get_narrow (MusterWidthBin *self);

/* What @width, which suits text of the usual size, comes to with the text of @widget. */
int muster_scale_with_text (gpointer widget, int width);
