#pragma once

#include <gtk/gtk.h>

/* A label here is a GtkLabel or a GtkInscription. Tables use inscriptions, whose size does not
 * depend on their text: a row then never moves, and a change needs no new layout. */

/* Returns a new GtkLabel that wraps and stands at the start. @css_class may be NULL. */
GtkWidget *muster_paragraph_new (const char *text, const char *css_class);

/* Returns a new GtkInscription of one line, which ends in an ellipsis if it is cut, and then has
 * all of its text in a tooltip. @text and @css_class may be NULL. */
GtkWidget *muster_line_new (const char *text, const char *css_class);

void muster_label_printf (gpointer label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @format is markup, and the arguments are escaped. */
void muster_label_printf_markup (gpointer label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Gives a GtkLabel @text, and hides it if that is NULL or empty. */
void muster_label_show (gpointer label, const char *text);

void muster_label_set_markup (gpointer label, const char *markup);
const char *muster_label_get_text (gpointer label);

/* Shows the whole text as a tooltip, whenever it is wider than the label. */
void muster_label_reveal_when_cut (gpointer label);

/* For the labels within @widget that wrap and are cut short as well, as a row's may be. GTK 4.8
 * warns when such a label's text is narrower than an ellipsis. */
void muster_labels_allow_short_text (gpointer widget);
