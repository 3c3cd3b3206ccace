#include "gui/widgets/muster-widget-hooks.h"

static gboolean
on_emission (G_GNUC_UNUSED GSignalInvocationHint *hint,
             G_GNUC_UNUSED guint n_values,
             const GValue *values,
             gpointer func)
{
  ((MusterWidgetFunc) func) (g_value_get_object (&values[0]));
  return TRUE;
}

void
muster_widget_hooks_add (const char *signal, MusterWidgetFunc func)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup (signal, GTK_TYPE_WIDGET), 0, on_emission, func,
                              NULL);
}
