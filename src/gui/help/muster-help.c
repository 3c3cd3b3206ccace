#include "gui/help/muster-help.h"

#include "gui/help/muster-help-topics.h"
#include "gui/help/muster-help-window.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-transient.h"

static MusterHelpWindow *
find_help (GtkApplication *application)
{
  for (GList *item = gtk_application_get_windows (application); item; item = item->next)
    if (MUSTER_IS_HELP_WINDOW (item->data))
      return item->data;

  return NULL;
}

static void
open_help (GtkApplication *application, GtkWindow *asker)
{
  g_autofree char *address = muster_help_choose_topic (asker);
  MusterHelpWindow *help = find_help (application);

  if (help == NULL)
    {
      help = muster_help_window_new (application);
      if (asker != NULL)
        muster_window_fit_opener (GTK_WINDOW (help), asker);
    }
  if (asker != GTK_WINDOW (help))
    muster_help_window_show (help, address);
  gtk_window_present (GTK_WINDOW (help));
}

static void
on_menu (GtkApplication *application)
{
  open_help (application, gtk_application_get_active_window (application));
}

static gboolean
on_key (GtkWidget *window, G_GNUC_UNUSED GVariant *arguments, gpointer application)
{
  open_help (application, GTK_WINDOW (window));

  return GDK_EVENT_STOP;
}

/* An application's accelerators do not reach its dialogs. */
static void
on_windows_changed (GListModel *windows,
                    guint position,
                    G_GNUC_UNUSED guint n_removed,
                    guint n_added,
                    GtkApplication *application)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *keys = gtk_shortcut_controller_new ();

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F1, 0),
                            gtk_callback_action_new (on_key, application, NULL)));
      gtk_widget_add_controller (window, keys);
    }
}

/* Help alone does not keep Muster running. */
static void
on_window_removed (GtkApplication *application)
{
  GList *windows = gtk_application_get_windows (application);

  if (windows != NULL && windows->next == NULL && MUSTER_IS_HELP_WINDOW (windows->data))
    gtk_window_destroy (windows->data);
}

void
muster_help_install (GtkApplication *application)
{
  static const MusterAction actions[] = { { "help", G_CALLBACK (on_menu) }, { NULL } };

  muster_actions_add (G_ACTION_MAP (application), actions, application);
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (on_windows_changed), application, G_CONNECT_DEFAULT);
  g_signal_connect_after (application, "window-removed", G_CALLBACK (on_window_removed), NULL);
}
