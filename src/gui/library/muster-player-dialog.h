#pragma once

#include "storage/muster-library.h"

#include <gtk/gtk.h>

/* Asks for the name and club that go on the player's sheets. */
void muster_player_dialog_show (GtkWidget *parent, MusterLibrary *library);
