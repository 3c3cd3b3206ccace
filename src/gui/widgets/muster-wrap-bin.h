#pragma once

#include <adwaita.h>

/* Holds a column of things that wrap, to stand beside others in a horizontal box.
 *
 * Such a box asks each child how wide it must be for the box's height. GTK 4.22 warns of the
 * answers of its own boxes, grids and lists, so this bin's width does not depend on its height. */

#define MUSTER_TYPE_WRAP_BIN (muster_wrap_bin_get_type ())
G_DECLARE_FINAL_TYPE (MusterWrapBin, muster_wrap_bin, MUSTER, WRAP_BIN, AdwBin)

/* The bin is visible whenever @child is. */
GtkWidget *muster_wrap_bin_new (GtkWidget *child);
