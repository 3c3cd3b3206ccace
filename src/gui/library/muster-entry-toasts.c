#include "gui/library/muster-entry-toasts.h"

#include "gui/widgets/muster-dialogs.h"

#include <glib/gi18n.h>

#define ENTRY_KEY "muster-entry"
#define DELETIONS_KEY "muster-deletions"
#define OVERTAKEN_KEY "muster-is-overtaken"

/* The toasts that offer to undo a deletion, the latest first. */
static GQueue *
get_deletions (MusterWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), DELETIONS_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (window), DELETIONS_KEY, g_queue_new (),
                            (GDestroyNotify) g_queue_free);

  return g_object_get_data (G_OBJECT (window), DELETIONS_KEY);
}

/* After an edit, Ctrl+Z means that edit. */
static void
overtake_deletions (MusterWindow *window)
{
  for (const GList *toast = get_deletions (window)->head; toast != NULL; toast = toast->next)
    g_object_set_data (toast->data, OVERTAKEN_KEY, GINT_TO_POINTER (TRUE));
}

static void
bring_back (MusterWindow *window, GObject *toast)
{
  MusterLibrary *library = muster_window_get_library (window);
  gpointer entry = g_object_get_data (toast, ENTRY_KEY);

  if (MUSTER_IS_BATTLE_ITEM (entry))
    muster_battle_library_restore (muster_library_get_battles (library), entry);
  else if (muster_library_restore (library, entry))
    muster_window_show_entry (window, entry);
}

static void
on_dismissed (MusterWindow *window, GObject *toast)
{
  MusterLibrary *library = muster_window_get_library (window);
  gpointer entry = g_object_get_data (toast, ENTRY_KEY);
  g_autoptr (GError) error = NULL;

  g_queue_remove (get_deletions (window), toast);
  if (MUSTER_IS_ENTRY (entry) && !muster_library_purge (library, entry, &error))
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Delete the Army"), error->message);
  if (MUSTER_IS_BATTLE_ITEM (entry) &&
      !muster_battle_library_purge (muster_library_get_battles (library), entry, &error))
    muster_dialog_tell (GTK_WIDGET (window), _ ("Could Not Delete the Battle"), error->message);
}

/* @entry is a MusterEntry or a MusterBattleItem. */
static void
lead_to_entry (AdwToast *toast, MusterWindow *window, gpointer entry)
{
  g_object_set_data_full (G_OBJECT (toast), ENTRY_KEY, g_object_ref (entry), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (bring_back), window,
                           G_CONNECT_SWAPPED);
}

static void
add_undo_toast (MusterWindow *window, gpointer entry, const char *message)
{
  MusterLibrary *library = muster_window_get_library (window);
  AdwToast *toast = muster_toast_with_undo (GTK_WIDGET (window), message);

  lead_to_entry (toast, window, entry);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), window,
                           G_CONNECT_SWAPPED);

  g_queue_push_head (get_deletions (window), toast);
  g_signal_handlers_disconnect_by_func (library, overtake_deletions, window);
  g_signal_connect_object (library, "entry-changed", G_CALLBACK (overtake_deletions), window,
                           G_CONNECT_SWAPPED);
}

static char *
describe_deletion (MusterEntry *entry)
{
  const MusterArmyData *data = muster_entry_get_data (entry);
  const char *name = muster_entry_get_name (entry);

  if (muster_entry_is_outside (entry))
    return g_strdup_printf (_ ("Closed “%s”"), name);
  if (data != NULL && muster_army_data_is_locked (data))
    return g_strdup_printf (_ ("Deleted the submitted copy of “%s”"), name);
  /* Translators: the name of an army, a deck, a battle, a list or an event, of any gender. */
  return g_strdup_printf (_ ("Deleted “%s”"), name);
}

void
muster_entry_toasts_offer (MusterWindow *window, MusterEntry *entry, const char *message)
{
  AdwToast *toast = muster_toast (GTK_WIDGET (window), message);

  adw_toast_set_button_label (toast, _ ("_Show"));
  lead_to_entry (toast, window, entry);
}

void
muster_entry_toasts_delete (MusterWindow *window, MusterEntry *entry)
{
  g_autofree char *message = describe_deletion (entry);

  add_undo_toast (window, entry, message);
  muster_library_remove (muster_window_get_library (window), entry);
}

void
muster_entry_toasts_delete_battle (MusterWindow *window, MusterBattleItem *item)
{
  g_autofree char *message = g_strdup_printf (
      muster_battle_item_is_outside (item) ? _ ("Closed “%s”") : _ ("Deleted “%s”"),
      muster_battle_item_get_title (item));

  add_undo_toast (window, item, message);
  muster_battle_library_remove (muster_library_get_battles (muster_window_get_library (window)),
                                item);
}

gboolean
muster_entry_toasts_undo (MusterWindow *window)
{
  AdwToast *toast = g_queue_peek_head (get_deletions (window));

  if (toast == NULL || g_object_get_data (G_OBJECT (toast), OVERTAKEN_KEY) != NULL)
    return FALSE;

  g_queue_pop_head (get_deletions (window));
  bring_back (window, G_OBJECT (toast));
  adw_toast_dismiss (toast);

  return TRUE;
}

void
muster_entry_toasts_dismiss (MusterWindow *window)
{
  while (!g_queue_is_empty (get_deletions (window)))
    adw_toast_dismiss (g_queue_pop_head (get_deletions (window)));
}
