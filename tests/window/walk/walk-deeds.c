/* What can be done to each kind of widget. A deed does what a click or a key would, without the X
 * server, which would take most of the time. */

#include "walk.h"

#include "gui/table/line/muster-tile-view.h"
#include "gui/widgets/muster-row-list.h"

#include <gdk/x11/gdkx.h>

static const char *const words[] = {
  "",
  "0",
  "1",
  "2",
  "3",
  "7",
  "60",
  "-1",
  "99999999999",
  "a",
  "HC",
  "FT",
  "rom",
  "5[1]0",
  "1066",
  "2026-03-14",
  "Player One",
  "Goths & <Huns> _%s",
  "Åke Σπάρτη 🎲",
  "2 HC * 5[1]0 +1 Lances 11",
};

static const guint keys[] = {
  GDK_KEY_Return, GDK_KEY_Escape, GDK_KEY_Up, GDK_KEY_Down,      GDK_KEY_Left,   GDK_KEY_Right,
  GDK_KEY_Tab,    GDK_KEY_2,      GDK_KEY_x,  GDK_KEY_BackSpace, GDK_KEY_Delete, GDK_KEY_End,
};

static gboolean
is_of_private_type (GtkWidget *widget, const char *name)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (name));
}

static gboolean
click_button (const Deed *deed, G_GNUC_UNUSED GRand *rand)
{
  if (gtk_widget_get_focus_on_click (deed->widget))
    gtk_widget_grab_focus (deed->widget);
  if (gtk_widget_get_mapped (deed->widget) && gtk_widget_is_sensitive (deed->widget))
    g_signal_emit_by_name (deed->widget, "clicked");

  return TRUE;
}

/* Moving the focus keeps what was being typed, which may take the widget away. */
static gboolean
reach (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);

  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget);
}

static gboolean
activate (const Deed *deed, G_GNUC_UNUSED GRand *rand)
{
  return reach (deed->widget) && gtk_widget_activate (deed->widget);
}

static gboolean
flip (const Deed *deed, G_GNUC_UNUSED GRand *rand)
{
  if (reach (deed->widget))
    gtk_switch_set_active (GTK_SWITCH (deed->widget),
                           !gtk_switch_get_active (GTK_SWITCH (deed->widget)));

  return TRUE;
}

static gboolean
choose_item (const Deed *deed, GRand *rand)
{
  if (reach (deed->widget))
    gtk_widget_activate_action (deed->widget, "listitem.select", "(bb)", FALSE, FALSE);
  if (walk_pick (rand, 3) > 0 && gtk_widget_get_mapped (deed->widget))
    gtk_widget_activate (deed->widget);

  return TRUE;
}

static gboolean
choose_row (const Deed *deed, GRand *rand)
{
  if (reach (deed->widget))
    gtk_widget_activate_action (deed->widget, "row.select", NULL);
  if (walk_pick (rand, 3) > 0 && gtk_widget_get_mapped (deed->widget))
    gtk_widget_activate_action (deed->widget, "row.open", NULL);

  return TRUE;
}

static gboolean
spin (const Deed *deed, GRand *rand)
{
  if (reach (deed->widget))
    gtk_spin_button_spin (GTK_SPIN_BUTTON (deed->widget),
                          g_rand_boolean (rand) ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD,
                          1);

  return TRUE;
}

static gboolean
type_word (const Deed *deed, GRand *rand)
{
  GtkWidget *search = gtk_widget_get_ancestor (deed->widget, GTK_TYPE_SEARCH_ENTRY);

  if (search != NULL)
    gtk_search_entry_set_search_delay (GTK_SEARCH_ENTRY (search), 0);
  if (reach (deed->widget))
    gtk_editable_set_text (GTK_EDITABLE (deed->widget),
                           search != NULL && g_rand_boolean (rand)
                               ? ""
                               : words[walk_pick (rand, G_N_ELEMENTS (words))]);
  if (g_rand_boolean (rand) && gtk_widget_get_mapped (deed->widget))
    g_signal_emit_by_name (deed->widget, "activate");

  return TRUE;
}

static gboolean
write_text (const Deed *deed, GRand *rand)
{
  g_autoptr (GtkTextBuffer) buffer =
      g_object_ref (gtk_text_view_get_buffer (GTK_TEXT_VIEW (deed->widget)));
  g_autofree char *text = walk_pick_text (rand);
  GtkTextIter place;

  if (!reach (deed->widget))
    return FALSE;

  gtk_text_buffer_get_iter_at_offset (
      buffer, &place, (int) walk_pick (rand, (guint) gtk_text_buffer_get_char_count (buffer) + 1));
  gtk_text_buffer_place_cursor (buffer, &place);
  if (g_rand_boolean (rand))
    gtk_text_buffer_insert_at_cursor (buffer, words[walk_pick (rand, G_N_ELEMENTS (words))], -1);
  else
    gtk_text_buffer_set_text (buffer, text, -1);

  return TRUE;
}

static gboolean
tap_tile (const Deed *deed, GRand *rand)
{
  MusterTileView *tile = MUSTER_TILE_VIEW (deed->widget);
  MusterTilePart part = muster_tile_view_get_part_at (
      tile, g_rand_double (rand) * gtk_widget_get_height (deed->widget));

  if (!reach (deed->widget) || part == MUSTER_TILE_PART_NONE)
    return FALSE;

  muster_tile_view_tap (tile, part);
  return TRUE;
}

static gboolean
scroll (const Deed *deed, GRand *rand)
{
  GtkAdjustment *adjustment =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (deed->widget));
  double part = g_rand_double (rand);

  gtk_adjustment_set_value (adjustment, part * gtk_adjustment_get_upper (adjustment));

  return gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);
}

static gboolean
offer_key (GtkWidget *widget, guint key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean is_taken = FALSE;

  for (guint i = 0; !is_taken && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, 0, &is_taken);
    }

  return is_taken;
}

/* For Muster's own cells and tables, which read keys themselves. */
static gboolean
press_key (const Deed *deed, GRand *rand)
{
  guint key = keys[walk_pick (rand, G_N_ELEMENTS (keys))];

  if (!reach (deed->widget))
    return FALSE;

  for (GtkWidget *widget = deed->widget; !GTK_IS_NATIVE (widget);
       widget = gtk_widget_get_parent (widget))
    if (walk_is_own (widget) && offer_key (widget, key))
      break;

  return TRUE;
}

static gboolean
press_tab (const Deed *deed, GRand *rand)
{
  g_signal_emit_by_name (deed->widget, "move-focus",
                         g_rand_boolean (rand) ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);

  return TRUE;
}

/* As a window manager would. */
static gboolean
resize (const Deed *deed, GRand *rand)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (deed->widget));
  int frame = gdk_surface_get_width (surface) - gtk_widget_get_width (deed->widget);
  int wanted = walk_pick (rand, 3) > 0 ? 1100 : 0;
  int least;

  gtk_widget_measure (deed->widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  XResizeWindow (GDK_SURFACE_XDISPLAY (surface), gdk_x11_surface_get_xid (surface),
                 (guint) (MAX (least, wanted) + frame), (guint) gdk_surface_get_height (surface));

  return TRUE;
}

static gboolean
dismiss (const Deed *deed, G_GNUC_UNUSED GRand *rand)
{
  if (GTK_IS_POPOVER (deed->widget))
    gtk_popover_popdown (GTK_POPOVER (deed->widget));
  else
    gtk_window_close (GTK_WINDOW (deed->widget));

  return TRUE;
}

static void
clear_deed (gpointer data)
{
  g_object_unref (((Deed *) data)->widget);
  g_clear_object (&((Deed *) data)->shortcut);
}

void
walk_add_deed (GArray *deeds, const char *verb, const char *detail, Deed deed)
{
  GtkWidget *owner = deed.widget;
  g_autofree char *kind = NULL;

  while (!walk_is_own (owner) && gtk_widget_get_parent (owner) != NULL)
    {
      if (detail == NULL && !GTK_IS_TOGGLE_BUTTON (owner))
        detail = gtk_buildable_get_buildable_id (GTK_BUILDABLE (owner));
      if (detail != NULL && g_str_has_prefix (detail, "___"))
        detail = NULL;
      owner = gtk_widget_get_parent (owner);
    }

  kind = g_strjoin (" ", verb, G_OBJECT_TYPE_NAME (owner), detail, NULL);
  deed.kind = g_intern_string (kind);
  g_object_ref (deed.widget);
  g_array_append_val (deeds, deed);
}

gboolean
walk_is_ended_by (GtkWidget *widget, const char *action)
{
  return g_strcmp0 (action, "app.quit") == 0 || (g_strcmp0 (action, "window.close") == 0 &&
                                                 MUSTER_IS_WINDOW (gtk_widget_get_root (widget)));
}

static void
add_button (GArray *deeds, GtkWidget *button)
{
  const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));
  GtkWidget *parent = gtk_widget_get_parent (button);
  gboolean is_answer =
      ADW_IS_MESSAGE_DIALOG (gtk_widget_get_root (button)) && GTK_IS_BUTTON (button);

  if (!walk_is_ended_by (button, action) && !GTK_IS_LINK_BUTTON (button) &&
      !GTK_IS_WINDOW_CONTROLS (parent) && !GTK_IS_SPIN_BUTTON (parent))
    walk_add_deed (deeds, "click",
                   is_answer && gtk_widget_get_prev_sibling (button) == NULL ? "first" : action,
                   (Deed){ .widget = button, .run = click_button });
}

static void
add_widget (GArray *deeds, GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) || is_of_private_type (widget, "GtkModelButton"))
    add_button (deeds, widget);
  else if (GTK_IS_CHECK_BUTTON (widget) || GTK_IS_FLOW_BOX_CHILD (widget) ||
           GTK_IS_EXPANDER (widget))
    walk_add_deed (deeds, "toggle", NULL, (Deed){ .widget = widget, .run = activate });
  else if (GTK_IS_LIST_BOX_ROW (widget) &&
           gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)))
    walk_add_deed (deeds, "open", NULL, (Deed){ .widget = widget, .run = activate });
  else if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)))
    walk_add_deed (deeds, "choose", NULL, (Deed){ .widget = widget, .run = choose_item });
  else if (MUSTER_IS_ROW_LIST (gtk_widget_get_parent (widget)))
    walk_add_deed (deeds, "choose", NULL, (Deed){ .widget = widget, .run = choose_row });
  else if (GTK_IS_SWITCH (widget))
    walk_add_deed (deeds, "flip", NULL, (Deed){ .widget = widget, .run = flip });
  else if (GTK_IS_SPIN_BUTTON (widget))
    walk_add_deed (deeds, "spin", NULL, (Deed){ .widget = widget, .run = spin });
  else if (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget)))
    walk_add_deed (deeds, "type", NULL, (Deed){ .widget = widget, .run = type_word });
  else if (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)))
    walk_add_deed (deeds, "write", NULL, (Deed){ .widget = widget, .run = write_text });
  else if (GTK_IS_SCROLLED_WINDOW (widget))
    walk_add_deed (deeds, "scroll", NULL, (Deed){ .widget = widget, .run = scroll });
  else if (MUSTER_IS_TILE_VIEW (widget))
    walk_add_deed (deeds, "tap", NULL, (Deed){ .widget = widget, .run = tap_tile });
  else if (walk_is_own (widget) && gtk_widget_get_focusable (widget))
    walk_add_deed (deeds, "key", NULL, (Deed){ .widget = widget, .run = press_key });
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *view = gtk_widget_get_ancestor (parent, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  graphene_rect_t frame;

  if (view == NULL || gtk_widget_get_native (view) != gtk_widget_get_native (widget))
    view = GTK_WIDGET (gtk_widget_get_native (widget));

  return gtk_widget_compute_bounds (widget, view, &bounds) &&
         gtk_widget_compute_bounds (view, view, &frame) &&
         graphene_rect_intersection (&bounds, &frame, NULL);
}

static void
add_tree (GArray *deeds, GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && gtk_widget_is_sensitive (child) &&
        gtk_widget_get_can_target (child) && is_in_view (child))
      {
        add_widget (deeds, child);
        add_tree (deeds, child);
      }
}

/* Returns the innermost popover that has taken the pointer, or NULL. */
static GtkWidget *
find_menu (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *menu = find_menu (child);

      if (menu != NULL)
        return menu;
    }

  return GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)) ? widget : NULL;
}

void
walk_close_menus (GtkWidget *widget)
{
  for (GtkWidget *menu; (menu = find_menu (widget)) != NULL;)
    gtk_popover_popdown (GTK_POPOVER (menu));
}

GArray *
walk_list_deeds (GtkWindow *window)
{
  GArray *deeds = g_array_new (FALSE, FALSE, sizeof (Deed));
  GtkWidget *menu = find_menu (GTK_WIDGET (window));
  GtkWidget *scope = menu != NULL ? menu : GTK_WIDGET (window);

  g_array_set_clear_func (deeds, clear_deed);
  if (!MUSTER_IS_WINDOW (scope))
    walk_add_deed (deeds, menu != NULL ? "leave" : "close", NULL,
                   (Deed){ .widget = scope, .run = dismiss });

  /* This is libadwaita's own work, and has links. */
  if (ADW_IS_ABOUT_WINDOW (window))
    return deeds;

  add_tree (deeds, scope);
  if (menu == NULL)
    {
      walk_add_shortcuts (deeds, window);
      walk_add_deed (deeds, "tab", NULL, (Deed){ .widget = scope, .run = press_tab });
      if (gtk_window_get_resizable (window))
        walk_add_deed (deeds, "resize", NULL, (Deed){ .widget = scope, .run = resize });
    }

  return deeds;
}
