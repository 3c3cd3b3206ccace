#pragma once

#include "storage/muster-library.h"
#include "storage/muster-list-draft.h"

#include <adwaita.h>

/* Edits one of the player's own lists, and keeps each change at once. A list that is not in the
 * library yet goes in at its first change, or with its first army.
 *
 * “chosen” is emitted with the MusterArmyData of a new army, before the window closes. */
#define MUSTER_TYPE_EDITOR_WINDOW (muster_editor_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterEditorWindow, muster_editor_window, MUSTER, EDITOR_WINDOW, AdwWindow)

GtkWindow *muster_editor_window_new (GtkWindow *parent, MusterLibrary *library, MusterList *list);

/* @name is “details”, “rows”, “restrictions” or “proof”. */
void muster_editor_window_show_page (MusterEditorWindow *self, const char *name);

MusterListDraft *muster_editor_window_get_draft (MusterEditorWindow *self);
