#pragma once

#include "storage/battle/muster-battle-library.h"
#include "storage/muster-entry.h"

#include <adwaita.h>

/* How an army has fared, with its battles to open. It takes no room while there are none. */
#define MUSTER_TYPE_RECORD_BAR (muster_record_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterRecordBar, muster_record_bar, MUSTER, RECORD_BAR, AdwBin)

GtkWidget *muster_record_bar_new (MusterBattleLibrary *battles);

/* @entry may be NULL. */
void muster_record_bar_set_entry (MusterRecordBar *self, MusterEntry *entry);
