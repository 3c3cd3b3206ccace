#pragma once

#include "core/muster-event.h"
#include "storage/muster-own-lists.h"

#include <adwaita.h>

/* The catalogue's sidebar, which has a row for each list. */

MusterList *muster_catalogue_row_get_list (GtkListBoxRow *row);

void muster_catalogue_rows_add (GtkListBox *rows, MusterList *list);

/* Adds the event's own lists, which are not the player's to change. */
void muster_catalogue_rows_add_events (GtkListBox *rows, const MusterEvent *event);
gboolean muster_catalogue_row_is_events (GtkListBoxRow *row);

/* Whether the event may take the row's list, and has no version of its own in its place. */
gboolean muster_catalogue_row_suits_event (GtkListBoxRow *row, const MusterEvent *event);

/* Returns NULL if no row has the list. */
GtkListBoxRow *muster_catalogue_rows_find (GtkListBox *rows, const char *id);

/* Rows stay for the lists that are as they were. Returns the list that has come or changed, if it
 * is the only one. */
const MusterList *muster_catalogue_rows_update_own (GtkListBox *rows, MusterOwnLists *lists);

/* An event's own come first, and then the player's. Lists then go by name, and scenarios by year.
 */
int muster_catalogue_rows_compare (GtkListBoxRow *a, GtkListBoxRow *b);
