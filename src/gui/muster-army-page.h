#pragma once

#include "gui/builder/muster-builder.h"
#include "storage/muster-entry.h"

#include <adwaita.h>

/* The open army under its header bar, or a status page in its place. */
#define MUSTER_TYPE_ARMY_PAGE (muster_army_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyPage, muster_army_page, MUSTER, ARMY_PAGE, AdwBin)

/* With NULL, it says what the app is for. */
void muster_army_page_set_entry (MusterArmyPage *self, MusterEntry *entry);

MusterBuilder *muster_army_page_get_builder (MusterArmyPage *self);
