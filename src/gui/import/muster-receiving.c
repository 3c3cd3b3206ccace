#include "gui/import/muster-receiving.h"

#include "core/muster-text.h"
#include "gui/import/muster-adding.h"
#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

static MusterEntry *
find_same (MusterLibrary *library, const MusterArmyData *army)
{
  GListModel *entries = muster_library_get_entries (library);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (entries, i);
      const MusterArmyData *data = muster_entry_get_data (entry);

      if (data != NULL && muster_army_data_equal (data, army))
        return entry;
    }

  return NULL;
}

static void
tell_added (GtkWidget *widget, guint n_added)
{
  g_autofree char *message = g_strdup_printf (
      ngettext ("Added %u army to your library", "Added %u armies to your library", n_added),
      n_added);

  muster_toast (widget, n_added > 0 ? message : _ ("Already in your library"));
}

static void
add_armies (GtkWindow *window, const MusterDelivery *delivery)
{
  MusterWindow *main_window = muster_window_find_under (window);
  MusterLibrary *library = muster_window_get_library (main_window);
  g_autoptr (GString) lacks = g_string_new (NULL);
  MusterEntry *first = NULL;
  guint n_added = 0;

  for (guint i = 0; i < delivery->arrivals->len; i++)
    {
      const MusterArrival *arrival = muster_delivery_get_arrival (delivery, i);
      MusterEntry *entry = arrival->army != NULL ? find_same (library, arrival->army) : NULL;

      if (arrival->army != NULL && entry == NULL)
        {
          entry = muster_library_add (library, arrival->army);
          n_added++;
        }
      if (arrival->lack != NULL && strstr (lacks->str, arrival->lack) == NULL)
        muster_text_join (lacks, "\n\n", arrival->lack);
      first = first != NULL ? first : entry;
    }

  if (first != NULL && delivery->rest == NULL && lacks->len == 0)
    {
      muster_adding_show_army (window, first);
      window = GTK_WINDOW (main_window);
    }
  else if (first != NULL)
    muster_window_show_entry (main_window, first);

  if (first != NULL)
    tell_added (GTK_WIDGET (window), n_added);
  if (lacks->len > 0)
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Open the Army"), lacks->str);
  if (delivery->warning != NULL)
    muster_dialog_tell (GTK_WIDGET (window), _ ("Check This Army"), delivery->warning);
}

void
muster_receiving_take (GtkWindow *window, const MusterDelivery *delivery)
{
  MusterArmyData *only =
      delivery->arrivals->len == 1 && delivery->rest == NULL && delivery->warning == NULL
          ? muster_delivery_get_arrival (delivery, 0)->army
          : NULL;

  /* A scenario is played, and does not join the armies. */
  if (only != NULL && only->list->game->has_scenarios)
    muster_adding_start_army (window, only->list);
  else
    add_armies (window, delivery);
}
