#include "config.h"

#include "gui/catalogue/muster-list-filters.h"

#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

struct _MusterListFilters
{
  GtkBox parent_instance;

  GtkLabel *notice;
  GtkDropDown *edition;
  GtkDropDown *period;
  GtkEditable *year;
  GtkCheckButton *tournament_only;

  const MusterGame *game;
  gboolean is_filling;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterListFilters, muster_list_filters, GTK_TYPE_BOX)

static int
get_year (MusterListFilters *self)
{
  return muster_list_query_parse_year (gtk_editable_get_text (self->year));
}

static void
on_changed (MusterListFilters *self)
{
  if (self->game == NULL)
    return;

  muster_widget_set_class (self->year, "error",
                           get_year (self) == MUSTER_UNKNOWN &&
                               *gtk_editable_get_text (self->year) != '\0');
  if (!self->is_filling)
    g_signal_emit (self, changed_signal, 0);
}

/* The first item stands for all of them. A filter with nothing to tell apart is hidden. */
static void
offer_terms (GtkDropDown *drop_down, const MusterTerm *terms, gboolean translate)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);

  gtk_drop_down_set_selected (drop_down, 0);
  gtk_string_list_splice (GTK_STRING_LIST (model), 1, g_list_model_get_n_items (model) - 1, NULL);
  for (const MusterTerm *term = terms; term->id != NULL; term++)
    gtk_string_list_append (GTK_STRING_LIST (model), translate ? _ (term->name) : term->name);
  gtk_widget_set_visible (GTK_WIDGET (drop_down), terms[0].id != NULL && terms[1].id != NULL);
}

static const MusterTerm *
get_term (GtkDropDown *drop_down, const MusterTerm *terms)
{
  guint selected = gtk_drop_down_get_selected (drop_down);

  return selected > 0 && selected != GTK_INVALID_LIST_POSITION ? &terms[selected - 1] : NULL;
}

static void
muster_list_filters_class_init (MusterListFiltersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "list-filters.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterListFilters, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterListFilters, edition);
  gtk_widget_class_bind_template_child (widget_class, MusterListFilters, period);
  gtk_widget_class_bind_template_child (widget_class, MusterListFilters, year);
  gtk_widget_class_bind_template_child (widget_class, MusterListFilters, tournament_only);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
muster_list_filters_init (MusterListFilters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_list_filters_set_game (MusterListFilters *self, const MusterGame *game)
{
  self->game = game;
  self->is_filling = TRUE;
  gtk_label_set_text (self->notice, game->notice != NULL ? _ (game->notice) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), game->notice != NULL);
  offer_terms (self->edition, game->editions, TRUE);
  offer_terms (self->period, game->periods, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->tournament_only), !game->has_scenarios);
  gtk_widget_set_visible (GTK_WIDGET (self), !game->has_collections);
  self->is_filling = FALSE;
}

void
muster_list_filters_clear (MusterListFilters *self)
{
  self->is_filling = TRUE;
  gtk_editable_set_text (self->year, "");
  gtk_drop_down_set_selected (self->edition, 0);
  gtk_drop_down_set_selected (self->period, 0);
  gtk_check_button_set_active (self->tournament_only, FALSE);
  self->is_filling = FALSE;
}

MusterListQuery
muster_list_filters_get_query (MusterListFilters *self)
{
  const MusterTerm *period = get_term (self->period, self->game->periods);

  if (self->game->has_collections)
    return (MusterListQuery){ .game = self->game, .year = MUSTER_UNKNOWN };

  return (MusterListQuery){
    .game = self->game,
    .edition = get_term (self->edition, self->game->editions),
    .period = period != NULL ? period->name : NULL,
    .year = get_year (self),
    .tournament_only =
        !self->game->has_scenarios && gtk_check_button_get_active (self->tournament_only),
  };
}
