#include "gui/widgets/muster-scroller.h"

#include "gui/widgets/muster-first-frame.h"

#define FOCUS_MARGIN 18

static void
on_focus_moved (GtkScrolledWindow *scroller)
{
  GtkWidget *content =
      gtk_viewport_get_child (GTK_VIEWPORT (gtk_scrolled_window_get_child (scroller)));
  GtkRoot *root = gtk_widget_get_root (content);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  graphene_rect_t bounds;

  if (focus != NULL && gtk_widget_is_ancestor (focus, content) &&
      gtk_widget_get_native (focus) == gtk_widget_get_native (content) &&
      !(gtk_widget_get_state_flags (focus) & GTK_STATE_FLAG_PRELIGHT) &&
      gtk_widget_compute_bounds (focus, content, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (scroller),
                               bounds.origin.y - FOCUS_MARGIN,
                               bounds.origin.y + bounds.size.height + FOCUS_MARGIN);
}

static void
on_scroller_realized (GtkWidget *scroller)
{
  GtkRoot *root = gtk_widget_get_root (scroller);

  /* One that is moved within its window is realized again. */
  g_signal_handlers_disconnect_by_func (root, on_focus_moved, scroller);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), scroller,
                           G_CONNECT_SWAPPED);
}

void
muster_scroller_follow_focus (GtkScrolledWindow *scroller)
{
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (scroller)), FALSE);
  g_signal_connect (scroller, "realize", G_CALLBACK (on_scroller_realized), NULL);
}

void
muster_scroller_await_focus (GtkScrolledWindow *scroller)
{
  muster_widget_after_first_frame (scroller, (GSourceOnceFunc) on_focus_moved);
}
