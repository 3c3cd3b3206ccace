#pragma once

#include "core/muster-army.h"

#include <adwaita.h>

/* The fixes for an army that cannot be completed as it stands. It is hidden until it has some. */
#define MUSTER_TYPE_WAY_OUT (muster_way_out_get_type ())
G_DECLARE_FINAL_TYPE (MusterWayOut, muster_way_out, MUSTER, WAY_OUT, GtkBox)

/* Looks for fixes to @army as it is now. The one that is clicked edits it. */
void muster_way_out_seek (MusterWayOut *self, MusterArmy *army);

/* Ends the search, and withdraws the fixes. */
void muster_way_out_close (MusterWayOut *self);
