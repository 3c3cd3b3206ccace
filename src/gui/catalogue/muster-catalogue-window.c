#include "config.h"

#include "gui/catalogue/muster-catalogue-window-private.h"

#include "core/muster-text.h"
#include "gui/catalogue/muster-catalogue-actions.h"
#include "gui/catalogue/muster-catalogue-rows.h"
#include "gui/import/muster-adding.h"
#include "gui/import/muster-intake.h"
#include "gui/muster-settings.h"
#include "gui/scenario/muster-scenario-page.h"
#include "gui/scenario/muster-scenario-start.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-list-keys.h"
#include "gui/widgets/muster-transient.h"
#include "storage/muster-catalogue.h"
#include "storage/muster-event-armies.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

enum
{
  CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterCatalogueWindow, muster_catalogue_window, ADW_TYPE_WINDOW)

static MusterArmyData *
new_army (MusterCatalogueWindow *self, MusterList *list)
{
  MusterArmyData *army = muster_army_data_new (
      list, muster_player_get_rules (muster_library_get_player (self->library), list->game));

  muster_army_data_choose_year (army, self->query.year);
  muster_army_data_set_event (army, self->event);
  if (self->event != NULL)
    muster_event_choose_dates (self->event, army);

  return army;
}

static void
show_scenario (MusterCatalogueWindow *self, MusterList *scenario)
{
  if (adw_bin_get_child (self->scenario_bin) == NULL)
    adw_bin_set_child (self->scenario_bin, g_object_new (MUSTER_TYPE_SCENARIO_PAGE, NULL));
  muster_scenario_page_show (MUSTER_SCENARIO_PAGE (adw_bin_get_child (self->scenario_bin)),
                             scenario);
}

static void
on_row_selected (MusterCatalogueWindow *self, GtkListBoxRow *row)
{
  gboolean has_scenarios = self->query.game != NULL && self->query.game->has_scenarios;
  g_autoptr (MusterArmyData) army = NULL;

  if (self->library == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->page), row != NULL && !has_scenarios);
  gtk_widget_set_visible (GTK_WIDGET (self->scenario_bin), row != NULL && has_scenarios);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->edit_button)), !has_scenarios);
  gtk_button_set_label (self->create_button,
                        has_scenarios ? _ ("_Play")
                                      : muster_game_say (muster_catalogue_window_get_game (self),
                                                         "create-army", _ ("_Create Army")));
  gtk_button_set_label (self->edit_button,
                        row != NULL && muster_list_is_own (muster_catalogue_row_get_list (row))
                            ? _ ("_Edit")
                            : _ ("_Edit a Copy"));
  muster_actions_enable (self->actions, "create", row != NULL);
  muster_catalogue_actions_update (self->actions,
                                   row != NULL && !muster_catalogue_row_is_events (row)
                                       ? muster_catalogue_row_get_list (row)
                                       : NULL);
  if (row != NULL && has_scenarios)
    show_scenario (self, muster_catalogue_row_get_list (row));
  if (row == NULL || has_scenarios)
    return;

  army = new_army (self, muster_catalogue_row_get_list (row));
  muster_list_page_show (self->page, army);
}

static void
on_uncovered (MusterCatalogueWindow *self)
{
  self->is_covered = FALSE;
  if (self->library == NULL)
    return;

  muster_catalogue_search_follow_lists (self, muster_library_get_lists (self->library));
  if (self->query.game->has_scenarios)
    gtk_widget_grab_focus (GTK_WIDGET (self->create_button));
}

static void
create (MusterCatalogueWindow *self)
{
  MusterList *list = muster_catalogue_window_get_list (self);
  g_autoptr (MusterArmyData) army = muster_list_is_scenario (list) ? NULL : new_army (self, list);

  if (army != NULL)
    muster_catalogue_window_choose (self, army);
  else
    muster_scenario_start_show (GTK_WINDOW (self), list, self->event);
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
    muster_catalogue_search_update (self);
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
  MusterCatalogueWindow *self = MUSTER_CATALOGUE_WINDOW (object);

  if (self->library != NULL)
    g_signal_handlers_disconnect_by_data (muster_library_get_lists (self->library), self);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_catalogue_window_parent_class)->dispose (object);
}

static void
muster_catalogue_window_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_CATALOGUE_WINDOW (object)->listed_games);
  g_clear_pointer (&MUSTER_CATALOGUE_WINDOW (object)->event, muster_event_unref);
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

  g_type_ensure (MUSTER_TYPE_GAME_SWITCHER);
  g_type_ensure (MUSTER_TYPE_LIST_FILTERS);
  g_type_ensure (MUSTER_TYPE_LIST_PAGE);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "catalogue-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, search);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, filters);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, elsewhere);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, empty_title);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, empty_text);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, bring_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, enter_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, battle_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, problems_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, page);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, create_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCatalogueWindow, scenario_bin);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback_full (
      widget_class, "on_elsewhere_clicked", G_CALLBACK (muster_catalogue_search_look_elsewhere));
  gtk_widget_class_bind_template_callback_full (widget_class, "on_game_changed",
                                                G_CALLBACK (muster_catalogue_search_follow_game));
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key_pressed);
  gtk_widget_class_bind_template_callback_full (widget_class, "update_query",
                                                G_CALLBACK (muster_catalogue_search_update));
}

static void
muster_catalogue_window_init (MusterCatalogueWindow *self)
{
  static const MusterAction actions[] = { { "create", G_CALLBACK (create) }, { NULL } };

  self->listed_games = g_ptr_array_new ();
  self->query.year = MUSTER_UNKNOWN;
  self->actions = muster_actions_insert (self, "catalogue", actions);
  muster_catalogue_actions_add (self->actions, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_list_keys_add (self->rows);
  muster_intake_install (GTK_WINDOW (self));
  muster_intake_catch_pastes (GTK_WIDGET (self->search));

  muster_game_switcher_set_game (self->switcher, muster_settings_get_game ());
}

GtkWindow *
muster_catalogue_window_new (GtkWindow *parent)
{
  MusterCatalogueWindow *self =
      g_object_new (MUSTER_TYPE_CATALOGUE_WINDOW, "transient-for", parent, NULL);

  self->library = g_object_ref (muster_window_get_library (muster_window_find_under (parent)));
  muster_catalogue_search_start (self);
  /* In a game without lists, the selection has never changed. */
  if (gtk_list_box_get_selected_row (self->rows) == NULL)
    on_row_selected (self, NULL);
  muster_window_fit_parent (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));

  return GTK_WINDOW (self);
}

const MusterGame *
muster_catalogue_window_get_game (MusterCatalogueWindow *self)
{
  return muster_game_switcher_get_game (self->switcher);
}

void
muster_catalogue_window_set_game (MusterCatalogueWindow *self,
                                  const MusterGame *game,
                                  gboolean is_fixed)
{
  gtk_widget_set_visible (GTK_WIDGET (self->switcher), !is_fixed);
  muster_game_switcher_set_game (self->switcher, game);
}

void
muster_catalogue_window_set_event (MusterCatalogueWindow *self, MusterEvent *event)
{
  self->event = muster_event_ref (event);
  muster_catalogue_rows_add_events (self->rows, event);
  muster_catalogue_window_set_game (self, event->game, TRUE);
  gtk_window_set_title (GTK_WINDOW (self), event->name);
  muster_catalogue_search_update (self);
}

MusterList *
muster_catalogue_window_get_list (MusterCatalogueWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  return row != NULL ? muster_catalogue_row_get_list (row) : NULL;
}

void
muster_catalogue_window_wait_for (MusterCatalogueWindow *self, GtkWindow *editor)
{
  self->is_covered = TRUE;
  g_signal_connect_object (editor, "unmap", G_CALLBACK (on_uncovered), self, G_CONNECT_SWAPPED);
}

void
muster_catalogue_window_choose (MusterCatalogueWindow *self, MusterArmyData *army)
{
  /* An army that has been brought in knows nothing of the event. */
  g_autoptr (MusterArmyData) entered =
      self->event != NULL ? muster_event_enter_copy (self->event, army, NULL) : NULL;

  g_signal_emit (self, signals[CHOSEN], 0, entered != NULL ? entered : army);
  gtk_window_destroy (GTK_WINDOW (self));
}
