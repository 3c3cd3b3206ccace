#include "config.h"

#include "gui/builder/muster-summary.h"

#include "core/muster-figures.h"
#include "core/muster-text.h"
#include "gui/advisor/muster-completion-window.h"
#include "gui/builder/muster-assumptions.h"
#include "gui/builder/muster-budget-bar.h"
#include "gui/builder/muster-ratings.h"
#include "gui/builder/muster-unit-tiles.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-tooltip.h"

#include <glib/gi18n.h>

struct _MusterSummary
{
  GtkBox parent_instance;

  GtkLabel *spent;
  GtkMenuButton *budget_button;
  GtkLabel *budget_label;
  GtkAdjustment *budget;
  GtkLabel *balance;
  MusterBudgetBar *bar;
  GtkLabel *on_units;
  GtkLabel *on_terrain;
  GtkLabel *on_extras;
  GtkButton *complete;
  MusterRatings *ratings;
  GtkLabel *explanation;
  MusterVerdictCard *card;
  MusterAssumptions *assumptions;
  GtkLabel *unit_count;
  GtkLabel *plain_key;
  GtkLabel *chosen_key;
  MusterUnitTiles *tiles;

  int shown_budget;
};

G_DEFINE_FINAL_TYPE (MusterSummary, muster_summary, GTK_TYPE_BOX)

static void
show_points (MusterSummary *self, const MusterVerdict *verdict)
{
  const MusterGame *game = verdict->roster.list->game;
  const int *spent_on = verdict->roster.spent_on;
  int budget = self->shown_budget = verdict->army->budget;

  muster_label_printf (self->spent, "%d", verdict->roster.spent);
  if (muster_verdict_has_budget (verdict))
    muster_label_printf (self->budget_label, ngettext ("of %d point", "of %d points", budget),
                         budget);
  else
    gtk_label_set_text (self->budget_label,
                        verdict->army->event != NULL ? _ ("No Budget") : _ ("Set a Budget"));
  gtk_adjustment_set_value (self->budget, budget);
  gtk_widget_set_sensitive (GTK_WIDGET (self->budget_button),
                            !muster_army_data_is_locked (verdict->army) &&
                                verdict->army->event == NULL);
  gtk_menu_button_set_always_show_arrow (self->budget_button, verdict->army->event == NULL);
  muster_widget_update_tooltip (self->budget_button, verdict->army->event == NULL
                                                         ? _ ("Change the Budget")
                                                         : _ ("The event sets the budget"));
  muster_budget_show_balance (self->balance, verdict);
  muster_budget_bar_show (self->bar, verdict);
  muster_label_printf_markup (self->on_units, "%s <b>%d</b>",
                              muster_game_say (game, "rows", _ ("Units")),
                              spent_on[MUSTER_SPENT_ON_UNITS]);
  gtk_widget_set_visible (GTK_WIDGET (self->on_terrain), game->terrain_types->id != NULL);
  muster_label_printf_markup (self->on_terrain, _ ("Terrain <b>%d</b>"),
                              spent_on[MUSTER_SPENT_ON_TERRAIN]);
  muster_label_printf_markup (self->on_extras, "%s <b>%d</b>",
                              muster_game_say (game, "extras", _ ("Extras")),
                              spent_on[MUSTER_SPENT_ON_EXTRAS]);
}

/* The key to the colours of the tiles. */
static void
show_key (MusterSummary *self, const MusterList *list)
{
  gboolean has_points = muster_game_has_points (list->game);
  gboolean has_core = has_points && !list->game->has_collections;

  gtk_label_set_text (self->plain_key, _ ("core"));
  gtk_label_set_text (self->chosen_key, has_points ? _ ("bought") : _ ("swapped in"));
  gtk_widget_set_visible (GTK_WIDGET (self->plain_key), has_core);
  gtk_widget_set_visible (GTK_WIDGET (self->chosen_key), has_core || list->swaps->len > 0);
}

static void
explain_ratings (MusterSummary *self, const MusterRoster *roster)
{
  const MusterGame *game = roster->list->game;
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; game->ratings[i].id != NULL; i++)
    {
      g_autofree char *reason =
          game->explain_rating != NULL ? game->explain_rating (roster, i) : NULL;
      g_autofree char *line =
          reason != NULL ? g_markup_printf_escaped ("<b>%s %d</b> = %s",
                                                    muster_rating_get_label (&game->ratings[i]),
                                                    roster->ratings[i], reason)
                         : NULL;

      muster_text_join (markup, "\n", line);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->ratings), game->ratings->id != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), game->ratings->id != NULL);
  if (markup->len > 0)
    gtk_label_set_markup (self->explanation, markup->str);
  else
    gtk_label_set_text (self->explanation, _ ("The ratings are as listed"));
}

static int
measure_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width > 0 ? width : -1, &height, NULL, NULL,
                      NULL);

  return height;
}

/* Words that would take more lines are left out. */
static void
preview_explanation (MusterSummary *self,
                     const MusterVerdict *verdict,
                     const MusterVerdict *proposed)
{
  GtkWidget *label = GTK_WIDGET (self->explanation);
  int height = measure_height (label, gtk_widget_get_width (label));
  gboolean fits;

  gtk_widget_set_size_request (label, -1, height);
  explain_ratings (self, &proposed->roster);
  fits = measure_height (label, gtk_widget_get_width (label)) == height;
  if (!fits)
    explain_ratings (self, &verdict->roster);
  gtk_widget_set_opacity (label, fits);
}

static void
show_unit_count (MusterSummary *self, const MusterRoster *roster)
{
  int n_units = muster_roster_count_units (roster);

  muster_label_printf (self->unit_count,
                       roster->list->game->has_collections
                           ? ngettext ("%d Card", "%d Cards", n_units)
                           : ngettext ("%d Unit", "%d Units", n_units),
                       n_units);
}

static void
on_budget_changed (MusterSummary *self)
{
  int budget = (int) gtk_adjustment_get_value (self->budget);

  if (budget != self->shown_budget)
    gtk_widget_activate_action (GTK_WIDGET (self), "army.set-budget", "i", budget);
}

static void
create_budget_popover (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) ui = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  ui = gtk_builder_new_from_resource (UI_PATH "budget-popover.ui");
  gtk_spin_button_set_adjustment (GTK_SPIN_BUTTON (gtk_builder_get_object (ui, "spin")),
                                  MUSTER_SUMMARY (data)->budget);
  g_signal_connect_data (
      gtk_editable_get_delegate (GTK_EDITABLE (gtk_builder_get_object (ui, "spin"))), "activate",
      G_CALLBACK (gtk_menu_button_popdown), button, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (ui, "popover")));
}

static void
muster_summary_class_init (MusterSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_ASSUMPTIONS);
  g_type_ensure (MUSTER_TYPE_BUDGET_BAR);
  g_type_ensure (MUSTER_TYPE_RATINGS);
  g_type_ensure (MUSTER_TYPE_UNIT_TILES);
  g_type_ensure (MUSTER_TYPE_VERDICT_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "summary.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, spent);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, budget_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, budget_label);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, budget);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, balance);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, bar);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, on_units);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, on_terrain);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, on_extras);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, complete);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, ratings);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, explanation);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, card);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, assumptions);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, unit_count);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, tiles);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, plain_key);
  gtk_widget_class_bind_template_child (widget_class, MusterSummary, chosen_key);
  gtk_widget_class_bind_template_callback (widget_class, on_budget_changed);
}

static void
muster_summary_init (MusterSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->budget, MUSTER_MAX_BUDGET);
  gtk_menu_button_set_create_popup_func (self->budget_button, create_budget_popover, self, NULL);
}

void
muster_summary_show (MusterSummary *self, MusterVerdict *verdict)
{
  const MusterGame *game = verdict->roster.list->game;
  gboolean has_points = muster_game_has_points (game);
  /* Translators: a button that opens a window. %s is “Complete My Army”. */
  g_autofree char *complete =
      g_strdup_printf (_ ("%s…"), muster_completion_window_get_title (game));

  gtk_widget_set_size_request (GTK_WIDGET (self->tiles), -1, -1);
  gtk_widget_set_size_request (GTK_WIDGET (self->explanation), -1, -1);
  gtk_widget_set_opacity (GTK_WIDGET (self->explanation), 1);
  gtk_button_set_label (self->complete, complete);
  gtk_widget_set_visible (GTK_WIDGET (self->complete),
                          muster_completion_window_suits (verdict->army));
  gtk_widget_set_visible (GTK_WIDGET (self->bar), has_points);
  if (has_points)
    show_points (self, verdict);
  show_key (self, verdict->roster.list);
  muster_ratings_show (self->ratings, verdict);
  explain_ratings (self, &verdict->roster);
  muster_verdict_card_show (self->card, verdict);
  muster_assumptions_show (self->assumptions, verdict->assumed, verdict->rules);
  show_unit_count (self, &verdict->roster);
  muster_unit_tiles_show (self->tiles, verdict);
}

void
muster_summary_preview (MusterSummary *self, MusterVerdict *verdict, MusterVerdict *proposed)
{
  GtkWidget *tiles = GTK_WIDGET (self->tiles);

  if (muster_game_has_points (proposed->roster.list->game))
    show_points (self, proposed);
  muster_ratings_preview (self->ratings, proposed);
  preview_explanation (self, verdict, proposed);
  muster_verdict_card_preview (self->card, proposed);
  show_unit_count (self, &proposed->roster);
  /* A pane that is scrolled to its end would follow fewer tiles. */
  gtk_widget_set_size_request (tiles, -1, gtk_widget_get_height (tiles));
  muster_unit_tiles_show_change (self->tiles, verdict, proposed);
}

MusterVerdictCard *
muster_summary_get_card (MusterSummary *self)
{
  return self->card;
}
