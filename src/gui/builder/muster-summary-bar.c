#include "config.h"

#include "gui/builder/muster-summary-bar.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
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
  const MusterGame *game = roster->list->game;
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = muster_game_is_sized_by_rating (game) ? 1 : 0; game->ratings[i].id != NULL; i++)
    {
      const MusterRating *rating = &game->ratings[i];
      g_autofree char *figure =
          g_markup_printf_escaped ("%s%s<b>%d</b>", muster_rating_get_label (rating),
                                   rating->notation != NULL ? ":" : " ", roster->ratings[i]);

      muster_text_join (markup, " ", muster_roster_has_figure (roster, i) ? figure : NULL);
    }

  gtk_label_set_markup (self->ratings, markup->str);
}

static void
show_size (MusterSummaryBar *self, const MusterVerdict *verdict)
{
  gboolean has_points = muster_game_has_points (verdict->roster.list->game);

  gtk_widget_set_visible (GTK_WIDGET (self->bar), has_points);
  gtk_widget_set_visible (GTK_WIDGET (self->budget), muster_verdict_has_budget (verdict));
  if (!has_points)
    {
      g_autofree char *size = muster_verdict_dup_size (verdict, TRUE);

      gtk_label_set_text (self->spent, size);
      gtk_label_set_text (self->balance, "");
      return;
    }

  muster_label_printf (self->spent, "%d", verdict->roster.spent);
  /* Translators: follows the points spent, as in “56 of 75”. */
  muster_label_printf (self->budget, _ ("of %d"), verdict->army->budget);
  muster_budget_show_balance (self->balance, verdict);
  muster_budget_bar_show (self->bar, verdict);
}

/* The gravest finding if there is one, for there is room for only a few words. */
static void
show_remark (MusterSummaryBar *self, const MusterVerdict *verdict)
{
  const MusterRating *ratings = verdict->roster.list->game->ratings;
  int n_units = muster_roster_count_units (&verdict->roster);
  g_auto (MusterWording) wording = { 0 };

  muster_widget_set_standing (self->remark, verdict->standing);
  for (guint i = 0; verdict->standing == MUSTER_STANDING_LEGAL && ratings[i].id != NULL; i++)
    if (muster_roster_get_misprint (&verdict->roster, i) != 0)
      {
        g_autofree char *figure = muster_roster_dup_figure (&verdict->roster, i);

        gtk_label_set_text (self->remark, figure);
        return;
      }
  if (verdict->standing == MUSTER_STANDING_LEGAL)
    {
      g_autofree char *units = muster_game_count_units (verdict->roster.list->game, n_units);

      gtk_label_set_text (self->remark, units);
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
  show_size (self, verdict);

  muster_widget_set_standing (self->standing, verdict->standing);
  muster_glyph_icon_set_glyph (self->glyph, muster_standing_get_glyph (verdict->standing));
  gtk_label_set_text (self->title, muster_verdict_card_get_title (verdict));

  show_ratings (self, &verdict->roster);
  gtk_widget_set_visible (self->assumed, verdict->assumed->len > 0);
  show_remark (self, verdict);
}
