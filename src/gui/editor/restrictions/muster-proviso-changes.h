#pragma once

#include "storage/proviso/muster-proviso.h"

#include <adwaita.h>

/* The part of a form that says what an effect changes. All that it can change in a game is
 * numbered, and the actions “form.add-change” and “form.remove-change” take those numbers. */

/* Fills an empty box. Returns the row of the change @wanted, or NULL. */
GtkWidget *muster_proviso_fill_changes (GtkBox *box, MusterProviso *effect, guint wanted);

/* Returns a new menu of all that can be changed. */
GMenuModel *muster_proviso_changes_build_menu (const MusterGame *game);

/* A change that is added begins with the value that the list has now. */
void muster_proviso_set_change (MusterProviso *effect, guint number, gboolean is_made);
