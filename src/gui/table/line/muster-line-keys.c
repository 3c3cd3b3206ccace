/* Moving about a line by keyboard, and rearranging it. */

#include "gui/table/line/muster-line-view-private.h"

/* Returns -1 unless a tile has the focus. */
static int
get_focused_item (MusterLineView *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));

  if (!MUSTER_IS_TILE_VIEW (child))
    return -1;

  return muster_line_layout_find (&self->layout,
                                  muster_tile_view_get_tile (MUSTER_TILE_VIEW (child))->unit);
}

static int
find_entrance (MusterLineView *self)
{
  if (muster_line_view_find_tile (self, self->cursor) != NULL)
    return muster_line_layout_find (&self->layout, self->cursor);

  return self->layout.is_paged ? (int) self->layout.first : 0;
}

static int
find_across_rows (MusterLineView *self, int item, int step)
{
  const MusterLinePlace *place = &self->layout.places[item];

  return muster_line_layout_find_in_row (&self->layout, place->row + step,
                                         place->box.x + place->box.width / 2);
}

/* The whole line is one stop for Tab. */
gboolean
muster_line_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  int item = get_focused_item (self);

  if (GTK_IS_POPOVER (child))
    return gtk_widget_child_focus (child, direction);
  if (item < 0)
    return muster_line_view_focus_item (self, find_entrance (self));

  switch (direction)
    {
    case GTK_DIR_LEFT:
      return muster_line_view_focus_item (self, MAX (item - 1, 0));
    case GTK_DIR_RIGHT:
      return muster_line_view_focus_item (self, MIN (item + 1, (int) self->layout.n_items - 1));
    case GTK_DIR_UP:
      return muster_line_view_focus_item (self, find_across_rows (self, item, -1));
    case GTK_DIR_DOWN:
      return muster_line_view_focus_item (self, find_across_rows (self, item, 1));
    default:
      return FALSE;
    }
}

static gboolean
on_end_key (GtkWidget *widget, GVariant *is_last, G_GNUC_UNUSED gpointer data)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);

  return muster_line_view_focus_item (
      self, g_variant_get_boolean (is_last) ? (int) self->layout.n_items - 1 : 0);
}

static gboolean
on_step_key (GtkWidget *widget, GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);
  int item = get_focused_item (self);
  const char *to;
  gboolean whole_group;

  if (item < 0 || !self->layout.is_arranged)
    return FALSE;

  g_variant_get (arguments, "(&sb)", &to, &whole_group);
  muster_tile_view_place (muster_line_view_get_item (self, item), to, MUSTER_NOBODY, whole_group);

  return TRUE;
}

/* Down goes behind the unit on the left, or else on the right; up comes out beside it. */
static gboolean
on_rank_key (GtkWidget *widget, GVariant *goes_behind, G_GNUC_UNUSED gpointer data)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);
  const MusterLineItem *items = self->layout.items;
  int item = get_focused_item (self);
  int other;

  if (item < 0 || !self->layout.is_arranged)
    return FALSE;

  other = item > 0 && items[item - 1].group == items[item].group ? item - 1 : item + 1;
  if (other >= (int) self->layout.n_items || items[other].group != items[item].group ||
      items[item].is_behind == g_variant_get_boolean (goes_behind))
    gtk_widget_error_bell (widget);
  else
    muster_tile_view_place (muster_line_view_get_item (self, item),
                            items[item].is_behind ? "after" : "behind", items[other].unit, FALSE);

  return TRUE;
}

static gboolean
on_escape_key (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  MusterLineView *self = MUSTER_LINE_VIEW (widget);
  gboolean was_dragging = self->press.is_dragging;

  muster_line_view_drop_press (self);

  return was_dragging;
}

void
muster_line_view_bind_keys (GtkWidgetClass *widget_class)
{
  const GdkModifierType control = GDK_CONTROL_MASK;

  for (gboolean whole = FALSE; whole <= TRUE; whole++)
    {
      GdkModifierType held = control | (whole ? GDK_SHIFT_MASK : 0);

      gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, held, on_step_key, "(sb)", "left",
                                    whole);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, held, on_step_key, "(sb)", "right",
                                    whole);
    }
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, control, on_rank_key, "b", TRUE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, control, on_rank_key, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_end_key, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, on_end_key, "b", TRUE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape_key, NULL);
}
