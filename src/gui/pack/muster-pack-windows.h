#pragma once

#include "storage/muster-library.h"

#include <gtk/gtk.h>

/* Shows what the pack in a file would add or change, and does so if the player agrees; or says why
 * it cannot be read. The toast that undoes it appears in the main window under @parent. */
void muster_pack_window_open (GtkWindow *parent, MusterLibrary *library, const char *path);

/* Lets the player choose what goes into a pack, and save it. */
void muster_pack_window_make (GtkWindow *parent, MusterLibrary *library);
