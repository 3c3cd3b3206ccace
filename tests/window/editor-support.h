#pragma once

#include "gui/editor/muster-editor-window.h"
#include "window-support.h"

/* Opens the editor on a copy of a catalogue list, or on a new list for NULL. */
MusterEditorWindow *open_editor (MusterWindow *window, const char *list_id);

MusterList *get_edited (MusterEditorWindow *editor);
const MusterSlot *get_row (MusterEditorWindow *editor, MusterSlotKind kind, guint number);

/* Types @text and presses Enter. */
void enter (const char *text);

/* Closes the editor, and checks that a fresh reading of the disk gives its list. */
void close_editor (MusterEditorWindow *editor);

#define assert_edited_has(editor, part) assert_contains (get_edited (editor)->json, part)
#define assert_last_step(editor, label)                                                            \
  g_assert_cmpstr (muster_list_draft_get_undo_label (muster_editor_window_get_draft (editor)), ==, \
                   label)
