#pragma once

#include "storage/muster-library.h"

#include <gtk/gtk.h>

/* Makes @picker a searchable choice of the library's readable armies, by name. */
void muster_army_picker_fill (GtkDropDown *picker, MusterLibrary *library);

/* Picks @entry if @wanted, and otherwise the first army that is not @entry, if there is one. */
void muster_army_picker_pick (GtkDropDown *picker, MusterEntry *entry, gboolean wanted);
