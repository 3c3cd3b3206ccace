#include "config.h"

#include "gui/import/muster-list-file-window.h"

#include "gui/catalogue/muster-list-page.h"
#include "gui/import/muster-adding.h"
#include "gui/widgets/muster-transient.h"

#include <glib/gi18n.h>

struct _MusterListFileWindow
{
  AdwWindow parent_instance;

  MusterListPage *page;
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

  g_type_ensure (MUSTER_TYPE_LIST_PAGE);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "list-file-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterListFileWindow, page);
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
  MusterPlayer *player =
      muster_library_get_player (muster_window_get_library (muster_window_find_under (parent)));
  g_autoptr (MusterArmyData) army =
      muster_army_data_new (list, muster_player_get_rules (player, list->game));

  self->list = muster_list_ref (list);
  muster_list_page_show (self->page, army);
  gtk_button_set_label (self->start,
                        list->game->has_scenarios
                            ? _ ("_Play")
                            : muster_game_say (list->game, "start-army", _ ("Start an _Army")));
  muster_window_fit_parent (GTK_WINDOW (self));

  return GTK_WINDOW (self);
}
