#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* The library beside the open army. */
#define MUSTER_TYPE_WINDOW (muster_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterWindow, muster_window, MUSTER, WINDOW, AdwApplicationWindow)

MusterWindow *muster_window_new (GtkApplication *application, MusterLibrary *library);

MusterLibrary *muster_window_get_library (MusterWindow *self);

/* The open entry, or NULL. */
MusterEntry *muster_window_get_entry (MusterWindow *self);

/* Opens @entry, and takes the player to it. */
void muster_window_show_entry (MusterWindow *self, MusterEntry *entry);

/* Opens an army's file, or says why it cannot. */
void muster_window_open_file (MusterWindow *self, GFile *file);

/* Opens the army that was open last time. */
void muster_window_restore (MusterWindow *self);
