#pragma once

#include "gui/muster-window.h"

/* Shows @message in a toast whose button opens @entry. */
void muster_entry_toasts_offer (MusterWindow *window, MusterEntry *entry, const char *message);

/* Takes @entry out of the library, and off the disk once its undo toast has gone. */
void muster_entry_toasts_delete (MusterWindow *window, MusterEntry *entry);
void muster_entry_toasts_delete_battle (MusterWindow *window, MusterBattleItem *item);

/* Undoes the latest deletion, unless its toast has gone or an army has changed since. */
gboolean muster_entry_toasts_undo (MusterWindow *window);

/* Dismisses the toasts of all deletions, whose files then go to the bin. */
void muster_entry_toasts_dismiss (MusterWindow *window);
