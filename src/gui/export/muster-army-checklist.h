#pragma once

#include "storage/muster-library.h"

#include <gtk/gtk.h>

/* A popover in which to tick armies of the library. “changed” is emitted when others are ticked. */
#define MUSTER_TYPE_ARMY_CHECKLIST (muster_army_checklist_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterArmyChecklist, muster_army_checklist, MUSTER, ARMY_CHECKLIST, GtkPopover)

/* Offers the armies other than @own, of any game, and ticks those whose files are among @paths. */
void muster_army_checklist_fill (MusterArmyChecklist *self,
                                 MusterLibrary *library,
                                 MusterEntry *own,
                                 const char *const *paths);

gboolean muster_army_checklist_is_empty (MusterArmyChecklist *self);
gboolean muster_army_checklist_is_all_for (MusterArmyChecklist *self, const MusterGame *game);

/* Returns a new array of the entries that are ticked, by name. It does not own them. */
GPtrArray *muster_army_checklist_list_ticked (MusterArmyChecklist *self);
