/* Taps, long presses, swipes and drags. The line takes them for all of its tiles, because gestures
 * for each would make a large army slow to set out. */

#include "gui/table/line/muster-line-view-private.h"

#include <math.h>

#define SWIPE_DISTANCE 32

static GtkWidget *
pick (MusterLineView *self, double x, double y)
{
  return gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
}

/* Returns what a press at that point would be on. */
static MusterLinePress
find_target (MusterLineView *self, double x, double y)
{
  MusterLinePress press = { MUSTER_NOBODY };
  GtkWidget *child = pick (self, x, y);
  GdkRectangle box;

  if (MUSTER_IS_TILE_VIEW (child))
    {
      gtk_widget_get_allocation (child, &box);
      press.unit = muster_tile_view_get_tile (MUSTER_TILE_VIEW (child))->unit;
      press.part = muster_tile_view_get_part_at (MUSTER_TILE_VIEW (child), y - box.y);
    }
  else
    for (guint i = 0; i < self->layout.n_runs; i++)
      if (gdk_rectangle_contains_point (&self->layout.runs[i].title, (int) x, (int) y))
        press = (MusterLinePress){ self->layout.items[self->layout.runs[i].first].unit,
                                   .is_on_title = TRUE };

  return press;
}

static void
hover (MusterLineView *self, MusterSubject unit, MusterTilePart part)
{
  if (unit != self->hovered && muster_line_view_get_unit (self, self->hovered) != NULL)
    muster_tile_view_light (muster_line_view_get_unit (self, self->hovered), MUSTER_TILE_PART_NONE);
  if (unit != MUSTER_NOBODY)
    muster_tile_view_light (muster_line_view_get_unit (self, unit), part);

  if (unit != self->hovered)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->hovered = unit;
}

/* The menu's button stays while the pointer is on its way there. */
static void
on_motion (MusterLineView *self, double x, double y)
{
  MusterLinePress target = find_target (self, x, y);

  if (target.part != MUSTER_TILE_PART_NONE && !self->press.is_dragging)
    hover (self, target.unit, target.part);
  else if (muster_line_view_get_unit (self, self->hovered) != NULL)
    hover (self, self->hovered, MUSTER_TILE_PART_NONE);
}

static void
on_leave (MusterLineView *self)
{
  hover (self, MUSTER_NOBODY, MUSTER_TILE_PART_NONE);
}

static void
open_menu (MusterLineView *self, GtkGesture *gesture)
{
  if (self->press.part == MUSTER_TILE_PART_NONE || self->press.is_spent)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  muster_tile_view_open_menu (muster_line_view_get_unit (self, self->press.unit));
  muster_line_view_drop_press (self);
}

static void
turn_to_map (MusterLineView *self, double x)
{
  guint item = muster_line_map_find (self->map, x - self->layout.map.x);

  muster_line_view_turn_to (self, (int) item - (int) self->layout.n_shown / 2);
}

static void
on_pressed (MusterLineView *self, G_GNUC_UNUSED int count, double x, double y, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  muster_line_view_drop_press (self);
  self->press = find_target (self, x, y);
  if (pick (self, x, y) == GTK_WIDGET (self->map))
    turn_to_map (self, x);
  /* The menu's button lies over a title, which can still be dragged from there. */
  if (self->press.unit == MUSTER_NOBODY ||
      gtk_widget_get_ancestor (pick (self, x, y), GTK_TYPE_BUTTON) != NULL)
    return;

  muster_line_view_focus_item (self, muster_line_layout_find (&self->layout, self->press.unit));
  if (gdk_event_triggers_context_menu (event))
    open_menu (self, gesture);
  else if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) !=
           GDK_BUTTON_PRIMARY)
    muster_line_view_drop_press (self);
  else if (self->layout.is_arranged)
    /* Or else a finger would scroll the page. */
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_released (MusterLineView *self, G_GNUC_UNUSED int count, double x, double y)
{
  MusterLinePress press = self->press;

  if (!press.is_spent && press.part != MUSTER_TILE_PART_NONE &&
      find_target (self, x, y).unit == press.unit)
    muster_tile_view_tap (muster_line_view_get_unit (self, press.unit), press.part);
}

static void
on_long_press (MusterLineView *self,
               G_GNUC_UNUSED double x,
               G_GNUC_UNUSED double y,
               GtkGesture *gesture)
{
  GdkDevice *device = gtk_gesture_get_device (gesture);

  /* A mouse that rests on a tile before dragging it has not asked for a menu. */
  if (!self->layout.is_arranged ||
      (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN))
    open_menu (self, gesture);
}

static void
drag (MusterLineView *self, double x, double y, graphene_point_t offset)
{
  MusterLinePress *press = &self->press;

  if (!press->is_dragging)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  press->is_dragging = press->is_spent = TRUE;
  press->offset = offset;
  press->drop =
      muster_line_drop_find (&self->layout, muster_line_layout_find (&self->layout, press->unit),
                             press->is_on_title, (int) x, (int) y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_update (MusterLineView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  MusterLinePress *press = &self->press;
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (!press->is_dragging &&
      !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    return;

  if (self->layout.is_arranged && press->unit != MUSTER_NOBODY)
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      drag (self, x + dx, y + dy, GRAPHENE_POINT_INIT (roundf ((float) dx), roundf ((float) dy)));
    }
  else if (pick (self, x, y) == GTK_WIDGET (self->map))
    turn_to_map (self, x + dx);
  else if (self->layout.is_paged && !press->is_spent && fabs (dx) > MAX (SWIPE_DISTANCE, fabs (dy)))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      muster_line_view_drop_press (self);
      muster_line_view_turn_page (self, dx < 0 ? 1 : -1);
    }
}

static void
on_drag_end (MusterLineView *self)
{
  MusterLinePress press = self->press;

  if (!press.is_dragging)
    return;

  muster_line_view_drop_press (self);
  if (press.drop.kind != MUSTER_DROP_NOWHERE)
    muster_tile_view_place (muster_line_view_get_unit (self, press.unit),
                            muster_line_drop_get_to (&press.drop),
                            self->layout.items[press.drop.other].unit, press.is_on_title);
}

void
muster_line_view_drop_press (MusterLineView *self)
{
  if (self->press.is_dragging)
    {
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  self->press = (MusterLinePress){ MUSTER_NOBODY, .is_spent = TRUE };
}

void
muster_line_view_add_gestures (MusterLineView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkGesture *pull = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_long_press), self);
  g_signal_connect_swapped (pull, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (pull, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pull, "cancel", G_CALLBACK (muster_line_view_drop_press), self);

  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pull));
  gtk_gesture_group (hold, click);
  gtk_gesture_group (pull, click);
}
