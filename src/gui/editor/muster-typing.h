#pragma once

#include <gtk/gtk.h>

/* What is typed is kept when the focus moves on, but not when the player only turns to another
 * window, as to look at the book. */

/* Keeps what has been typed in @widget. Returns FALSE, and says why in place, if it is refused. */
typedef gboolean (*MusterKeepFunc) (gpointer widget);

void muster_typing_watch (gpointer widget, MusterKeepFunc keep);

/* Keeps what is being typed in @window now. Returns FALSE if that is refused. */
gboolean muster_typing_finish (gpointer window);

/* Makes Ctrl+Z and Shift+Ctrl+Z in @window ask for “editor.undo” and “editor.redo”, except in a
 * text with a history of its own. */
void muster_typing_bind_history (gpointer window);

/* Shows the message of @error in @label, which is hidden if that is NULL, and marks @field. */
void muster_typing_show_fault (gpointer field, GtkLabel *label, const GError *error);

/* Finishes the typing in a window that is asked to close. A text that is refused holds it open
 * once, which is noted in @was_held_open. */
gboolean muster_typing_may_close (GtkWindow *window, gboolean *was_held_open);
