#pragma once

#include "gui/widgets/muster-row-list.h"

G_BEGIN_DECLS

struct _MusterRowList
{
  GtkWidget parent_instance;

  GtkSingleSelection *selection;
  MusterRowNewFunc new_content;
  MusterRowShowFunc show_item;
  gpointer data;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  int row_height;
  guint wanted; /* a position that the next layout brings into view */
  gboolean activates_by_one_click;
};

guint muster_row_list_count (MusterRowList *self);

/* The position of the row with the focus, or GTK_INVALID_LIST_POSITION. */
guint muster_row_list_get_focus (MusterRowList *self);
gboolean muster_row_list_focus_row (MusterRowList *self, guint position);

void muster_row_list_add_input (MusterRowList *self);

G_END_DECLS
