#pragma once

#include "gui/muster-window.h"

/* The versions that were kept from conflicts, each with what it would change, to use or delete. */
#define MUSTER_TYPE_VERSIONS_WINDOW (muster_versions_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterVersionsWindow, muster_versions_window, MUSTER, VERSIONS_WINDOW, AdwWindow)

/* Presents it with no versions yet, and returns it. */
MusterVersionsWindow *muster_versions_window_show (MusterWindow *main_window);

/* @versions are MusterVersions. */
void muster_versions_window_set_versions (MusterVersionsWindow *self, GPtrArray *versions);
