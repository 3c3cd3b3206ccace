#include "config.h"

#include "gui/builder/muster-builder.h"

#include "gui/builder/muster-list-view.h"
#include "gui/builder/muster-summary-bar.h"
#include "gui/builder/muster-summary.h"
#include "gui/widgets/muster-width-bin.h"

struct _MusterBuilder
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkWidget *list_pane;
  GtkScrolledWindow *scroller;
  MusterListView *list_view;
  GtkTextView *notes;
  GtkWidget *summary_pane;
  MusterSummary *summary;
  MusterSummaryBar *bar;

  GSignalGroup *army_signals;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MusterBuilder, muster_builder, ADW_TYPE_BIN)

static char *
dup_notes (MusterBuilder *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->notes), "text", &text, NULL);

  return text;
}

static void
on_army_changed (MusterBuilder *self, MusterArmy *army)
{
  MusterVerdict *verdict = muster_army_get_verdict (army);
  g_autofree char *notes = dup_notes (self);

  muster_list_view_show (self->list_view, verdict);
  muster_summary_show (self->summary, verdict);
  muster_summary_bar_show (self->bar, verdict);

  gtk_text_view_set_editable (self->notes, !muster_army_data_is_locked (verdict->army));
  self->showing = TRUE;
  if (!g_str_equal (notes, verdict->army->notes))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->notes), verdict->army->notes, -1);
  self->showing = FALSE;
}

static void
on_notes_changed (MusterBuilder *self)
{
  g_autofree char *notes = dup_notes (self);

  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "army.set-notes", "s", notes);
}

static void
update_panes (MusterBuilder *self)
{
  gboolean narrow = muster_width_bin_get_narrow (self->width);
  gboolean summary_only = narrow && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->bar));

  gtk_widget_set_visible (self->list_pane, !summary_only);
  gtk_widget_set_visible (self->summary_pane, !narrow || summary_only);
  gtk_widget_set_hexpand (self->summary_pane, summary_only);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), narrow);
}

static void
muster_builder_dispose (GObject *object)
{
  g_clear_object (&MUSTER_BUILDER (object)->army_signals);

  G_OBJECT_CLASS (muster_builder_parent_class)->dispose (object);
}

static void
muster_builder_class_init (MusterBuilderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_builder_dispose;

  g_type_ensure (MUSTER_TYPE_LIST_VIEW);
  g_type_ensure (MUSTER_TYPE_SUMMARY);
  g_type_ensure (MUSTER_TYPE_SUMMARY_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "builder.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, width);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, list_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, notes);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, summary_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_panes);
}

static void
muster_builder_init (MusterBuilder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->army_signals = g_signal_group_new (MUSTER_TYPE_ARMY);
  g_signal_group_connect_swapped (self->army_signals, "changed", G_CALLBACK (on_army_changed),
                                  self);
}

void
muster_builder_set_army (MusterBuilder *self, MusterArmy *army)
{
  g_autoptr (MusterArmy) previous = g_signal_group_dup_target (self->army_signals);

  g_signal_group_set_target (self->army_signals, army);
  if (army == NULL || army == previous)
    return;

  on_army_changed (self, army);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->bar), FALSE);
}

void
muster_builder_focus_bonus (MusterBuilder *self)
{
  muster_list_view_focus_bonus (self->list_view);
}

void
muster_builder_focus_notes (MusterBuilder *self)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->bar), FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->notes));
}
