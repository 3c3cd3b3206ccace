#pragma once

#include "storage/muster-own-lists.h"

#include <adwaita.h>

/* The catalogue's sidebar, which has a row for each list. */

MusterList *muster_catalogue_row_get_list (GtkListBoxRow *row);

void muster_catalogue_rows_add (GtkListBox *rows, MusterList *list);

/* Returns NULL if no row has the list. */
GtkListBoxRow *muster_catalogue_rows_find (GtkListBox *rows, const char *id);

/* Rows stay for the lists that are as they were. Returns the list that has come or changed, if it
 * is the only one. */
const MusterList *muster_catalogue_rows_update_own (GtkListBox *rows, MusterOwnLists *lists);

/* The player's own come first. Lists then go by name, and scenarios by year. */
int muster_catalogue_rows_compare (GtkListBoxRow *a, GtkListBoxRow *b);
