#include "gui/widgets/muster-style.h"

#include "gui/widgets/muster-spoken-names.h"
#include "gui/widgets/muster-width-bin.h"

#define FOCUS_MARGIN 18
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

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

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
  g_signal_connect_object (gtk_widget_get_root (scroller), "notify::focus-widget",
                           G_CALLBACK (on_focus_moved), scroller, G_CONNECT_SWAPPED);
}

void
muster_widget_set_class (gpointer widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
muster_widget_set_standing (gpointer widget, MusterStanding standing)
{
  muster_widget_set_class (widget, "legal", standing == MUSTER_STANDING_LEGAL);
  muster_widget_set_class (widget, "by-hand", standing == MUSTER_STANDING_BY_HAND);
  muster_widget_set_class (widget, "illegal", standing == MUSTER_STANDING_ILLEGAL);
}

const char *
muster_widget_set_severity (gpointer widget, MusterSeverity severity)
{
  muster_widget_set_class (widget, "by-hand", severity == MUSTER_SEVERITY_MANUAL);
  muster_widget_set_class (widget, "illegal", severity == MUSTER_SEVERITY_ERROR);

  if (severity < MUSTER_SEVERITY_MANUAL)
    return NULL;
  return muster_standing_get_glyph (severity == MUSTER_SEVERITY_ERROR ? MUSTER_STANDING_ILLEGAL
                                                                      : MUSTER_STANDING_BY_HAND);
}

GdkRGBA
muster_color_look_up (gpointer widget, const char *name)
{
  GdkRGBA color = { 0, 0, 0, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);

  return color;
}

GdkRGBA
muster_color_look_up_faded (gpointer widget, const char *name, float alpha)
{
  GdkRGBA color = muster_color_look_up (widget, name);

  color.alpha *= alpha;

  return color;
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

void
muster_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

GtkWidget *
muster_widget_leave_popover (gpointer widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));

  return window;
}

void
muster_window_fit_parent (GtkWindow *window)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (window));
  int width;
  int height;
  int most_width;
  int most_height;

  while (gtk_window_get_transient_for (GTK_WINDOW (parent)) != NULL)
    parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (parent)));

  /* A file on the command line opens its dialog before the main window has a size. */
  most_width = gtk_widget_get_width (parent);
  most_height = gtk_widget_get_height (parent);
  if (most_width == 0)
    gtk_window_get_default_size (GTK_WINDOW (parent), &most_width, &most_height);

  gtk_window_get_default_size (window, &width, &height);
  width = width > 0 ? muster_scale_with_text (parent, width) : width;
  height = height > 0 ? muster_scale_with_text (parent, height) : height;
  gtk_window_set_default_size (window, MIN (width, most_width), MIN (height, most_height));
}

void
muster_window_dismiss (GtkWindow *window)
{
  gtk_widget_hide (GTK_WIDGET (window));
  gtk_window_set_transient_for (window, NULL);
  gtk_window_destroy (window);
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

void
muster_list_box_clear (GtkListBox *box)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (box, 0)) != NULL;)
    gtk_list_box_remove (box, GTK_WIDGET (row));
}
