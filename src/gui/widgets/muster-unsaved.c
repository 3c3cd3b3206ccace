#include "gui/widgets/muster-unsaved.h"

#define SAVE_KEY "muster-save-func"

void
muster_unsaved_guard (gpointer window, MusterSaveFunc save)
{
  g_object_set_data (window, SAVE_KEY, save);
}

GtkWindow *
muster_unsaved_find (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    {
      MusterSaveFunc save = g_object_get_data (item->data, SAVE_KEY);

      if (save != NULL && gtk_widget_get_visible (item->data) && !save (item->data))
        return item->data;
    }

  return NULL;
}
