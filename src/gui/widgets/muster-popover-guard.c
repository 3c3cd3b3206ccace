/* What GTK 4.8 leaves undone when a popover loses its surface. */

#include "gui/widgets/muster-popover-guard.h"

#define TOOLTIP_TIMER "[gtk] tooltip_popup_timeout"

/* It would ask for the surface. The timer is GTK's to remove, at the pointer's next move. */
static void
stop_tooltip_timer (GdkDisplay *display)
{
  GSource *timer = g_main_context_find_source_by_user_data (NULL, display);

  if (timer != NULL && g_strcmp0 (g_source_get_name (timer), TOOLTIP_TIMER) == 0)
    g_source_set_ready_time (timer, -1);
}

static gboolean
on_unrealized (G_GNUC_UNUSED GSignalInvocationHint *hint,
               G_GNUC_UNUSED guint n_values,
               const GValue *values,
               G_GNUC_UNUSED gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_POPOVER (widget))
    return TRUE;

  /* One that is still open would keep its grab, and never be freed. */
  if (gtk_popover_get_autohide (GTK_POPOVER (widget)))
    gtk_widget_hide (widget);
  stop_tooltip_timer (gtk_widget_get_display (widget));

  return TRUE;
}

void
muster_popover_guard_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, on_unrealized,
                              NULL, NULL);
}
