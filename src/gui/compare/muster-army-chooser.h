#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* One of the library's armies, chosen from a list that is searched by any part of its name or of
 * its list's. It emits “chosen” with the entry, and shows only what it is told to. */
#define MUSTER_TYPE_ARMY_CHOOSER (muster_army_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyChooser, muster_army_chooser, MUSTER, ARMY_CHOOSER, AdwBin)

/* @entries are readable, and in order. @title says what is being chosen, for a screen reader. */
void muster_army_chooser_offer (MusterArmyChooser *self, GListModel *entries, const char *title);

void muster_army_chooser_show (MusterArmyChooser *self, const MusterArmyData *army);
