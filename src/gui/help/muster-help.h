#pragma once

#include <gtk/gtk.h>

/* Adds the action “app.help”, and makes F1 open Help from every window and dialog. Nothing of the
 * manual is read until then. */
void muster_help_install (GtkApplication *application);
