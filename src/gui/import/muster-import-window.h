#pragma once

#include <adwaita.h>

/* “Paste or Type a List”: a text beside what Muster makes of it. */
#define MUSTER_TYPE_IMPORT_WINDOW (muster_import_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterImportWindow, muster_import_window, MUSTER, IMPORT_WINDOW, AdwWindow)

/* It starts with the text that was left unfinished. Over another of its kind, it is for the list
 * of the entry in that one. */
MusterImportWindow *muster_import_window_new (GtkWindow *parent);

/* Replaces the text, with an offer to undo that if there was one. */
void muster_import_window_set_text (MusterImportWindow *self, const char *text);

/* Says why a file or a paste could not be read, and leaves the text as it is. */
void muster_import_window_refuse (MusterImportWindow *self, const char *title, const char *message);
