#pragma once

#include <gtk/gtk.h>

typedef void (*MusterWidgetFunc) (GtkWidget *widget);

/* From now on, calls @func whenever any widget emits @signal, which is one of GtkWidget's. That is
 * after a class handler that runs first, and before the handlers that are connected. */
void muster_widget_hooks_add (const char *signal, MusterWidgetFunc func);
