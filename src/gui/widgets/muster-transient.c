#include "gui/widgets/muster-transient.h"

#include "gui/widgets/muster-width-bin.h"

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
  muster_window_fit_opener (window, gtk_window_get_transient_for (window));
}

void
muster_window_fit_opener (GtkWindow *window, GtkWindow *opener)
{
  GtkWidget *parent = GTK_WIDGET (opener);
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
