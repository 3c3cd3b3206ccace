#include "config.h"

#include "gui/battles/muster-battle-shelf.h"

#include "core/muster-text.h"
#include "gui/battles/muster-battle-row.h"
#include "gui/battles/muster-start-window.h"
#include "gui/library/muster-entry-toasts.h"
#include "gui/widgets/muster-actions.h"
#include "gui/widgets/muster-first-frame.h"
#include "gui/widgets/muster-label.h"

#include <glib/gi18n.h>

struct _MusterBattleShelf
{
  GtkBox parent_instance;

  GMenuModel *row_menu;
  GMenuModel *new_menu;
  GtkMenuButton *new_button;
  GtkLabel *remark;
  GtkWidget *scroller;
  GtkListView *list_view;
  GtkSortListModel *sorted;
  GtkFilterListModel *matches;
  GtkToggleButton *finished;
  GtkLabel *finished_label;
  GtkImage *finished_arrow;

  MusterBattleLibrary *battles;
  char *query;
  GtkPopover *row_popover;
  MusterBattleItem *chosen; /* the battle whose menu was last opened */
  gboolean is_menu_due;
  guint pending;
};

G_DEFINE_FINAL_TYPE (MusterBattleShelf, muster_battle_shelf, GTK_TYPE_BOX)

static gboolean
is_finished (MusterBattleItem *item)
{
  return muster_battle_item_is_over (item) && muster_battle_item_get_problem (item) == NULL;
}

static int
compare_items (gconstpointer first, gconstpointer second, G_GNUC_UNUSED gpointer data)
{
  MusterBattleItem *a = (MusterBattleItem *) first;
  MusterBattleItem *b = (MusterBattleItem *) second;
  gint64 later = muster_battle_item_get_last_played (b) - muster_battle_item_get_last_played (a);

  if (is_finished (a) != is_finished (b))
    return is_finished (a) ? 1 : -1;

  return (later > 0) - (later < 0);
}

static gboolean
is_shown (gpointer item, gpointer data)
{
  MusterBattleShelf *self = data;
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;

  if (muster_text_is_empty (self->query))
    return !is_finished (item) || gtk_toggle_button_get_active (self->finished);

  text = g_strjoin (" ", muster_battle_item_get_title (item), muster_battle_item_get_status (item),
                    NULL);
  folded = muster_text_fold (text);

  return muster_text_matches (folded, self->query);
}

static guint
count_finished (MusterBattleShelf *self)
{
  GListModel *items = muster_battle_library_get_items (self->battles);
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MusterBattleItem) item = g_list_model_get_item (items, i);

      count += is_finished (item);
    }

  return count;
}

static void
update (MusterBattleShelf *self)
{
  const char *problem = muster_battle_library_get_problem (self->battles);
  gboolean searching = !muster_text_is_empty (self->query);
  guint n_finished = count_finished (self);
  gboolean is_empty;

  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matches),
                      GTK_FILTER_CHANGE_DIFFERENT);
  gtk_sorter_changed (gtk_sort_list_model_get_sorter (self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
  is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->sorted)) == 0;

  gtk_label_set_text (self->remark, problem != NULL ? problem : _ ("No battle matches"));
  gtk_widget_set_visible (GTK_WIDGET (self->remark), problem != NULL || (searching && is_empty));
  gtk_widget_set_visible (self->scroller, !is_empty);
  muster_label_printf (self->finished_label, ngettext ("%u finished", "%u finished", n_finished),
                       n_finished);
  gtk_image_set_from_icon_name (self->finished_arrow, gtk_toggle_button_get_active (self->finished)
                                                          ? "pan-down-symbolic"
                                                          : "pan-up-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self->finished), n_finished > 0 && !searching);
}

/* The battle that has just been played is the first, and the list would keep its old place. */
static void
on_map (MusterBattleShelf *self)
{
  update (self);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->sorted)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list_view), "list.scroll-to-item", "u", 0);
}

static void
run_pending (gpointer self)
{
  MUSTER_BATTLE_SHELF (self)->pending = 0;
  update (self);
}

/* A battle changes at every tap of the table, when nobody can see the shelf. */
static void
queue_update (MusterBattleShelf *self)
{
  if (self->pending == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->pending = g_idle_add_once (run_pending, self);
}

static void
delete_chosen (MusterBattleShelf *self)
{
  if (self->chosen != NULL)
    muster_entry_toasts_delete_battle (MUSTER_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                       self->chosen);
  g_clear_object (&self->chosen);
}

/* @widget is in a row, or is the cell around one. Returns whether it is either. */
static gboolean
choose (MusterBattleShelf *self, GtkWidget *widget)
{
  GtkWidget *row = widget != NULL ? gtk_widget_get_ancestor (widget, MUSTER_TYPE_BATTLE_ROW) : NULL;

  if (row == NULL && widget != NULL && widget != GTK_WIDGET (self->list_view))
    row = gtk_widget_get_first_child (widget);
  g_clear_object (&self->chosen);
  if (MUSTER_IS_BATTLE_ROW (row))
    self->chosen = g_object_ref (muster_battle_row_get_item (MUSTER_BATTLE_ROW (row)));

  return self->chosen != NULL;
}

static void
delete_focused (MusterBattleShelf *self)
{
  choose (self, gtk_widget_get_focus_child (GTK_WIDGET (self->list_view)));
  delete_chosen (self);
}

static void
place_menu (MusterBattleShelf *self, GtkWidget *widget, double x, double y)
{
  if (self->row_popover == NULL)
    {
      self->row_popover = GTK_POPOVER (gtk_popover_menu_new_from_model (self->row_menu));
      gtk_widget_add_css_class (GTK_WIDGET (self->row_popover), "line-menu");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->row_popover));
    }

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (self), x, y, &x, &y);
  gtk_popover_set_pointing_to (self->row_popover, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static void
on_held (MusterBattleShelf *self, double x, double y, GtkGesture *gesture)
{
  if (!choose (self, gtk_widget_pick (GTK_WIDGET (self->list_view), x, y, GTK_PICK_DEFAULT)))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->is_menu_due = TRUE;
  place_menu (self, GTK_WIDGET (self->list_view), x, y);
}

static gboolean
on_menu_key (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
  MusterBattleShelf *self = MUSTER_BATTLE_SHELF (widget);
  GtkWidget *cell = gtk_widget_get_focus_child (GTK_WIDGET (self->list_view));

  if (!choose (self, cell))
    return FALSE;

  place_menu (self, cell, gtk_widget_get_width (cell) / 2.0, gtk_widget_get_height (cell));
  gtk_popover_popup (self->row_popover);
  return TRUE;
}

/* A menu that opened sooner would take the release, and leave the row pressed. */
static void
on_let_go (MusterBattleShelf *self)
{
  gboolean was_due = self->is_menu_due;

  self->is_menu_due = FALSE;
  if (was_due)
    gtk_popover_popup (self->row_popover);
}

static void
on_right_clicked (
    MusterBattleShelf *self, G_GNUC_UNUSED int n_presses, double x, double y, GtkGesture *gesture)
{
  on_held (self, x, y, gesture);
}

static void
muster_battle_shelf_dispose (GObject *object)
{
  MusterBattleShelf *self = MUSTER_BATTLE_SHELF (object);

  if (self->battles != NULL)
    gtk_filter_list_model_set_model (self->matches, NULL);
  g_clear_handle_id (&self->pending, g_source_remove);
  g_clear_object (&self->battles);
  g_clear_object (&self->chosen);
  g_clear_pointer (&self->query, g_free);

  G_OBJECT_CLASS (muster_battle_shelf_parent_class)->dispose (object);
}

static void
muster_battle_shelf_class_init (MusterBattleShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_battle_shelf_dispose;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "battle-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, row_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, new_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, new_button);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, remark);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, sorted);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, matches);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, finished);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, finished_label);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleShelf, finished_arrow);
  gtk_widget_class_bind_template_callback (widget_class, on_held);
  gtk_widget_class_bind_template_callback (widget_class, on_let_go);
  gtk_widget_class_bind_template_callback (widget_class, on_right_clicked);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
muster_battle_shelf_init (MusterBattleShelf *self)
{
  static const MusterAction actions[] = {
    { "delete", G_CALLBACK (delete_chosen) },
    { "delete-focused", G_CALLBACK (delete_focused) },
    { NULL },
  };
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare_items, NULL, NULL);
  g_autoptr (GtkCustomFilter) filter = gtk_custom_filter_new (is_shown, self, NULL);

  muster_actions_insert (self, "shelf", actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_battle_row_serve (self->list_view);
  muster_start_menu_fill (G_MENU (self->new_menu));
  muster_menu_button_defer (self->new_button, self->new_menu);
  gtk_sort_list_model_set_sorter (self->sorted, GTK_SORTER (sorter));
  gtk_filter_list_model_set_filter (self->matches, GTK_FILTER (filter));
}

GtkWidget *
muster_battle_shelf_new (MusterBattleLibrary *battles)
{
  MusterBattleShelf *self = g_object_new (MUSTER_TYPE_BATTLE_SHELF, NULL);
  GListModel *items = muster_battle_library_get_items (battles);

  self->battles = g_object_ref (battles);
  gtk_filter_list_model_set_model (self->matches, items);
  g_signal_connect_object (items, "items-changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battles, "item-changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battles, "loaded", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);

  return GTK_WIDGET (self);
}

void
muster_battle_shelf_search (MusterBattleShelf *self, const char *folded_query)
{
  g_free (self->query);
  self->query = g_strdup (folded_query);
  update (self);
}

void
muster_battle_shelf_open_first (MusterBattleShelf *self)
{
  g_signal_emit_by_name (self->list_view, "activate", 0);
}
