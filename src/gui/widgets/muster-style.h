#pragma once

#include "core/muster-verdict.h"

#include <gtk/gtk.h>

void muster_widget_set_class (gpointer widget, const char *css_class, gboolean set);

/* Gives @widget the one class of “legal”, “by-hand” and “illegal” that fits. */
void muster_widget_set_standing (gpointer widget, MusterStanding standing);

/* Marks a row that a finding concerns, and returns the glyph that says so, or NULL. */
const char *muster_widget_set_severity (gpointer widget, MusterSeverity severity);

/* The colour that the style sheet calls @name, and the same with its opacity times @alpha. */
GdkRGBA muster_color_look_up (gpointer widget, const char *name);
GdkRGBA muster_color_look_up_faded (gpointer widget, const char *name, float alpha);

/* Gives @widget a tooltip, and the same words as its accessible name. */
void muster_widget_explain (gpointer widget, const char *text);

/* Like gtk_widget_set_tooltip_text(), without its round trips to the display. @text is not NULL. */
void muster_widget_update_tooltip (gpointer widget, const char *text);

void muster_box_clear (GtkBox *box);
void muster_list_box_clear (GtkListBox *box);

/* Closes any popover around @widget, which would keep its grab over a dialog or a toast. Returns
 * the window. */
GtkWidget *muster_widget_leave_popover (gpointer widget);

/* Makes a dialog start no larger than the main window under it. */
void muster_window_fit_parent (GtkWindow *window);

/* Destroys a dialog whose parent may go next. An event can keep a destroyed window for a while,
 * and it would then reach for that parent. */
void muster_window_dismiss (GtkWindow *window);

/* Gives @button its menu when it is first pressed, which keeps that work out of the first frame. */
void muster_menu_button_defer (GtkMenuButton *button, GMenuModel *menu);

/* Calls @callback with @widget once its window has been drawn, if it is still in that window. */
void muster_widget_after_first_frame (gpointer widget, GSourceOnceFunc callback);

/* Keeps the focus in view. GtkViewport's own way also chases it into popovers, and moves a widget
 * that has just been clicked. */
void muster_scroller_follow_focus (GtkScrolledWindow *scroller);

/* Brings the focus into view once a change has been laid out. */
void muster_scroller_await_focus (GtkScrolledWindow *scroller);
