#pragma once

#include <gtk/gtk.h>

/* An empty space of two heights, both from the style sheet. It asks for that of its child node
 * “usual”, and gives way down to its own min-height. */
#define MUSTER_TYPE_ROOM (muster_room_get_type ())
G_DECLARE_FINAL_TYPE (MusterRoom, muster_room, MUSTER, ROOM, GtkWidget)
