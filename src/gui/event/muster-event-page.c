#include "config.h"

#include "gui/event/muster-event-page.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "gui/catalogue/muster-catalogue-window.h"
#include "gui/desk/muster-desk-window.h"
#include "gui/event/muster-event-editor.h"
#include "gui/event/muster-event-files.h"
#include "gui/event/muster-event-offers.h"
#include "gui/event/muster-event-rows.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-list-keys.h"
#include "gui/widgets/muster-scroller.h"
#include "gui/widgets/muster-width-bin.h"
#include "gui/widgets/muster-wrap-bin.h"
#include "storage/muster-event-armies.h"

#include <glib/gi18n.h>

struct _MusterEventPage
{
  AdwBin parent_instance;

  GMenuModel *menu;
  MusterWidthBin *width;
  GtkWidget *header_bar;
  GtkWidget *back;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkScrolledWindow *scroller;
  GtkLabel *name;
  GtkLabel *summary;
  GtkOrientable *buttons;
  GtkButton *new_army;
  GtkBox *columns;
  GtkListBox *terms;
  GtkListBox *armies;
  GtkWidget *update;
  GtkWidget *enter;
  AdwPreferencesGroup *lists_group;
  GtkFlowBox *lists;

  MusterLibrary *library;
  MusterEvent *event;
  GPtrArray *entries; /* of each row of armies */
  GPtrArray *allowed; /* the list of each cell of lists */
};

G_DEFINE_FINAL_TYPE (MusterEventPage, muster_event_page, ADW_TYPE_BIN)

static MusterWindow *
get_window (MusterEventPage *self)
{
  return MUSTER_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
show_armies (MusterEventPage *self)
{
  g_autoptr (GPtrArray) behind = NULL;
  g_autoptr (GPtrArray) others = NULL;

  /* An army changes at every purchase, when nobody can see the page. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  behind = muster_event_find_armies_behind (self->event, self->library);
  others = muster_event_find_other_armies (self->event, self->library);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = muster_event_find_armies (self->event, self->library);
  muster_event_rows_fill_armies (self->armies, self->event, self->entries);
  gtk_widget_set_visible (self->update, behind->len > 0);
  gtk_widget_set_visible (self->enter, others->len > 0);
}

static void
show_lists (MusterEventPage *self, const GPtrArray *lists)
{
  g_autofree char *title = muster_event_count_lists (self->event, lists);

  g_ptr_array_set_size (self->allowed, 0);
  for (guint i = 0; i < lists->len; i++)
    if (!muster_eligibility_rules_out (muster_event_judge_list (self->event, lists->pdata[i])))
      g_ptr_array_add (self->allowed, muster_list_ref (lists->pdata[i]));
  muster_event_rows_fill_lists (self->lists, self->event, self->allowed);
  adw_preferences_group_set_title (self->lists_group, title);
  gtk_widget_set_visible (GTK_WIDGET (self->lists), self->allowed->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->lists_group),
                          !self->event->game->has_collections || self->allowed->len > 0);
}

static void
show_event (MusterEventPage *self)
{
  const MusterEvent *event = self->event;
  g_autoptr (GPtrArray) lists = muster_event_collect_lists (event, NULL);
  g_autoptr (GArray) terms = muster_event_list_terms (event);
  g_autofree char *date = muster_event_format_date (event);
  g_autofree char *summary = muster_event_dup_summary (event);
  g_autofree char *version = g_strdup_printf (_ ("Version %d"), event->revision);
  g_autoptr (GString) line = g_string_new (date);

  muster_text_join (line, " · ", summary);
  adw_window_title_set_title (self->title, _ ("Event"));
  adw_window_title_set_subtitle (self->title, version);
  gtk_label_set_text (self->name, event->name);
  gtk_label_set_text (self->summary, line->str);
  gtk_button_set_label (self->new_army, event->game->has_scenarios ? _ ("_Play a Scenario")
                                        : event->game->has_collections
                                            ? _ ("_New Deck for This Event")
                                            : _ ("_New Army for This Event"));
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->armies), ADW_TYPE_PREFERENCES_GROUP),
      !event->game->has_scenarios);
  muster_event_name_exceptions (event, terms, lists);
  muster_event_rows_fill_terms (self->terms, terms);
  show_lists (self, lists);
  show_armies (self);
}

static void
update_layout (MusterEventPage *self)
{
  gboolean is_narrow = muster_width_bin_get_narrow (self->width);
  GtkOrientation orientation = is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  gtk_orientable_set_orientation (self->buttons, orientation);
  g_object_set (self->columns, "orientation", orientation, "homogeneous", !is_narrow, NULL);
}

static void
add_army (MusterWindow *window, MusterArmyData *army)
{
  muster_window_show_entry (window,
                            muster_library_add_own (muster_window_get_library (window), army));
}

/* @list may be NULL. */
static void
open_catalogue (MusterEventPage *self, const MusterList *list)
{
  GtkWindow *catalogue = muster_catalogue_window_new (GTK_WINDOW (get_window (self)));

  muster_catalogue_window_set_event (MUSTER_CATALOGUE_WINDOW (catalogue), self->event);
  if (list != NULL)
    muster_catalogue_window_show_list (MUSTER_CATALOGUE_WINDOW (catalogue), list->id);
  g_signal_connect_object (catalogue, "chosen", G_CALLBACK (add_army), get_window (self),
                           G_CONNECT_SWAPPED);
  gtk_window_present (catalogue);
}

static void
on_list_activated (MusterEventPage *self, GtkFlowBoxChild *cell)
{
  open_catalogue (self, self->allowed->pdata[gtk_flow_box_child_get_index (cell)]);
}

static void
on_army_activated (MusterEventPage *self, GtkListBoxRow *row)
{
  muster_window_show_entry (get_window (self),
                            self->entries->pdata[gtk_list_box_row_get_index (row)]);
}

static void
new_army (MusterEventPage *self)
{
  open_catalogue (self, NULL);
}

static void
enter_copy (MusterEventPage *self)
{
  muster_event_offer_entry (get_window (self), self->event);
}

static void
update_armies (MusterEventPage *self)
{
  muster_event_offer_update (get_window (self), self->event);
}

static void
check_entries (MusterEventPage *self)
{
  muster_desk_window_show (get_window (self), self->event->id);
}

static void
edit (MusterEventPage *self)
{
  muster_event_editor_edit (get_window (self), self->event);
}

static void
save (MusterEventPage *self)
{
  muster_event_files_save (get_window (self), self->event);
}

static void
delete_event (MusterEventPage *self)
{
  muster_event_files_delete (get_window (self), self->event);
}

static void
muster_event_page_finalize (GObject *object)
{
  MusterEventPage *self = MUSTER_EVENT_PAGE (object);

  g_clear_object (&self->library);
  g_clear_pointer (&self->event, muster_event_unref);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_ptr_array_unref (self->allowed);

  G_OBJECT_CLASS (muster_event_page_parent_class)->finalize (object);
}

static void
muster_event_page_class_init (MusterEventPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_page_finalize;

  g_type_ensure (MUSTER_TYPE_WRAP_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "event-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, menu);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, width);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, header_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, back);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, title);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, name);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, new_army);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, columns);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, terms);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, armies);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, update);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, enter);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, lists_group);
  gtk_widget_class_bind_template_child (widget_class, MusterEventPage, lists);
  gtk_widget_class_bind_template_callback (widget_class, on_army_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_list_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
}

static void
muster_event_page_init (MusterEventPage *self)
{
  static const MusterAction actions[] = {
    { "new-army", G_CALLBACK (new_army) },
    { "enter-copy", G_CALLBACK (enter_copy) },
    { "update-armies", G_CALLBACK (update_armies) },
    { "check-entries", G_CALLBACK (check_entries) },
    { "edit", G_CALLBACK (edit) },
    { "save", G_CALLBACK (save) },
    { "delete", G_CALLBACK (delete_event) },
    { NULL },
  };

  self->allowed = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_list_unref);
  muster_actions_insert (self, "event", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer (self->menu_button, self->menu);
  muster_scroller_follow_focus (self->scroller);
  muster_list_keys_add (self->lists);
  update_layout (self);
}

MusterEventPage *
muster_event_page_new (MusterLibrary *library, GtkWidget *split_view)
{
  MusterEventPage *self = g_object_new (MUSTER_TYPE_EVENT_PAGE, NULL);

  self->library = g_object_ref (library);
  g_object_bind_property (split_view, "folded", self->back, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (split_view, "folded", self->header_bar, "show-start-title-buttons",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (library, "entry-changed", G_CALLBACK (show_armies), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_library_get_entries (library), "items-changed",
                           G_CALLBACK (show_armies), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (show_armies), NULL);

  return self;
}

MusterEvent *
muster_event_page_get_event (MusterEventPage *self)
{
  return self->event;
}

void
muster_event_page_set_event (MusterEventPage *self, MusterEvent *event)
{
  if (event == self->event)
    return;

  g_clear_pointer (&self->event, muster_event_unref);
  self->event = muster_event_ref (event);
  show_event (self);
}

void
muster_event_page_focus (MusterEventPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->new_army));
}
