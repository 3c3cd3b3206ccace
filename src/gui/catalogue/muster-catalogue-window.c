#include "config.h"

#include "gui/catalogue/muster-catalogue-window.h"

#include "core/muster-text.h"
#include "gui/builder/muster-list-notes.h"
#include "gui/builder/muster-list-view.h"
#include "gui/builder/muster-ratings.h"
#include "gui/catalogue/muster-list-query.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-split-view.h"
#include "gui/widgets/muster-style.h"
#include "storage/muster-catalogue.h"

#include <glib/gi18n.h>

#define LIST_KEY "muster-list"

struct _MusterCatalogueWindow
{
  AdwWindow parent_instance;

  MusterSplitView *split_view;
  GtkEditable *search;
  GtkDropDown *edition;
  GtkStringList *edition_names;
  GtkDropDown *period;
  GtkStringList *period_names;
  GtkEditable *year;
  GtkCheckButton *tournament_only;
  GtkListBox *rows;
  GtkScrolledWindow *preview;
  GtkLabel *name;
  GtkLabel *caption;
  MusterRatings *ratings;
  MusterListView *list_view;
  GtkBox *notes;

  MusterPlayer *player;
  GActionMap *actions;
  GPtrArray *editions; /* of MusterTerm, as in edition_names */
  MusterListQuery query;
  char *words;
};

enum
{
  CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterCatalogueWindow, muster_catalogue_window, ADW_TYPE_WINDOW)

static MusterList *
get_list (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), LIST_KEY);
}

static char *
describe (const MusterList *list, gboolean in_full)
{
  g_autofree char *years = muster_list_format_years (list);
  GString *text = g_string_new (list->years.known ? years : _ ("Undated"));

  for (guint i = 0; i < list->periods->len && (i == 0 || in_full); i++)
    muster_text_join (text, i == 0 ? " · " : ", ", list->periods->pdata[i]);
  if (in_full || list->edition != list->game->editions)
    muster_text_join (text, " · ", _ (list->edition->name));
  if (in_full)
    muster_text_join (text, " · ", _ (muster_list_statuses[list->status].name));

  return g_string_free (text, FALSE);
}

static void
add_row (MusterCatalogueWindow *self, MusterList *list)
{
  g_autofree char *caption = describe (list, FALSE);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", list->name, "subtitle", caption, NULL);
  if (list->status == MUSTER_STATUS_TOURNAMENT)
    {
      GtkWidget *trophy = muster_glyph_icon_new ("trophy");

      muster_widget_explain (trophy, _ (muster_list_statuses[list->status].name));
      gtk_widget_add_css_class (trophy, "dim-label");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), trophy);
    }

  g_object_set_data (G_OBJECT (row), LIST_KEY, list);
  gtk_list_box_append (self->rows, row);
}

static gboolean
is_of_period (gconstpointer data, gconstpointer period)
{
  return g_ptr_array_find_with_equal_func (((const MusterList *) data)->periods, period,
                                           g_str_equal, NULL);
}

static void
add_game (MusterCatalogueWindow *self, const MusterGame *game)
{
  g_autoptr (GPtrArray) lists = muster_catalogue_get_lists (game);

  for (guint i = 0; i < lists->len; i++)
    add_row (self, lists->pdata[i]);

  for (const MusterTerm *edition = game->editions; edition->id != NULL; edition++)
    {
      g_ptr_array_add (self->editions, (gpointer) edition);
      gtk_string_list_append (self->edition_names, _ (edition->name));
    }

  for (const MusterTerm *period = game->periods; period->id != NULL; period++)
    if (g_ptr_array_find_with_equal_func (lists, period->name, is_of_period, NULL))
      gtk_string_list_append (self->period_names, period->name);
}

static gboolean
filter_row (GtkListBoxRow *row, gpointer data)
{
  return muster_list_query_matches (&MUSTER_CATALOGUE_WINDOW (data)->query, get_list (row));
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
  const MusterListQuery *query = &MUSTER_CATALOGUE_WINDOW (data)->query;
  int better =
      muster_list_query_rank (query, get_list (b)) - muster_list_query_rank (query, get_list (a));

  return better != 0 ? better : g_utf8_collate (get_list (a)->name, get_list (b)->name);
}

static MusterArmyData *
new_army (MusterCatalogueWindow *self, MusterList *list)
{
  MusterArmyData *army =
      muster_army_data_new (list, muster_player_get_rules (self->player, list->game));

  muster_army_data_choose_year (army, self->query.year);

  return army;
}

static void
on_row_selected (MusterCatalogueWindow *self, GtkListBoxRow *row)
{
  g_autoptr (MusterArmyData) army = NULL;
  g_autoptr (MusterVerdict) verdict = NULL;
  g_autofree char *caption = NULL;

  if (self->player == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->preview), row != NULL);
  muster_actions_enable (self->actions, "create", row != NULL);
  if (row == NULL)
    return;

  army = new_army (self, get_list (row));
  verdict = muster_verdict_new (army, NULL);
  caption = describe (army->list, TRUE);
  gtk_label_set_text (self->name, army->list->name);
  gtk_label_set_text (self->caption, caption);
  muster_ratings_show (self->ratings, verdict);
  muster_list_view_show (self->list_view, verdict);
  muster_list_notes_fill (self->notes, army->list);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->preview), 0);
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
update_query (MusterCatalogueWindow *self)
{
  guint edition = gtk_drop_down_get_selected (self->edition);
  guint period = gtk_drop_down_get_selected (self->period);

  if (self->player == NULL)
    return;

  g_free (self->words);
  self->words = muster_text_fold (gtk_editable_get_text (self->search));
  self->query = (MusterListQuery){
    .folded_words = self->words,
    .edition = edition > 0 ? self->editions->pdata[edition - 1] : NULL,
    .period = period > 0 ? gtk_string_list_get_string (self->period_names, period) : NULL,
    .year = muster_list_query_parse_year (gtk_editable_get_text (self->year)),
    .tournament_only = gtk_check_button_get_active (self->tournament_only),
  };

  muster_widget_set_class (self->year, "error",
                           self->query.year == MUSTER_UNKNOWN &&
                               gtk_entry_get_text_length (GTK_ENTRY (self->year)) > 0);
  gtk_list_box_invalidate_filter (self->rows);
  gtk_list_box_invalidate_sort (self->rows);
  gtk_list_box_unselect_all (self->rows);
  gtk_list_box_select_row (self->rows, find_first_match (self));
}

static void
create (MusterCatalogueWindow *self)
{
  g_autoptr (MusterArmyData) army =
      new_army (self, get_list (gtk_list_box_get_selected_row (self->rows)));

  g_signal_emit (self, signals[CHOSEN], 0, army);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_row_activated (MusterCatalogueWindow *self)
{
  if (muster_split_view_get_folded (self->split_view))
    muster_split_view_show_content (self->split_view, TRUE);
  else
    create (self);
}

static void
on_search_activated (MusterCatalogueWindow *self)
{
  g_autofree char *words = muster_text_fold (gtk_editable_get_text (self->search));

  if (!g_str_equal (words, self->words))
    update_query (self);
  if (gtk_list_box_get_selected_row (self->rows) != NULL)
    on_row_activated (self);
}

static gboolean
on_search_key_pressed (MusterCatalogueWindow *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  return key == GDK_KEY_Down && row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
muster_catalogue_window_dispose (GObject *object)
{
  g_clear_object (&MUSTER_CATALOGUE_WINDOW (object)->player);

  G_OBJECT_CLASS (muster_catalogue_window_parent_class)->dispose (object);
}

static void
muster_catalogue_window_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_CATALOGUE_WINDOW (object)->editions);
  g_free (MUSTER_CATALOGUE_WINDOW (object)->words);

  G_OBJECT_CLASS (muster_catalogue_window_parent_class)->finalize (object);
}

static void
muster_catalogue_window_class_init (MusterCatalogueWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_catalogue_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_catalogue_window_finalize;

  signals[CHOSEN] = g_signal_new ("chosen", MUSTER_TYPE_CATALOGUE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MUSTER_TYPE_LIST_VIEW);
  g_type_ensure (MUSTER_TYPE_RATINGS);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "catalogue-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, search);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, edition);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, edition_names);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, period);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, period_names);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, year);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, tournament_only);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, ratings);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, notes);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, update_query);
}

static void
muster_catalogue_window_init (MusterCatalogueWindow *self)
{
  static const MusterAction actions[] = { { "create", G_CALLBACK (create) }, { NULL } };

  self->editions = g_ptr_array_new ();
  self->query.year = MUSTER_UNKNOWN;
  self->actions = muster_actions_insert (self, "catalogue", actions);
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const MusterGame *const *game = muster_games_get_all (); *game != NULL; game++)
    add_game (self, *game);
  gtk_list_box_set_filter_func (self->rows, filter_row, self, NULL);
  gtk_list_box_set_sort_func (self->rows, compare_rows, self, NULL);
}

GtkWindow *
muster_catalogue_window_new (GtkWindow *parent, MusterPlayer *player)
{
  MusterCatalogueWindow *self =
      g_object_new (MUSTER_TYPE_CATALOGUE_WINDOW, "transient-for", parent, NULL);

  self->player = g_object_ref (player);
  update_query (self);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));

  return GTK_WINDOW (self);
}
