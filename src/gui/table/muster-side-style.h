#pragma once

#include "core/battle/muster-subject.h"

#include <gtk/gtk.h>

/* The two sides' colours. @subject is a unit or a side, or MUSTER_NOBODY for neither's. */

/* Gives @widget the class “side-a” or “side-b”, which colours its text and glyphs. */
void muster_widget_set_side (gpointer widget, MusterSubject subject);

/* Gives it “tint-a” or “tint-b”, which each view styles in its own way. */
void muster_widget_set_tint (gpointer widget, MusterSubject subject);

/* A side's colour as a ground, at full strength. */
GdkRGBA muster_side_get_ground (MusterSubject side, GtkWidget *widget);
