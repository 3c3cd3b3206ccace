#pragma once

#include "storage/muster-own-lists.h"

#include <adwaita.h>

/* Offers an upgrade while an army's copy of its list is not the latest, and is hidden otherwise. */
#define MUSTER_TYPE_UPGRADE_BAR (muster_upgrade_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterUpgradeBar, muster_upgrade_bar, MUSTER, UPGRADE_BAR, GtkBox)

GtkWidget *muster_upgrade_bar_new (MusterOwnLists *lists);

/* @list is the open army's, or NULL. The same list again costs nothing. */
void muster_upgrade_bar_set_list (MusterUpgradeBar *self, MusterList *list);
