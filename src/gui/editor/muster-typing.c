#include "gui/editor/muster-typing.h"

#include "gui/widgets/muster-dialogs.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define KEEP_KEY "muster-keep"

static gboolean
keep_typed (GtkWidget *widget)
{
  MusterKeepFunc keep = g_object_get_data (G_OBJECT (widget), KEEP_KEY);

  return keep == NULL || keep (widget);
}

static gboolean
keep_if_left (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (root != NULL && focus != widget && (focus == NULL || !gtk_widget_is_ancestor (focus, widget)))
    keep_typed (widget);

  return G_SOURCE_REMOVE;
}

/* The focus has not arrived yet, and keeping may rebuild the widget that it is going to. */
static void
on_leave (GtkWidget *widget)
{
  g_idle_add_full (G_PRIORITY_HIGH, keep_if_left, g_object_ref (widget), g_object_unref);
}

/* An entry would take the keys even with nothing to undo. */
static gboolean
travel (GtkWidget *window, G_GNUC_UNUSED GVariant *arguments, gpointer action)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (GTK_IS_TEXT_VIEW (focus) ||
      (GTK_IS_TEXT (focus) && gtk_editable_get_enable_undo (GTK_EDITABLE (focus)) &&
       gtk_text_get_text_length (GTK_TEXT (focus)) > 0))
    return GDK_EVENT_PROPAGATE;

  return gtk_widget_activate_action (window, action, NULL);
}

static void
add_travel (GtkEventController *shortcuts, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (travel, (gpointer) action, NULL)));
}

void
muster_typing_bind_history (gpointer window)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  add_travel (shortcuts, "<Control>z", "editor.undo");
  add_travel (shortcuts, "<Shift><Control>z", "editor.redo");
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, shortcuts);
}

void
muster_typing_watch (gpointer widget, MusterKeepFunc keep)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data (widget, KEEP_KEY, keep);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), widget);
  gtk_widget_add_controller (widget, focus);
}

gboolean
muster_typing_finish (gpointer window)
{
  GtkWidget *widget = gtk_window_get_focus (window);

  while (widget != NULL && g_object_get_data (G_OBJECT (widget), KEEP_KEY) == NULL)
    widget = gtk_widget_get_parent (widget);

  return widget == NULL || keep_typed (widget);
}

void
muster_typing_show_fault (gpointer field, GtkLabel *label, const GError *error)
{
  const char *message = error != NULL ? error->message : "";

  gtk_label_set_text (label, message);
  gtk_widget_set_visible (GTK_WIDGET (label), error != NULL);
  muster_widget_set_class (field, "error", error != NULL);
  gtk_accessible_update_property (field, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, message, -1);
  gtk_accessible_update_state (
      field, GTK_ACCESSIBLE_STATE_INVALID,
      error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

gboolean
muster_typing_may_close (GtkWindow *window, gboolean *was_held_open)
{
  if (muster_typing_finish (window) || *was_held_open)
    return TRUE;

  *was_held_open = TRUE;
  muster_toast (GTK_WIDGET (window), _ ("Correct what you typed, or close again to leave it out"));

  return FALSE;
}
