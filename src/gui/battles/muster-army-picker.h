#pragma once

#include "storage/muster-library.h"

#include <gtk/gtk.h>

/* Makes @picker a searchable choice of the library's armies of @game, by name. For NULL, they are
 * those of every game but one that is played by scenarios. */
void muster_army_picker_fill (GtkDropDown *picker, MusterLibrary *library, const MusterGame *game);

/* The new parts of such a picker, for other lists of armies. */
GListModel *muster_army_picker_new_model (MusterLibrary *library, const MusterGame *game);
GtkListItemFactory *muster_army_picker_new_factory (void);

/* A GtkCustomFilterFunc that searches a readable army's name, list and player. */
gboolean muster_army_picker_matches (gpointer entry, gpointer folded_query);

/* Picks @entry if @wanted, and otherwise the first army that is not @entry, if there is one. */
void muster_army_picker_pick (GtkDropDown *picker, MusterEntry *entry, gboolean wanted);
