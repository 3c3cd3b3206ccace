#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Stands in for GtkShortcutsWindow, which does not fit a phone, and whose lines the keyboard cannot
 * reach. */
#define MUSTER_TYPE_SHORTCUTS_WINDOW (muster_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (
    MusterShortcutsWindow, muster_shortcuts_window, MUSTER, SHORTCUTS_WINDOW, AdwWindow)

/* The section with the id @first comes before the others. */
void muster_shortcuts_window_show (GtkWindow *parent, const char *first);

G_END_DECLS
