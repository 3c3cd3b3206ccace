#pragma once

#include "gui/desk/muster-desk-window-private.h"
#include "gui/editor/muster-editor-window.h"
#include "stores.h"
#include "window/table-support.h"

/* What the tests of faults in the real window share. */

/* Saves as another program would, which replaces the file by renaming. */
void save_elsewhere (const char *kind, int mark);
int read_mark (const char *kind);

/* Returns the new path of the one file whose path holds @part. */
char *find_file (const char *part);

/* These two write in place. */
void overwrite (const char *path, const char *text);
void cut_short (const char *path);

/* Waits for a dialog that says @text, and returns it. */
GtkWidget *await_dialog (const char *text);
void answer (GtkWidget *dialog, const char *button);

#define await_text(root, text) wait_until (find_text (root, text) != NULL)

/* These open what save_elsewhere() has made, and set its mark. */
MusterEditorWindow *edit_list (MusterWindow *window);
void mark_list (MusterEditorWindow *editor, const char *text);
MusterDeskWindow *open_desk (MusterWindow *window);
void mark_desk (MusterDeskWindow *desk, const char *text);

/* These leave their editor open, with the text typed in. */
GtkWidget *type_note (MusterWindow *window, const char *text);
GtkWidget *type_event_name (MusterWindow *window, const char *text);
GtkWidget *type_player_name (MusterWindow *window, const char *text);

MusterPlayer *get_player (MusterWindow *window);
MusterEvents *get_events (MusterWindow *window);
