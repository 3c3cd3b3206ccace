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
