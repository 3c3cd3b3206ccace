/* Which of the catalogue's rows are listed, and what is said when none is. */

#include "core/muster-text.h"
#include "gui/catalogue/muster-catalogue-rows.h"
#include "gui/catalogue/muster-catalogue-window-private.h"
#include "gui/muster-settings.h"
#include "gui/widgets/muster-label.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

static gboolean
filter_row (GtkListBoxRow *row, gpointer data)
{
  MusterCatalogueWindow *self = data;
  MusterList *list = muster_catalogue_row_get_list (row);

  if (self->event != NULL)
    return muster_list_query_matches (&self->query, list) &&
           muster_catalogue_row_suits_event (row, self->event);

  /* The player's version of a scenario stands in for the built-in one. */
  return self->library != NULL && muster_list_query_matches (&self->query, list) &&
         muster_scenario_get_current (muster_library_get_lists (self->library), list) == list;
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
  const MusterListQuery *query = &MUSTER_CATALOGUE_WINDOW (data)->query;
  int better = muster_list_query_rank (query, muster_catalogue_row_get_list (b)) -
               muster_list_query_rank (query, muster_catalogue_row_get_list (a));

  return better != 0 ? better : muster_catalogue_rows_compare (a, b);
}

static GtkListBoxRow *
find_first_match (MusterCatalogueWindow *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    if (filter_row (row, self))
      break;

  return row;
}

static void
offer_other_game (MusterCatalogueWindow *self, gboolean has_match)
{
  g_autofree char *label = NULL;

  self->other_game = !has_match && (*self->words != '\0' || !self->query.game->has_collections) &&
                             gtk_widget_get_visible (GTK_WIDGET (self->switcher))
                         ? muster_list_query_find_elsewhere (&self->query)
                         : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->elsewhere), self->other_game != NULL);
  if (self->other_game == NULL)
    return;

  /* Translators: %s is a game. */
  label = g_strdup_printf (_ ("Found in %s"), self->other_game->name);
  gtk_button_set_label (self->elsewhere, label);
}

/* Says what to do, if nothing is listed. */
static void
update_advice (MusterCatalogueWindow *self)
{
  const MusterGame *game = self->query.game;
  const char *title = _ ("No List Matches");
  gboolean has_match = find_first_match (self) != NULL;

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->empty_title)), !has_match);
  offer_other_game (self, has_match);
  gtk_label_set_text (self->empty_title,
                      *self->words == '\0' ? muster_game_say (game, "no-lists", title) : title);
  gtk_label_set_text (
      self->empty_text,
      muster_game_say (
          game, "why-no-lists",
          _ ("Muster cannot come with the rulebooks’ lists, but you can bring in any of them.")));
  gtk_button_set_label (self->bring_button,
                        muster_game_say (game, "bring-list", _ ("Bring In Your List…")));
  gtk_button_set_label (self->enter_button, muster_game_say (game, "enter-list", ""));
  gtk_button_set_label (self->battle_button, muster_game_say (game, "start-without-army", ""));
  gtk_widget_set_visible (GTK_WIDGET (self->enter_button), game->has_collections);
  gtk_widget_set_visible (GTK_WIDGET (self->battle_button),
                          game->needs_no_army &&
                              gtk_widget_get_visible (GTK_WIDGET (self->switcher)));
}

void
muster_catalogue_search_update (MusterCatalogueWindow *self)
{
  if (self->library == NULL)
    return;

  g_free (self->words);
  self->words = muster_text_fold (gtk_editable_get_text (self->search));
  self->query = muster_list_filters_get_query (self->filters);
  self->query.folded_words = self->words;

  gtk_list_box_invalidate_filter (self->rows);
  gtk_list_box_invalidate_sort (self->rows);
  gtk_list_box_unselect_all (self->rows);
  gtk_list_box_select_row (self->rows, find_first_match (self));
  update_advice (self);
}

/* A game's rows are made when it is first chosen. */
void
muster_catalogue_search_follow_game (MusterCatalogueWindow *self)
{
  const MusterGame *game = muster_game_switcher_get_game (self->switcher);

  if (self->library == NULL)
    return;

  if (!g_ptr_array_find (self->listed_games, game, NULL))
    {
      g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (game);

      g_ptr_array_add (self->listed_games, (gpointer) game);
      for (guint i = 0; i < lists->len; i++)
        muster_catalogue_rows_add (self->rows, lists->pdata[i]);
    }

  if (game != muster_settings_get_game ())
    muster_settings_set_game (game);
  if (gtk_widget_get_visible (GTK_WIDGET (self->switcher)))
    gtk_window_set_title (GTK_WINDOW (self),
                          game->has_scenarios ? _ ("Scenarios")
                                              : muster_game_say (game, "new-army", _ ("New Army")));
  muster_list_filters_set_game (self->filters, game);
  muster_catalogue_search_update (self);
}

void
muster_catalogue_search_look_elsewhere (MusterCatalogueWindow *self)
{
  muster_list_filters_clear (self->filters);
  muster_game_switcher_set_game (self->switcher, self->other_game);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
follow_list (MusterCatalogueWindow *self, const MusterList *list)
{
  if (list != NULL && gtk_widget_get_visible (GTK_WIDGET (self->switcher)))
    muster_game_switcher_set_game (self->switcher, list->game);
}

static void
show_problems (MusterCatalogueWindow *self, MusterOwnLists *lists)
{
  g_autoptr (GPtrArray) problems = muster_own_lists_get_problems (lists);

  gtk_widget_set_visible (self->problems, problems->len > 0);
  muster_label_printf (
      self->problems_label,
      ngettext ("%u list cannot be read", "%u lists cannot be read", problems->len), problems->len);
}

/* A single list that comes or changes is shown. */
void
muster_catalogue_search_follow_lists (MusterCatalogueWindow *self, MusterOwnLists *lists)
{
  MusterList *selected = muster_catalogue_window_get_list (self);
  const MusterList *original = selected != NULL ? muster_scenario_get_original (selected) : NULL;
  g_autofree char *selected_id = g_strdup (selected != NULL ? selected->id : "");
  const MusterList *fresh;
  GtkListBoxRow *row;

  if (self->is_covered)
    return;

  fresh = muster_catalogue_rows_update_own (self->rows, lists);
  follow_list (self, fresh);
  row = muster_catalogue_rows_find (self->rows, fresh != NULL ? fresh->id : selected_id);
  if (row == NULL && original != NULL)
    row = muster_catalogue_rows_find (self->rows, original->id);
  gtk_list_box_invalidate_filter (self->rows);
  gtk_list_box_select_row (self->rows,
                           row != NULL && filter_row (row, self) ? row : find_first_match (self));
  if (fresh != NULL && muster_list_is_scenario (fresh))
    muster_catalogue_window_show_list (self, fresh->id);
  update_advice (self);
  show_problems (self, lists);
}

void
muster_catalogue_search_start (MusterCatalogueWindow *self)
{
  MusterOwnLists *lists = muster_library_get_lists (self->library);

  gtk_list_box_set_filter_func (self->rows, filter_row, self, NULL);
  gtk_list_box_set_sort_func (self->rows, compare_rows, self, NULL);
  g_signal_connect_swapped (lists, "changed", G_CALLBACK (muster_catalogue_search_follow_lists),
                            self);
  muster_catalogue_rows_update_own (self->rows, lists);
  show_problems (self, lists);
  muster_catalogue_search_follow_game (self);
}

void
muster_catalogue_window_show_list (MusterCatalogueWindow *self, const char *id)
{
  GtkListBoxRow *row = muster_catalogue_rows_find (self->rows, id);

  follow_list (self,
               row != NULL ? muster_catalogue_row_get_list (row) : muster_catalogue_lookup (id));
  row = muster_catalogue_rows_find (self->rows, id);
  if (row != NULL && !filter_row (row, self))
    {
      gtk_editable_set_text (self->search, "");
      muster_list_filters_clear (self->filters);
      muster_catalogue_search_update (self);
    }
  gtk_list_box_select_row (self->rows, row);
}
