#pragma once

#include <gtk/gtk.h>

/* Adds what @window shows to the file that $MUSTER_WORDS names. Each line has a kind, the name of
 * the view and a text, with tabs between them:
 *
 *   says   any label or tooltip, even of a hidden widget
 *   spills the type of a widget that reaches beyond $MUSTER_WIDTH pixels
 *   loses  words that are cut short or do not fit, on an outcome or one of the table's controls
 *
 * The window is first given that width, if it is set. A picture goes into the folder
 * $MUSTER_PICTURES, if that is set. */
void look_at (gpointer window, const char *view);
