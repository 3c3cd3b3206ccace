#pragma once

#include <gtk/gtk.h>

/* The titles over the desk’s table, as buttons that sort it. GtkColumnView’s cannot be reached by
 * keyboard in GTK 4.8. */
#define MUSTER_TYPE_DESK_HEADINGS (muster_desk_headings_get_type ())
G_DECLARE_FINAL_TYPE (MusterDeskHeadings, muster_desk_headings, MUSTER, DESK_HEADINGS, GtkBox)

/* It sorts MusterDeskEntry, and belongs to the headings. */
GtkSorter *muster_desk_headings_get_sorter (MusterDeskHeadings *self);

void muster_desk_headings_set_narrow (MusterDeskHeadings *self, gboolean narrow);

/* For when entries have changed. */
void muster_desk_headings_sort_again (MusterDeskHeadings *self);
