#include "gui/export/muster-format-bar.h"

#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define PER_LINE 4

struct _MusterFormatBar
{
  AdwBin parent_instance;

  GtkFlowBox *box;
  MusterFormatId chosen;
  MusterFormatId shown;
};

G_DEFINE_FINAL_TYPE (MusterFormatBar, muster_format_bar, ADW_TYPE_BIN)

static guint changed_signal;

static GtkToggleButton *
get_button (MusterFormatBar *self, MusterFormatId format)
{
  return GTK_TOGGLE_BUTTON (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->box, (int) format)));
}

static void
show (MusterFormatBar *self, MusterFormatId format)
{
  self->shown = format;
  gtk_toggle_button_set_active (get_button (self, format), TRUE);
}

static void
on_clicked (MusterFormatBar *self, GtkWidget *button)
{
  muster_format_bar_set (
      self, gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button))));
  g_signal_emit (self, changed_signal, 0);
}

static void
muster_format_bar_class_init (G_GNUC_UNUSED MusterFormatBarClass *klass)
{
  changed_signal = g_signal_new ("changed", MUSTER_TYPE_FORMAT_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_format_bar_init (MusterFormatBar *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                            "max-children-per-line", PER_LINE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));

  for (guint i = 0; muster_formats[i].id != NULL; i++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (_ (muster_formats[i].name));

      gtk_flow_box_append (self->box, button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
      if (i > 0)
        gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (button), get_button (self, 0));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
    }
  muster_format_bar_set (self, MUSTER_FORMAT_PDF);
}

MusterFormatId
muster_format_bar_get (MusterFormatBar *self)
{
  return self->shown;
}

void
muster_format_bar_set (MusterFormatBar *self, MusterFormatId format)
{
  self->chosen = format;
  show (self, format);
}

void
muster_format_bar_suit (MusterFormatBar *self, const MusterPrintout *printout)
{
  MusterPrintout trial = *printout;

  for (trial.format = 0; muster_formats[trial.format].id != NULL; trial.format++)
    {
      GtkWidget *button = GTK_WIDGET (get_button (self, trial.format));
      g_autoptr (GError) error = NULL;
      gboolean suits = muster_printout_check (&trial, &error);

      muster_widget_set_class (button, "unsuited", !suits);
      gtk_widget_set_tooltip_text (button, suits ? NULL : error->message);
      if (trial.format == self->chosen)
        show (self, suits ? self->chosen : MUSTER_FORMAT_PDF);
    }
}
