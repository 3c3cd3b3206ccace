#pragma once

#include "storage/muster-library.h"

#include <gtk/gtk.h>

void muster_rule_dialogs_tell_unsaved (GtkWidget *parent, const GError *error);

/* Offers the player's values to the armies that keep others, with the verdicts that would change.
 * It does nothing if there are none. */
void muster_rule_dialogs_offer_update (GtkWidget *parent, MusterLibrary *library);
