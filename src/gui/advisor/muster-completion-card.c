#include "config.h"

#include "gui/advisor/muster-completion-card.h"

#include "core/muster-text.h"
#include "gui/advisor/muster-change-list.h"
#include "gui/builder/muster-budget-bar.h"
#include "gui/builder/muster-ratings.h"
#include "gui/builder/muster-unit-tiles.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterCompletionCard
{
  GtkBox parent_instance;

  GtkLabel *spent;
  GtkLabel *budget;
  GtkWidget *use;
  MusterBudgetBar *bar;
  GtkWidget *standing;
  MusterGlyphIcon *glyph;
  GtkLabel *title;
  GtkLabel *on_units;
  GtkLabel *caveats;
  MusterRatings *ratings;
  MusterChangeList *changes;
  GtkWidget *unchanged;
  MusterUnitTiles *tiles;
};

G_DEFINE_FINAL_TYPE (MusterCompletionCard, muster_completion_card, GTK_TYPE_BOX)

static void
show_points (MusterCompletionCard *self, const MusterVerdict *verdict)
{
  int budget = verdict->army->budget;

  muster_label_printf (self->spent, "%d", verdict->roster.spent);
  muster_label_printf (self->budget, ngettext ("of %d point", "of %d points", budget), budget);
  muster_budget_bar_show (self->bar, verdict);
  muster_label_printf_markup (self->on_units, "%s <b>%d</b>",
                              muster_game_say (verdict->roster.list->game, "rows", _ ("Units")),
                              verdict->roster.spent_on[MUSTER_SPENT_ON_UNITS]);
}

/* A “Legal” is worth no more than what it rests on, so that is said too. */
static void
show_standing (MusterCompletionCard *self, const MusterVerdict *verdict)
{
  g_autoptr (GString) caveats = g_string_new (NULL);
  guint n_assumed = verdict->assumed->len;

  muster_widget_set_standing (self->standing, verdict->standing);
  muster_glyph_icon_set_glyph (self->glyph, muster_standing_get_glyph (verdict->standing));
  gtk_label_set_text (self->title, _ (muster_standings[verdict->standing].name));

  for (guint i = 0; i < verdict->findings->len; i++)
    {
      const MusterFinding *finding = verdict->findings->pdata[i];
      g_autofree char *message = NULL;

      if (finding->severity < MUSTER_SEVERITY_MANUAL)
        continue;

      message = muster_finding_dup_message (finding, &verdict->roster);
      muster_text_join (caveats, "\n", message);
    }
  if (n_assumed > 0)
    g_string_append_printf (
        g_string_append (caveats, caveats->len > 0 ? "\n" : ""),
        ngettext ("Rests on %u assumption", "Rests on %u assumptions", n_assumed), n_assumed);

  muster_label_show (self->caveats, caveats->str);
}

static void
muster_completion_card_class_init (MusterCompletionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_BUDGET_BAR);
  g_type_ensure (MUSTER_TYPE_CHANGE_LIST);
  g_type_ensure (MUSTER_TYPE_RATINGS);
  g_type_ensure (MUSTER_TYPE_UNIT_TILES);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "completion-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, spent);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, budget);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, use);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, bar);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, standing);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, glyph);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, title);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, on_units);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, caveats);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, ratings);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, changes);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, unchanged);
  gtk_widget_class_bind_template_child (widget_class, MusterCompletionCard, tiles);
}

static void
muster_completion_card_init (MusterCompletionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_completion_card_show (MusterCompletionCard *self,
                             const MusterAdvice *advice,
                             guint index,
                             MusterVerdict *asked)
{
  const MusterSuggestion *completion = advice->suggestions->pdata[index];
  g_autoptr (MusterVerdict) verdict = muster_verdict_new (completion->army, asked->rules);
  g_autofree char *changes = muster_change_list_show (self->changes, completion, asked);

  gtk_widget_set_visible (self->unchanged, completion->steps == 0);
  show_points (self, verdict);
  show_standing (self, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->ratings),
                          verdict->roster.list->game->ratings->id != NULL);
  muster_ratings_show (self->ratings, verdict);
  muster_unit_tiles_show_change (self->tiles, asked, verdict);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->use), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->use), "completion.use");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->use), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  changes, -1);
}

void
muster_completion_card_focus (MusterCompletionCard *self)
{
  gtk_widget_grab_focus (self->use);
}
