#include "gui/widgets/muster-focus.h"

#include "gui/widgets/muster-widget-hooks.h"

#define KEEPER_KEY "muster-focus-keeper"

typedef struct
{
  GtkWindow *window;
  GtkWidget *last_focus; /* weak */
  GtkWidget *held;
  guint idle;
} Keeper;

static gboolean
enter (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_child_focus (widget, direction);
}

void
muster_focus_move_near (GtkWidget *lost)
{
  for (GtkWidget *widget = lost; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      for (GtkWidget *next = widget; (next = gtk_widget_get_next_sibling (next)) != NULL;)
        if (enter (next, GTK_DIR_TAB_FORWARD))
          return;
      for (GtkWidget *before = widget; (before = gtk_widget_get_prev_sibling (before)) != NULL;)
        if (enter (before, GTK_DIR_TAB_BACKWARD))
          return;
    }
}

GtkWidget *
muster_focus_find_child (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *child = root != NULL ? gtk_root_get_focus (root) : NULL;

  while (child != NULL && gtk_widget_get_parent (child) != widget)
    child = gtk_widget_get_parent (child);

  return child;
}

/* A focus that was merely put down stays so. So does one that the pointer had given. */
static void
recover (gpointer data)
{
  Keeper *keeper = data;
  GtkWidget *lost = keeper->last_focus;

  keeper->idle = 0;
  if (lost == NULL || gtk_window_get_focus (keeper->window) != NULL ||
      gtk_widget_get_root (lost) != GTK_ROOT (keeper->window) ||
      !gtk_window_get_focus_visible (keeper->window))
    return;

  if (!gtk_widget_is_sensitive (lost) || !gtk_widget_get_mapped (lost))
    muster_focus_move_near (lost);
}

static gboolean
do_nothing (G_GNUC_UNUSED gpointer data)
{
  return G_SOURCE_REMOVE;
}

/* A label with a link looks at the former focus after taking it, when a removed one would be gone.
 */
static void
hold (Keeper *keeper, GtkWidget *focus)
{
  if (keeper->held != NULL && focus != NULL && gtk_widget_get_root (keeper->held) == NULL)
    g_idle_add_full (G_PRIORITY_HIGH, do_nothing, g_steal_pointer (&keeper->held), g_object_unref);
  g_set_object (&keeper->held, focus);
}

static void
let_go (Keeper *keeper)
{
  g_clear_object (&keeper->held);
}

static void
on_focus_moved (Keeper *keeper)
{
  GtkWidget *focus = gtk_window_get_focus (keeper->window);

  if (gtk_widget_get_realized (GTK_WIDGET (keeper->window)))
    hold (keeper, focus);
  if (focus != NULL)
    g_set_weak_pointer (&keeper->last_focus, focus);
  else if (keeper->idle == 0)
    keeper->idle = g_idle_add_once (recover, keeper);
}

static void
keeper_free (gpointer data)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->idle, g_source_remove);
  g_clear_weak_pointer (&keeper->last_focus);
  g_free (keeper);
}

static void
keep_focus (GtkWindow *window)
{
  Keeper *keeper = g_new0 (Keeper, 1);

  keeper->window = window;
  g_object_set_data_full (G_OBJECT (window), KEEPER_KEY, keeper, keeper_free);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keeper);
  g_signal_connect_data (window, "unrealize", G_CALLBACK (let_go), keeper, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_set_weak_pointer (&keeper->last_focus, gtk_window_get_focus (window));
  hold (keeper, gtk_window_get_focus (window));
}

static void
on_realized (GtkWidget *widget)
{
  if (GTK_IS_WINDOW (widget) && g_object_get_data (G_OBJECT (widget), KEEPER_KEY) == NULL)
    keep_focus (GTK_WINDOW (widget));
}

void
muster_focus_install (void)
{
  muster_widget_hooks_add ("realize", on_realized);
}

/* GTK keeps its way of tabbing through children private, but a box has it. */
void
muster_widget_class_set_first_focus (GtkWidgetClass *widget_class,
                                     gboolean (*grab_focus) (GtkWidget *widget))
{
  g_autoptr (GTypeClass) box_class = g_type_class_ref (GTK_TYPE_BOX);

  widget_class->grab_focus = grab_focus;
  widget_class->focus = GTK_WIDGET_CLASS (box_class)->focus;
}
