#pragma once

#include <gtk/gtk.h>

/* The ways in for a list, which lead to the window that suits what has come. */

/* Lets @window, which is the main window or one over it, take drops and Ctrl+V, and gives it the
 * actions “intake.type”, “intake.paste” and “intake.open”. */
void muster_intake_install (GtkWindow *window);

/* Does the same for files dropped on a text field in @widget, which would take their names. */
void muster_intake_catch_files (GtkWidget *widget);

/* Takes a text of several lines, or a code, that is pasted into the one-line @field. */
void muster_intake_catch_pastes (GtkWidget *field);

/* Takes a text with an army’s code in it that is pasted into @buffer. */
void muster_intake_catch_codes (GtkWindow *window, GtkTextBuffer *buffer);

/* Takes a PDF, a text, a list's file or a club pack. Returns FALSE, and does nothing, for a file
 * that is or should be an army or a battle. */
gboolean muster_intake_take_file (GtkWindow *window, GFile *file);
