#include "config.h"

#include "gui/library/muster-sidebar.h"

#include "core/muster-text.h"
#include "gui/battles/muster-battle-shelf.h"
#include "gui/battles/muster-start-window.h"
#include "gui/event/muster-event-shelf.h"
#include "gui/library/muster-army-matches.h"
#include "gui/library/muster-army-row.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-row-list.h"

#define SORT_KEY "muster-sort-key"

struct _MusterSidebar
{
  GtkBox parent_instance;

  GMenuModel *main_menu;
  GMenu *battle_section;
  GMenuModel *row_menu;
  AdwHeaderBar *header_bar;
  GtkMenuButton *menu_button;
  GtkEditable *search;
  GtkWidget *no_results;
  MusterRowList *rows;
  GtkSingleSelection *selection;
  MusterArmyMatches *matches;
  GtkSortListModel *sorted;

  MusterLibrary *library;
  MusterBattleShelf *shelf; /* NULL until after the first frame */
  MusterEventShelf *events; /* likewise */
  GtkPopover *row_popover;
  MusterEntry *entry;
  guint last_position;
  char *query;
  gboolean selecting;
};

enum
{
  PROP_FOLDED = 1,
};

enum
{
  CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterSidebar, muster_sidebar, GTK_TYPE_BOX)

/* Unreadable files come first, and an army's submitted copies follow it. */
static char *
make_sort_key (MusterEntry *entry)
{
  const MusterArmyData *data = muster_entry_get_data (entry);
  g_autofree char *folded = muster_text_fold (muster_entry_get_name (entry));
  g_autofree char *name = g_utf8_collate_key_for_filename (folded, -1);

  return g_strconcat (data != NULL ? "1" : "0", name, "\1", data != NULL ? data->submitted : "",
                      NULL);
}

static const char *
get_sort_key (MusterEntry *entry)
{
  if (g_object_get_data (G_OBJECT (entry), SORT_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (entry), SORT_KEY, make_sort_key (entry), g_free);

  return g_object_get_data (G_OBJECT (entry), SORT_KEY);
}

static int
compare_entries (gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
  return strcmp (get_sort_key ((MusterEntry *) a), get_sort_key ((MusterEntry *) b));
}

static guint
count_matches (MusterSidebar *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->matches));
}

static void
scroll_to_selection (MusterSidebar *self)
{
  muster_row_list_scroll_to (self->rows, gtk_single_selection_get_selected (self->selection));
}

static void
update_selection (MusterSidebar *self)
{
  guint position = muster_army_matches_find (self->matches, self->entry);

  if (position != GTK_INVALID_LIST_POSITION)
    self->last_position = position;

  self->selecting = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->selecting = FALSE;
  gtk_widget_set_visible (self->no_results,
                          count_matches (self) == 0 && !muster_text_is_empty (self->query));
}

static void
on_selection_changed (MusterSidebar *self)
{
  MusterEntry *entry = gtk_single_selection_get_selected_item (self->selection);

  if (!self->selecting && entry != NULL)
    g_signal_emit (self, signals[CHOSEN], 0, entry, FALSE);
}

static void
on_activated (MusterSidebar *self, guint position)
{
  g_autoptr (MusterEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (entry != NULL)
    g_signal_emit (self, signals[CHOSEN], 0, entry, TRUE);
}

static void
show_row_menu (MusterSidebar *self, double x, double y)
{
  gtk_widget_translate_coordinates (GTK_WIDGET (self->rows), GTK_WIDGET (self), x, y, &x, &y);
  if (self->row_popover == NULL)
    {
      self->row_popover = g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", self->row_menu,
                                        "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->row_popover));
    }

  gtk_popover_set_pointing_to (self->row_popover, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->row_popover);
}

static GtkWidget *
make_row (G_GNUC_UNUSED gpointer data)
{
  return g_object_new (MUSTER_TYPE_ARMY_ROW, NULL);
}

static void
on_search_changed (MusterSidebar *self)
{
  g_autofree char *query = muster_text_fold (gtk_editable_get_text (self->search));

  if (g_str_equal (query, self->query))
    return;

  g_free (self->query);
  self->query = g_steal_pointer (&query);
  muster_army_matches_search (self->matches, self->query);
  update_selection (self);
  if (muster_text_is_empty (self->query))
    scroll_to_selection (self);
  else
    muster_row_list_scroll_to (self->rows, 0);
  if (self->shelf != NULL)
    muster_battle_shelf_search (self->shelf, self->query);
  if (self->events != NULL)
    muster_event_shelf_search (self->events, self->query);
}

static void
on_search_activated (MusterSidebar *self)
{
  on_search_changed (self);
  if (count_matches (self) > 0)
    on_activated (self, 0);
  else if (self->shelf != NULL)
    muster_battle_shelf_open_first (self->shelf);
}

static void
clear_search (MusterSidebar *self)
{
  gtk_editable_set_text (self->search, "");
  on_search_changed (self);
}

static void
on_entry_changed (MusterSidebar *self, MusterEntry *entry)
{
  g_autofree char *key = make_sort_key (entry);

  if (g_str_equal (key, get_sort_key (entry)))
    return;

  g_object_set_data (G_OBJECT (entry), SORT_KEY, NULL);
  gtk_sorter_changed (gtk_sort_list_model_get_sorter (self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
  scroll_to_selection (self);
}

static void
add_shelves (MusterSidebar *self)
{
  if (self->shelf != NULL || self->library == NULL)
    return;

  self->events = muster_event_shelf_new (muster_library_get_events (self->library));
  muster_event_shelf_search (self->events, self->query);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->events));

  self->shelf =
      MUSTER_BATTLE_SHELF (muster_battle_shelf_new (muster_library_get_battles (self->library)));
  muster_battle_shelf_search (self->shelf, self->query);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->shelf));
}

static void
muster_sidebar_dispose (GObject *object)
{
  MusterSidebar *self = MUSTER_SIDEBAR (object);

  if (self->query != NULL)
    gtk_sort_list_model_set_model (self->sorted, NULL);
  g_clear_object (&self->library);
  g_clear_object (&self->entry);
  g_clear_pointer (&self->query, g_free);

  G_OBJECT_CLASS (muster_sidebar_parent_class)->dispose (object);
}

static void
muster_sidebar_set_property (GObject *object,
                             G_GNUC_UNUSED guint id,
                             const GValue *value,
                             G_GNUC_UNUSED GParamSpec *pspec)
{
  MusterSidebar *self = MUSTER_SIDEBAR (object);

  adw_header_bar_set_show_end_title_buttons (self->header_bar, g_value_get_boolean (value));
  muster_row_list_activate_by_one_click (self->rows, g_value_get_boolean (value));
}

static void
muster_sidebar_class_init (MusterSidebarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_sidebar_dispose;
  object_class->set_property = muster_sidebar_set_property;

  g_object_class_install_property (
      object_class, PROP_FOLDED,
      g_param_spec_boolean ("folded", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  signals[CHOSEN] = g_signal_new ("chosen", MUSTER_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, MUSTER_TYPE_ENTRY, G_TYPE_BOOLEAN);

  g_type_ensure (MUSTER_TYPE_ARMY_MATCHES);
  g_type_ensure (MUSTER_TYPE_ROW_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, battle_section);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, row_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, header_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, no_results);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, selection);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, matches);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, sorted);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_row_menu);
}

static void
muster_sidebar_init (MusterSidebar *self)
{
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare_entries, NULL, NULL);

  self->query = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_start_menu_fill (self->battle_section);
  muster_menu_button_defer (self->menu_button, self->main_menu);
  gtk_sort_list_model_set_sorter (self->sorted, GTK_SORTER (sorter));
  muster_row_list_bind (self->rows, self->selection, make_row,
                        (MusterRowShowFunc) muster_army_row_set_entry, NULL);
}

void
muster_sidebar_set_library (MusterSidebar *self, MusterLibrary *library)
{
  self->library = g_object_ref (library);
  muster_army_matches_follow (self->matches, library, G_LIST_MODEL (self->sorted));
  gtk_sort_list_model_set_model (self->sorted, muster_library_get_entries (library));
  g_signal_connect_object (library, "loaded", G_CALLBACK (add_shelves), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "entry-changed", G_CALLBACK (on_entry_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "loaded", G_CALLBACK (update_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "loaded", G_CALLBACK (scroll_to_selection), self,
                           G_CONNECT_SWAPPED);
}

void
muster_sidebar_select (MusterSidebar *self, MusterEntry *entry)
{
  g_set_object (&self->entry, entry);
  if (muster_army_matches_find (self->matches, self->entry) == GTK_INVALID_LIST_POSITION)
    clear_search (self);

  update_selection (self);
  scroll_to_selection (self);
}

void
muster_sidebar_select_event (MusterSidebar *self, const char *id)
{
  add_shelves (self);
  muster_event_shelf_select (self->events, id);
}

MusterEntry *
muster_sidebar_get_nearest (MusterSidebar *self)
{
  MusterEntry *entry = NULL;

  if (count_matches (self) == 0)
    clear_search (self);

  /* Unreadable files stand first, and are passed over unless there is nothing else. */
  for (guint i = MIN (self->last_position, count_matches (self) - 1);
       i < count_matches (self) && (entry == NULL || muster_entry_get_data (entry) == NULL); i++)
    g_object_unref (entry = g_list_model_get_item (G_LIST_MODEL (self->matches), i));

  return entry;
}

void
muster_sidebar_focus_search (MusterSidebar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
