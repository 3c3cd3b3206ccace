#include "config.h"

#include "gui/builder/muster-builder.h"

#include "gui/builder/muster-list-view.h"
#include "gui/builder/muster-notes.h"
#include "gui/builder/muster-summary-bar.h"
#include "gui/builder/muster-summary.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-width-bin.h"

struct _MusterBuilder
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkWidget *list_pane;
  GtkScrolledWindow *scroller;
  MusterListView *list_view;
  GtkBox *page;
  GtkWidget *summary_pane;
  MusterSummary *summary;
  MusterSummaryBar *bar;

  GSignalGroup *army_signals;
  MusterNotes *notes;
};

G_DEFINE_FINAL_TYPE (MusterBuilder, muster_builder, ADW_TYPE_BIN)

static void
on_army_changed (MusterBuilder *self, MusterArmy *army)
{
  MusterVerdict *verdict = muster_army_get_verdict (army);

  muster_list_view_show (self->list_view, verdict);
  muster_summary_show (self->summary, verdict);
  muster_summary_bar_show (self->bar, verdict);
  if (self->notes != NULL)
    muster_notes_show (self->notes, verdict->army);
}

/* The notes are mostly out of view, so they are kept out of the first frame. */
static void
add_notes (gpointer data)
{
  MusterBuilder *self = data;
  g_autoptr (MusterArmy) army = g_signal_group_dup_target (self->army_signals);

  self->notes = g_object_new (MUSTER_TYPE_NOTES, NULL);
  gtk_box_append (self->page, GTK_WIDGET (self->notes));
  if (army != NULL)
    muster_notes_show (self->notes, muster_army_get_data (army));
}

static void
update_panes (MusterBuilder *self)
{
  gboolean narrow = muster_width_bin_get_narrow (self->width);
  gboolean summary_only = narrow && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->bar));

  muster_widget_set_class (self, "side-by-side", !narrow);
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
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, page);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, summary_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, bar);
  gtk_widget_class_bind_template_callback (widget_class, update_panes);
}

static void
muster_builder_init (MusterBuilder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
  muster_scroller_follow_focus (GTK_SCROLLED_WINDOW (self->summary_pane));
  muster_widget_after_first_frame (self, add_notes);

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
  if (self->notes != NULL)
    muster_notes_focus (self->notes);
}
