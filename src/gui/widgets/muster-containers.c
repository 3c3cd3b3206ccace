#include "gui/widgets/muster-containers.h"

void
muster_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
muster_list_box_clear (GtkListBox *box)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (box, 0)) != NULL;)
    gtk_list_box_remove (box, GTK_WIDGET (row));
}
