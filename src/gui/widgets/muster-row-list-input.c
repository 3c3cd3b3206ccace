/* What keys and clicks do in a MusterRowList. */

#include "gui/widgets/muster-row-list-private.h"

static void
choose (MusterRowList *self, guint position)
{
  muster_row_list_focus_row (self, position);
  gtk_single_selection_set_selected (self->selection, position);
}

static void
activate (MusterRowList *self, guint position)
{
  g_signal_emit_by_name (self, "activated", position);
}

static gboolean
move_to (MusterRowList *self, gint64 wanted, GdkModifierType state)
{
  guint position = (guint) CLAMP (wanted, 0, (gint64) muster_row_list_count (self) - 1);

  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
  if (state & GDK_CONTROL_MASK)
    muster_row_list_focus_row (self, position);
  else
    choose (self, position);

  return TRUE;
}

static gboolean
ask_for_menu (MusterRowList *self, guint position)
{
  double offset = gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]);
  double bottom = (position + 1.0) * self->row_height - offset;

  choose (self, position);
  g_signal_emit_by_name (self, "menu-wanted", 0.0,
                         CLAMP (bottom, 0, gtk_widget_get_height (GTK_WIDGET (self))));

  return TRUE;
}

static gboolean
on_key_pressed (MusterRowList *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  guint focus = muster_row_list_get_focus (self);
  gint64 page = MAX (gtk_widget_get_height (GTK_WIDGET (self)) / MAX (self->row_height, 1) - 1, 1);

  if (focus >= muster_row_list_count (self) || (state & GDK_ALT_MASK))
    return FALSE;

  switch (key)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return move_to (self, (gint64) focus - 1, state);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return move_to (self, (gint64) focus + 1, state);
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return move_to (self, focus - page, state);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return move_to (self, focus + page, state);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return move_to (self, 0, state);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return move_to (self, G_MAXUINT, state);
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
      choose (self, focus);
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_KP_Enter:
      choose (self, focus);
      activate (self, focus);
      return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_F2:
      /* The list's owner acts on the selection, which must be the row that was meant. */
      choose (self, focus);
      return FALSE;
    case GDK_KEY_Menu:
      return ask_for_menu (self, focus);
    case GDK_KEY_F10:
      return (state & GDK_SHIFT_MASK) && ask_for_menu (self, focus);
    default:
      return FALSE;
    }
}

/* Not at the press, which may be the start of a finger's scrolling. */
static void
on_released (MusterRowList *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  guint button = gtk_gesture_single_get_current_button (click);
  double depth = y + gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]);
  guint position;

  if (depth < 0 || depth >= (double) muster_row_list_count (self) * self->row_height)
    return;

  position = (guint) (depth / self->row_height);
  choose (self, position);
  if (button == GDK_BUTTON_SECONDARY)
    g_signal_emit_by_name (self, "menu-wanted", x, y);
  else if (button == GDK_BUTTON_PRIMARY && (n_presses == 2 || self->activates_by_one_click))
    activate (self, position);
}

void
muster_row_list_add_input (MusterRowList *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  /* Ahead of the owner's shortcuts. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}

void
muster_row_list_activate_by_one_click (MusterRowList *self, gboolean one_click)
{
  self->activates_by_one_click = one_click;
}
