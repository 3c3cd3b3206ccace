#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A scrolling list of rows of one height, which has widgets only for the rows in view and keeps
 * them when the model changes. GtkListView makes some 200 anew, which takes several frames.
 *
 * It is one stop for Tab, and while it has the focus that follows the selection. With Ctrl, the
 * arrows move the focus alone, and Space then selects.
 *
 * ::activated (guint position)
 * ::menu-wanted (double x, double y): for the selected row, at that point of the list */
#define MUSTER_TYPE_ROW_LIST (muster_row_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterRowList, muster_row_list, MUSTER, ROW_LIST, GtkWidget)

typedef GtkWidget *(*MusterRowNewFunc) (gpointer data);
typedef void (*MusterRowShowFunc) (GtkWidget *content, gpointer item);

/* To be called once. @data is for @new_content. */
void muster_row_list_bind (MusterRowList *self,
                           GtkSingleSelection *selection,
                           MusterRowNewFunc new_content,
                           MusterRowShowFunc show_item,
                           gpointer data);

void muster_row_list_activate_by_one_click (MusterRowList *self, gboolean one_click);

/* Does nothing for GTK_INVALID_LIST_POSITION. */
void muster_row_list_scroll_to (MusterRowList *self, guint position);

G_END_DECLS
