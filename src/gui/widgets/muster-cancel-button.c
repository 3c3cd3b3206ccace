#include "gui/widgets/muster-cancel-button.h"

#include "gui/widgets/muster-tooltip.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

#define NARROW_WINDOW 440

struct _MusterCancelButton
{
  GtkBox parent_instance;

  GtkWidget *word;
  GtkWidget *cross;
};

G_DEFINE_FINAL_TYPE (MusterCancelButton, muster_cancel_button, GTK_TYPE_BOX)

/* The default size follows the window's. A MusterWidthBin would hide a form's least height. */
static void
fit (MusterCancelButton *self)
{
  gboolean narrow;
  int width;

  g_object_get (gtk_widget_get_root (GTK_WIDGET (self)), "default-width", &width, NULL);
  narrow = width > 0 && width < muster_scale_with_text (self, NARROW_WINDOW);
  gtk_widget_set_visible (self->word, !narrow);
  gtk_widget_set_visible (self->cross, narrow);
}

static void
muster_cancel_button_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_cancel_button_parent_class)->realize (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::default-width", G_CALLBACK (fit),
                           widget, G_CONNECT_SWAPPED);
  fit (MUSTER_CANCEL_BUTTON (widget));
}

static void
muster_cancel_button_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), fit, widget);

  GTK_WIDGET_CLASS (muster_cancel_button_parent_class)->unrealize (widget);
}

static void
muster_cancel_button_class_init (MusterCancelButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->realize = muster_cancel_button_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = muster_cancel_button_unrealize;
}

static void
muster_cancel_button_init (MusterCancelButton *self)
{
  self->word = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline", TRUE,
                             "action-name", "window.close", NULL);
  self->cross = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "action-name",
                              "window.close", "visible", FALSE, NULL);
  muster_widget_explain (self->cross, _ ("Close"));
  gtk_box_append (GTK_BOX (self), self->word);
  gtk_box_append (GTK_BOX (self), self->cross);
}

void
muster_cancel_button_set_label (MusterCancelButton *self, const char *label)
{
  gtk_button_set_label (GTK_BUTTON (self->word), label);
}
