#include "config.h"

#include "gui/builder/muster-summary-bar.h"

#include "gui/builder/muster-budget-bar.h"
#include "gui/builder/muster-verdict-card.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterSummaryBar
{
  GtkToggleButton parent_instance;

  GtkLabel *spent;
  GtkLabel *budget;
  GtkLabel *balance;
  GtkWidget *standing;
  MusterGlyphIcon *glyph;
  GtkLabel *title;
  GtkImage *arrow;
  MusterBudgetBar *bar;
  GtkLabel *ratings;
  GtkWidget *assumed;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (MusterSummaryBar, muster_summary_bar, GTK_TYPE_TOGGLE_BUTTON)

static void
show_ratings (MusterSummaryBar *self, const MusterRoster *roster)
{
  const MusterRating *ratings = roster->list->game->ratings;
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; ratings[i].id != NULL; i++)
    g_string_append_printf (markup, "%s%s:<b>%d</b>", i > 0 ? " " : "", ratings[i].notation,
                            roster->ratings[i]);

  gtk_label_set_markup (self->ratings, markup->str);
}

/* The gravest finding if there is one, for there is room for only a few words. */
static void
show_remark (MusterSummaryBar *self, const MusterVerdict *verdict)
{
  int n_units = muster_roster_count_units (&verdict->roster);
  g_auto (MusterWording) wording = { 0 };

  muster_widget_set_standing (self->remark, verdict->standing);
  if (verdict->standing == MUSTER_STANDING_LEGAL)
    {
      muster_label_printf (self->remark, ngettext ("%d unit", "%d units", n_units), n_units);
      return;
    }

  muster_finding_word (verdict->findings->pdata[0], &verdict->roster, &wording);
  gtk_label_set_text (self->remark, wording.title);
}

static void
muster_summary_bar_toggled (GtkToggleButton *button)
{
  gtk_image_set_from_icon_name (MUSTER_SUMMARY_BAR (button)->arrow,
                                gtk_toggle_button_get_active (button) ? "pan-down-symbolic"
                                                                      : "pan-up-symbolic");
}

static void
muster_summary_bar_class_init (MusterSummaryBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_TOGGLE_BUTTON_CLASS (klass)->toggled = muster_summary_bar_toggled;

  g_type_ensure (MUSTER_TYPE_BUDGET_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "summary-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, spent);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, budget);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, balance);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, standing);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, title);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, arrow);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, bar);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, ratings);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, assumed);
  gtk_widget_class_bind_template_child (widget_class, MusterSummaryBar, remark);
}

static void
muster_summary_bar_init (MusterSummaryBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_summary_bar_show (MusterSummaryBar *self, const MusterVerdict *verdict)
{
  muster_label_printf (self->spent, "%d", verdict->roster.spent);
  /* Translators: follows the points spent, as in “56 of 75”. */
  muster_label_printf (self->budget, _ ("of %d"), verdict->army->budget);
  muster_budget_show_balance (self->balance, verdict);
  muster_budget_bar_show (self->bar, verdict);

  muster_widget_set_standing (self->standing, verdict->standing);
  muster_glyph_icon_set_glyph (self->glyph, muster_standing_get_glyph (verdict->standing));
  gtk_label_set_text (self->title, muster_verdict_card_get_title (verdict));

  show_ratings (self, &verdict->roster);
  gtk_widget_set_visible (self->assumed, verdict->assumed->len > 0);
  show_remark (self, verdict);
}
