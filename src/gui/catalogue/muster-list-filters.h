#pragma once

#include "gui/catalogue/muster-list-query.h"

#include <gtk/gtk.h>

/* The filters that suit one game's lists, with its notice. It emits “changed”. */
#define MUSTER_TYPE_LIST_FILTERS (muster_list_filters_get_type ())
G_DECLARE_FINAL_TYPE (MusterListFilters, muster_list_filters, MUSTER, LIST_FILTERS, GtkBox)

/* These do not emit “changed”. */
void muster_list_filters_set_game (MusterListFilters *self, const MusterGame *game);
void muster_list_filters_clear (MusterListFilters *self);

/* Returns a query without words, which is good until the next change. */
MusterListQuery muster_list_filters_get_query (MusterListFilters *self);
