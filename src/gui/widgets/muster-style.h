#pragma once

#include "core/muster-verdict.h"

#include <gtk/gtk.h>

void muster_widget_set_class (gpointer widget, const char *css_class, gboolean set);

/* Gives @widget the one class of “legal”, “by-hand” and “illegal” that fits. */
void muster_widget_set_standing (gpointer widget, MusterStanding standing);

/* Marks a row that a finding concerns, and returns the glyph that says so, or NULL. */
const char *muster_widget_set_severity (gpointer widget, MusterSeverity severity);

/* Gives @widget a tooltip, and the same words as its accessible name. */
void muster_widget_explain (gpointer widget, const char *text);

/* Sets a tooltip unless it is set already, which would cost a round trip to the display. */
void muster_widget_update_tooltip (gpointer widget, const char *text);

/* Returns a new label that wraps and stands at the start. @css_class may be NULL. */
GtkWidget *muster_paragraph_new (const char *text, const char *css_class);

void muster_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @format is markup, and the arguments are escaped. */
void muster_label_printf_markup (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

void muster_box_clear (GtkBox *box);

/* Makes a dialog start no larger than the window that it is transient for. */
void muster_window_fit_parent (GtkWindow *window);

/* Gives @button its menu when it is first pressed, which keeps that work out of the first frame. */
void muster_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

/* Shows a label's whole text as a tooltip, whenever it is cut short. */
void muster_label_reveal_when_cut (GtkLabel *label);
