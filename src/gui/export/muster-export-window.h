#pragma once

#include "storage/muster-library.h"

#include <adwaita.h>

/* The tournament sheet as it will print, or as text, with the ways to send it. */
#define MUSTER_TYPE_EXPORT_WINDOW (muster_export_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterExportWindow, muster_export_window, MUSTER, EXPORT_WINDOW, AdwWindow)

GtkWindow *muster_export_window_new (GtkWindow *parent, MusterLibrary *library, MusterArmy *army);
