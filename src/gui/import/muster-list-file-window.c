#include "config.h"

#include "gui/import/muster-list-file-window.h"

#include "gui/catalogue/muster-list-page.h"
#include "gui/import/muster-adding.h"
#include "gui/scenario/muster-scenario-page.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterListFileWindow
{
  AdwWindow parent_instance;

  AdwBin *page;
  GtkButton *add;
  GtkButton *start;
  MusterList *list;
};

G_DEFINE_FINAL_TYPE (MusterListFileWindow, muster_list_file_window, ADW_TYPE_WINDOW)

static void
add (MusterListFileWindow *self)
{
  muster_adding_add_list_file (GTK_WINDOW (self), self->list,
                               (MusterListAddedFunc) muster_adding_close_with);
}

static void
start_army (MusterListFileWindow *self)
{
  muster_adding_add_list_file (GTK_WINDOW (self), self->list,
                               (MusterListAddedFunc) muster_adding_start_army);
}

static void
show_list (MusterListFileWindow *self, MusterLibrary *library)
{
  const MusterGame *game = self->list->game;
  g_autoptr (MusterArmyData) army = muster_army_data_new (
      self->list, muster_player_get_rules (muster_library_get_player (library), game));
  MusterListPage *page = g_object_new (MUSTER_TYPE_LIST_PAGE, NULL);

  adw_bin_set_child (self->page, GTK_WIDGET (page));
  muster_list_page_show (page, army);
  gtk_button_set_label (self->start, muster_game_say (game, "start-army", _ ("Start an _Army")));
}

static void
show_scenario (MusterListFileWindow *self)
{
  MusterScenarioPage *page = g_object_new (MUSTER_TYPE_SCENARIO_PAGE, NULL);

  adw_bin_set_child (self->page, GTK_WIDGET (page));
  muster_scenario_page_preview (page, self->list);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Add a Scenario"));
  gtk_button_set_label (self->add, _ ("_Add Scenario"));
  gtk_button_set_label (self->start, _ ("_Play"));
}

static void
muster_list_file_window_finalize (GObject *object)
{
  muster_list_unref (MUSTER_LIST_FILE_WINDOW (object)->list);

  G_OBJECT_CLASS (muster_list_file_window_parent_class)->finalize (object);
}

static void
muster_list_file_window_class_init (MusterListFileWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_list_file_window_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "list-file-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterListFileWindow, page);
  gtk_widget_class_bind_template_child (widget_class, MusterListFileWindow, add);
  gtk_widget_class_bind_template_child (widget_class, MusterListFileWindow, start);
  gtk_widget_class_bind_template_callback (widget_class, add);
  gtk_widget_class_bind_template_callback (widget_class, start_army);
}

static void
muster_list_file_window_init (MusterListFileWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
muster_list_file_window_new (GtkWindow *parent, MusterList *list)
{
  MusterListFileWindow *self =
      g_object_new (MUSTER_TYPE_LIST_FILE_WINDOW, "transient-for", parent, NULL);

  self->list = muster_list_ref (list);
  if (list->game->has_scenarios)
    show_scenario (self);
  else
    show_list (self, muster_window_get_library (muster_window_find_under (parent)));
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}
