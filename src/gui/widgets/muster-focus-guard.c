/* GTK 4.8 holds a widget that is hidden with the focus in it until the next frame. If the focus is
 * hidden or removed once more before then, it overwrites that reference, and the widget leaks. It
 * happens whenever a menu's item hides the menu's button. A leaked popover also outlives its
 * surface, which the tooltip timer then asks for. */

#include "gui/widgets/muster-focus-guard.h"

static gboolean
on_hidden (G_GNUC_UNUSED GSignalInvocationHint *hint,
           G_GNUC_UNUSED guint n_values,
           const GValue *values,
           G_GNUC_UNUSED gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkRoot *root = GTK_IS_ROOT (widget) ? NULL : gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)))
    gtk_root_set_focus (root, NULL);

  return TRUE;
}

void
muster_focus_guard_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("hide", GTK_TYPE_WIDGET), 0, on_hidden, NULL, NULL);
}
