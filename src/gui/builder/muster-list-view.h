#pragma once

#include "core/muster-verdict.h"

#include <adwaita.h>

/* An army's list as tables to buy from. As a “preview” it is only to read. It emits
 * “core-toggled” when the core may have unfolded, and so made its rows. */
#define MUSTER_TYPE_LIST_VIEW (muster_list_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterListView, muster_list_view, MUSTER, LIST_VIEW, GtkBox)

void muster_list_view_show (MusterListView *self, MusterVerdict *verdict);

/* The row of a slot, or NULL if it has none. */
GtkWidget *muster_list_view_get_row (MusterListView *self, guint slot);

/* The slot whose row is or holds @widget, or NULL. */
const MusterSlot *muster_list_view_find_slot (MusterListView *self, GtkWidget *widget);

/* Puts the focus on the first bonus row, or else on the first control. */
void muster_list_view_focus_bonus (MusterListView *self);
