#pragma once

#include "share/muster-delivery.h"

#include <gtk/gtk.h>

/* Puts copies of the armies that have come in the library, and tells over @window of any that
 * cannot be opened. Unless there is more to read, it closes @window and shows the first. */
void muster_receiving_take (GtkWindow *window, const MusterDelivery *delivery);
