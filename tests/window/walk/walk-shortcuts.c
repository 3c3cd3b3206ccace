#include "walk.h"

static gboolean
press_shortcut (const Deed *deed, G_GNUC_UNUSED GRand *rand)
{
  return gtk_shortcut_action_activate (gtk_shortcut_get_action (deed->shortcut),
                                       GTK_SHORTCUT_ACTION_EXCLUSIVE, deed->widget,
                                       gtk_shortcut_get_arguments (deed->shortcut));
}

/* The shortcuts that only emit a signal are GTK's own, and so are all of a text's. */
static void
add_shortcuts (GArray *deeds, GtkWidget *widget, GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
      g_autofree char *trigger = NULL;
      const char *name = GTK_IS_NAMED_ACTION (action)
                             ? gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))
                             : NULL;

      if (name != NULL ? walk_is_ended_by (widget, name) || g_str_has_prefix (name, "list")
                       : !GTK_IS_CALLBACK_ACTION (action) || !walk_is_own (widget))
        continue;

      /* A newer libadwaita gives every window this key, for a developer's preview. */
      trigger = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
      if (name == NULL && g_str_equal (trigger, "<Shift><Control>m"))
        continue;

      walk_add_deed (
          deeds, "press", name != NULL ? name : trigger,
          (Deed){ .widget = widget, .shortcut = g_object_ref (shortcut), .run = press_shortcut });
    }
}

/* Such a controller only repeats the shortcuts of other widgets. */
static gboolean
is_manager (GtkEventController *controller)
{
  const char *name = gtk_event_controller_get_name (controller);

  return name != NULL && strstr (name, "manager") != NULL;
}

void
walk_add_shortcuts (GArray *deeds, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  for (GtkWidget *widget = focus != NULL && gtk_widget_get_mapped (focus) ? focus
                                                                          : GTK_WIDGET (window);
       widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = NULL;

      if (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_LABEL (widget))
        continue;

      controllers = gtk_widget_observe_controllers (widget);
      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
              !is_manager (GTK_EVENT_CONTROLLER (controller)))
            add_shortcuts (deeds, widget, G_LIST_MODEL (controller));
        }
    }
}
