#include "gui/widgets/muster-tooltip.h"

#include "gui/widgets/muster-spoken-names.h"

#define TOOLTIP_KEY "muster-tooltip"

static gboolean
on_query_tooltip (GObject *widget,
                  G_GNUC_UNUSED int x,
                  G_GNUC_UNUSED int y,
                  G_GNUC_UNUSED gboolean keyboard,
                  GtkTooltip *tooltip)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (widget)));

  /* It would lie over an open menu. */
  if (focus != NULL && gtk_widget_get_mapped (focus) &&
      GTK_IS_POPOVER (gtk_widget_get_native (focus)) &&
      gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (widget)))
    return FALSE;

  gtk_tooltip_set_text (tooltip, g_object_get_data (widget, TOOLTIP_KEY));

  return TRUE;
}

void
muster_widget_explain (gpointer widget, const char *text)
{
  muster_widget_update_tooltip (widget, text);
  muster_spoken_names_set (widget, text);
}

void
muster_widget_update_tooltip (gpointer widget, const char *text)
{
  if (g_object_get_data (widget, TOOLTIP_KEY) == NULL)
    {
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
    }

  g_object_set_data_full (widget, TOOLTIP_KEY, g_strdup (text), g_free);
}
