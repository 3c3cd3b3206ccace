#pragma once

#include "core/muster-army-data.h"

#include <adwaita.h>

/* Finds a list and shows it. “chosen” is emitted with the MusterArmyData of a new army. */
#define MUSTER_TYPE_CATALOGUE_WINDOW (muster_catalogue_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterCatalogueWindow, muster_catalogue_window, MUSTER, CATALOGUE_WINDOW, AdwWindow)

GtkWindow *muster_catalogue_window_new (GtkWindow *parent);

/* It opens on the game that was chosen last. If @is_fixed, the player cannot choose another. */
const MusterGame *muster_catalogue_window_get_game (MusterCatalogueWindow *self);
void muster_catalogue_window_set_game (MusterCatalogueWindow *self,
                                       const MusterGame *game,
                                       gboolean is_fixed);

/* Offers only the lists that @event allows, its own among them, and makes the army for it. */
void muster_catalogue_window_set_event (MusterCatalogueWindow *self, MusterEvent *event);

/* The list that is shown, or NULL. */
MusterList *muster_catalogue_window_get_list (MusterCatalogueWindow *self);

/* Drops any search that hides it. */
void muster_catalogue_window_show_list (MusterCatalogueWindow *self, const char *id);

/* Closes with @army as the choice. */
void muster_catalogue_window_choose (MusterCatalogueWindow *self, MusterArmyData *army);

/* Leaves the lists as they are shown until @editor closes, since it saves one at every change. */
void muster_catalogue_window_wait_for (MusterCatalogueWindow *self, GtkWindow *editor);
