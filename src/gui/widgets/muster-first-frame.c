#include "gui/widgets/muster-first-frame.h"

typedef struct
{
  GWeakRef widget; /* a part that outlived its window would call back into what has gone */
  GSourceOnceFunc callback;
} Deferred;

static void
run_deferred (gpointer data)
{
  g_autofree Deferred *deferred = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&deferred->widget);

  g_weak_ref_clear (&deferred->widget);
  if (widget != NULL && gtk_widget_get_realized (widget))
    deferred->callback (widget);
}

/* The tick comes before the painting, and the idle after it. */
static gboolean
on_first_tick (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer callback)
{
  Deferred *deferred = g_new (Deferred, 1);

  g_weak_ref_init (&deferred->widget, widget);
  deferred->callback = callback;
  g_idle_add_once (run_deferred, deferred);

  return G_SOURCE_REMOVE;
}

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
muster_menu_button_defer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
}

void
muster_widget_after_first_frame (gpointer widget, GSourceOnceFunc callback)
{
  gtk_widget_add_tick_callback (widget, on_first_tick, callback, NULL);
}
