#include "config.h"

#include "core/muster-text.h"
#include "gui/builder/muster-builder.h"

#include "gui/advisor/muster-completion-window.h"
#include "gui/advisor/muster-fix-button.h"
#include "gui/advisor/muster-reason-bubble.h"
#include "gui/advisor/muster-row-marks.h"
#include "gui/builder/muster-list-view.h"
#include "gui/builder/muster-notes.h"
#include "gui/builder/muster-summary-bar.h"
#include "gui/builder/muster-summary.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-announce.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-width-bin.h"

struct _MusterBuilder
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkWidget *list_pane;
  GtkOverlay *overlay;
  GtkScrolledWindow *scroller;
  MusterListView *list_view;
  GtkBox *page;
  GtkWidget *summary_pane;
  MusterSummary *summary;
  MusterSummaryBar *bar;

  GSignalGroup *army_signals;
  MusterAdvisor *advisor;
  GtkWidget *focus_before_fixes; /* weak */
  char *gist;                    /* of the verdict that is shown */

  /* These come after the first frame. */
  MusterNotes *notes;
  MusterReasonBubble *bubble;
};

G_DEFINE_FINAL_TYPE (MusterBuilder, muster_builder, ADW_TYPE_BIN)

/* NULL if there is no army. */
static MusterVerdict *
get_verdict (MusterBuilder *self)
{
  g_autoptr (MusterArmy) army = g_signal_group_dup_target (self->army_signals);

  return army != NULL ? muster_army_get_verdict (army) : NULL;
}

static GtkWidget *
get_focus (MusterBuilder *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

static void
show_army (MusterBuilder *self, MusterVerdict *verdict, MusterVerdict *proposed)
{
  muster_list_view_show (self->list_view, proposed != NULL ? proposed : verdict);
  muster_row_marks_propose (self->list_view, verdict, proposed);
  muster_summary_bar_show (self->bar, verdict);
  if (proposed != NULL)
    muster_summary_preview (self->summary, verdict, proposed);
  else
    muster_summary_show (self->summary, verdict);
}

static void
on_preview_changed (MusterBuilder *self)
{
  show_army (self, get_verdict (self), muster_advisor_get_preview (self->advisor));
}

static void
on_fixes_changed (MusterBuilder *self)
{
  if (get_verdict (self) != NULL)
    muster_verdict_card_show_fixes (muster_summary_get_card (self->summary), get_verdict (self),
                                    muster_advisor_get_fixes (self->advisor),
                                    muster_advisor_is_busy (self->advisor));
}

static void
on_prospects_changed (MusterBuilder *self)
{
  GPtrArray *prospects = muster_advisor_get_prospects (self->advisor);

  muster_reason_bubble_show (self->bubble, prospects);
  if (get_verdict (self) != NULL)
    muster_row_marks_dim (self->list_view, get_verdict (self), prospects);
}

/* Returns whether the focus was on a fix. */
static gboolean
leave_fixes (MusterBuilder *self)
{
  GtkWidget *before = self->focus_before_fixes;

  if (!MUSTER_IS_FIX_BUTTON (get_focus (self)))
    return FALSE;

  g_clear_weak_pointer (&self->focus_before_fixes);
  if (before != NULL)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->bar), FALSE);
  if (!gtk_widget_get_visible (self->list_pane))
    gtk_widget_grab_focus (GTK_WIDGET (self->bar));
  else if (before == NULL || !gtk_widget_grab_focus (before))
    muster_list_view_focus_bonus (self->list_view);

  return TRUE;
}

static gboolean
on_escape (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  return leave_fixes (MUSTER_BUILDER (widget));
}

/* The standing, and what keeps the army from being legal. */
static char *
dup_gist (const MusterVerdict *verdict)
{
  GString *gist = g_string_new (muster_verdict_card_get_title (verdict));

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];
      g_auto (MusterWording) wording = { 0 };

      if (finding->severity == MUSTER_SEVERITY_WARNING)
        continue;

      muster_finding_word (finding, &verdict->roster, &wording);
      muster_text_join (gist, ". ", wording.title);
    }

  return g_string_free (gist, FALSE);
}

static void
announce_change (MusterBuilder *self, const MusterVerdict *verdict)
{
  g_autofree char *before = g_steal_pointer (&self->gist);

  self->gist = dup_gist (verdict);
  if (before != NULL && !g_str_equal (before, self->gist))
    muster_announce (self, self->gist);
}

static void
on_army_changed (MusterBuilder *self, MusterArmy *army)
{
  MusterVerdict *verdict = muster_army_get_verdict (army);

  if (self->notes != NULL)
    {
      muster_advisor_follow (self->advisor, army);
      muster_notes_show (self->notes, verdict->army);
    }
  leave_fixes (self);
  show_army (self, verdict, NULL);
  announce_change (self, verdict);
}

/* The notes are mostly out of view and advice can wait, so both are kept out of the first frame. */
static void
add_notes_and_advice (gpointer data)
{
  MusterBuilder *self = data;
  g_autoptr (MusterArmy) army = g_signal_group_dup_target (self->army_signals);

  self->notes = g_object_new (MUSTER_TYPE_NOTES, NULL);
  gtk_box_append (self->page, GTK_WIDGET (self->notes));
  if (army != NULL)
    muster_notes_show (self->notes, muster_army_get_data (army));

  self->bubble = muster_reason_bubble_install (self->overlay, self->list_view);
  g_object_connect (self->advisor, "swapped-signal::fixes-changed", on_fixes_changed, self,
                    "swapped-signal::prospects-changed", on_prospects_changed, self,
                    "swapped-signal::preview-changed", on_preview_changed, self, NULL);
  g_signal_connect_object (self->list_view, "core-toggled", G_CALLBACK (on_prospects_changed), self,
                           G_CONNECT_SWAPPED);
  muster_advisor_follow (self->advisor, army);
}

static void
preview_fix (MusterBuilder *self, GVariant *fix)
{
  muster_advisor_preview (self->advisor, g_variant_get_uint32 (fix));
}

static void
end_preview (MusterBuilder *self)
{
  muster_advisor_end_preview (self->advisor);
}

static void
apply_fix (MusterBuilder *self, GVariant *fix)
{
  muster_advisor_apply (self->advisor, g_variant_get_uint32 (fix));
}

static void
go_to_fixes (MusterBuilder *self)
{
  GtkWidget *focus = get_focus (self);

  if (get_verdict (self) == NULL || get_verdict (self)->standing == MUSTER_STANDING_LEGAL)
    return;

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->list_pane))
    g_set_weak_pointer (&self->focus_before_fixes, focus);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->bar),
                                muster_width_bin_get_narrow (self->width));
  muster_verdict_card_focus_fix (muster_summary_get_card (self->summary));
}

static void
complete_army (MusterBuilder *self)
{
  g_autoptr (MusterArmy) army = g_signal_group_dup_target (self->army_signals);

  if (army != NULL && muster_completion_window_suits (muster_army_get_data (army)))
    muster_completion_window_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), army);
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
  MusterBuilder *self = MUSTER_BUILDER (object);

  g_signal_handlers_disconnect_by_data (self->advisor, self);
  muster_advisor_follow (self->advisor, NULL);
  g_clear_weak_pointer (&self->focus_before_fixes);
  g_clear_object (&self->army_signals);

  G_OBJECT_CLASS (muster_builder_parent_class)->dispose (object);
}

static void
muster_builder_finalize (GObject *object)
{
  g_object_unref (MUSTER_BUILDER (object)->advisor);
  g_free (MUSTER_BUILDER (object)->gist);

  G_OBJECT_CLASS (muster_builder_parent_class)->finalize (object);
}

static void
muster_builder_class_init (MusterBuilderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_builder_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_builder_finalize;

  g_type_ensure (MUSTER_TYPE_LIST_VIEW);
  g_type_ensure (MUSTER_TYPE_SUMMARY);
  g_type_ensure (MUSTER_TYPE_SUMMARY_BAR);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "builder.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, width);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, list_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, overlay);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, page);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, summary_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterBuilder, bar);
  gtk_widget_class_bind_template_callback (widget_class, end_preview);
  gtk_widget_class_bind_template_callback (widget_class, update_panes);
}

static void
muster_builder_init (MusterBuilder *self)
{
  static const MusterAction actions[] = {
    { "preview", G_CALLBACK (preview_fix), "u" }, { "end-preview", G_CALLBACK (end_preview) },
    { "apply", G_CALLBACK (apply_fix), "u" },     { "go-to-fixes", G_CALLBACK (go_to_fixes) },
    { "complete", G_CALLBACK (complete_army) },   { NULL },
  };

  self->advisor = g_object_new (MUSTER_TYPE_ADVISOR, NULL);
  muster_actions_insert (self, "advice", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_follow_focus (self->scroller);
  muster_scroller_follow_focus (GTK_SCROLLED_WINDOW (self->summary_pane));
  muster_widget_after_first_frame (self, add_notes_and_advice);

  self->army_signals = g_signal_group_new (MUSTER_TYPE_ARMY);
  g_signal_group_connect_swapped (self->army_signals, "changed", G_CALLBACK (on_army_changed),
                                  self);
}

void
muster_builder_set_army (MusterBuilder *self, MusterArmy *army)
{
  g_autoptr (MusterArmy) previous = g_signal_group_dup_target (self->army_signals);

  if (army == previous)
    return;

  muster_advisor_follow (self->advisor, NULL);
  g_signal_group_set_target (self->army_signals, army);
  g_clear_pointer (&self->gist, g_free);
  if (army == NULL)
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

MusterAdvisor *
muster_builder_get_advisor (MusterBuilder *self)
{
  return self->advisor;
}
