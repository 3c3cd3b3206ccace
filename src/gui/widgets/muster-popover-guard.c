/* What GTK 4.8 leaves undone when a popover loses its surface. */

#include "gui/widgets/muster-popover-guard.h"

#include "gui/widgets/muster-widget-hooks.h"

#define TOOLTIP_TIMER "[gtk] tooltip_popup_timeout"

/* It would ask for the surface. The timer is GTK's to remove, at the pointer's next move. */
static void
stop_tooltip_timer (GdkDisplay *display)
{
  GSource *timer = g_main_context_find_source_by_user_data (NULL, display);

  if (timer != NULL && g_strcmp0 (g_source_get_name (timer), TOOLTIP_TIMER) == 0)
    g_source_set_ready_time (timer, -1);
}

static void
on_unrealized (GtkWidget *widget)
{
  if (!GTK_IS_POPOVER (widget))
    return;

  /* One that is still open would keep its grab, and never be freed. */
  if (gtk_popover_get_autohide (GTK_POPOVER (widget)))
    gtk_widget_hide (widget);
  stop_tooltip_timer (gtk_widget_get_display (widget));
}

void
muster_popover_guard_install (void)
{
  muster_widget_hooks_add ("unrealize", on_unrealized);
}
