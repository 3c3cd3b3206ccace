/* Tab would visit every row, which makes a trap of a library of 1,000 armies. GTK 4.12 has the
 * “tab-behavior” property for this. */

#include "gui/widgets/muster-list-keys.h"

static gboolean
on_tab (GtkWidget *list, GVariant *argument, G_GNUC_UNUSED gpointer data)
{
  GtkDirectionType direction = g_variant_get_int32 (argument);
  GtkRoot *root = gtk_widget_get_root (list);
  GtkWidget *row = gtk_widget_get_focus_child (list);

  gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);
  if (row != NULL && gtk_widget_child_focus (row, direction))
    return TRUE;

  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (root, "move-focus", direction);
  gtk_widget_set_can_focus (list, TRUE);

  /* It was the window's only stop. */
  if (gtk_root_get_focus (root) == NULL && row != NULL)
    gtk_widget_grab_focus (row);

  return TRUE;
}

void
muster_list_keys_install (void)
{
  g_autoptr (GTypeClass) type_class = g_type_class_ref (GTK_TYPE_LIST_VIEW);
  GtkWidgetClass *list_class = GTK_WIDGET_CLASS (type_class);

  gtk_widget_class_add_binding (list_class, GDK_KEY_Tab, 0, on_tab, "i", GTK_DIR_TAB_FORWARD);
  gtk_widget_class_add_binding (list_class, GDK_KEY_Tab, GDK_SHIFT_MASK, on_tab, "i",
                                GTK_DIR_TAB_BACKWARD);
}

static void
add_shortcut (GtkEventController *keys, GdkModifierType modifiers, GtkDirectionType direction)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_Tab, modifiers),
                                       gtk_callback_action_new (on_tab, NULL, NULL), "i",
                                       direction));
}

void
muster_list_keys_add (gpointer list)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  add_shortcut (keys, 0, GTK_DIR_TAB_FORWARD);
  add_shortcut (keys, GDK_SHIFT_MASK, GTK_DIR_TAB_BACKWARD);
  gtk_widget_add_controller (GTK_WIDGET (list), keys);
}
