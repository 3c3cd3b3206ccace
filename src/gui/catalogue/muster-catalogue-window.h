#pragma once

#include "storage/muster-player.h"

#include <adwaita.h>

/* Finds a list and shows it. “chosen” is emitted with the MusterArmyData of a new army. */
#define MUSTER_TYPE_CATALOGUE_WINDOW (muster_catalogue_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterCatalogueWindow, muster_catalogue_window, MUSTER, CATALOGUE_WINDOW, AdwWindow)

GtkWindow *muster_catalogue_window_new (GtkWindow *parent, MusterPlayer *player);
