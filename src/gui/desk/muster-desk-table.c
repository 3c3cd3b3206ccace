#include "config.h"

#include "gui/desk/muster-desk-table.h"

#include "core/muster-text.h"
#include "gui/desk/muster-desk-headings.h"
#include "gui/desk/muster-desk-row.h"
#include "gui/desk/muster-desk-tally.h"
#include "gui/widgets/muster-focus.h"
#include "gui/widgets/muster-inbox.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-row-list.h"
#include "gui/widgets/muster-width-bin.h"

#include <glib/gi18n.h>

struct _MusterDeskTable
{
  AdwBin parent_instance;

  MusterWidthBin *width;
  GtkEditable *search;
  GtkLabel *awaited;
  MusterDeskTally *tally;
  MusterDeskHeadings *headings;
  GtkStack *pages;
  MusterRowList *rows;

  MusterDesk *desk;
  GListModel *sorted; /* these two belong to the selection */
  GtkFilter *filter;
  GtkSingleSelection *selection;
  char *query;
  GHashTable *texts;  /* of the entries, folded; good until the next refresh */
  gconstpointer kept; /* an entry that stays in view; only compared */
};

G_DEFINE_FINAL_TYPE (MusterDeskTable, muster_desk_table, ADW_TYPE_BIN)

static guint selected_signal;
static guint activated_signal;

static char *
fold (MusterDeskEntry *entry)
{
  g_autofree char *list_name = NULL;
  g_autofree char *text = NULL;

  g_object_get (entry, "list-name", &list_name, NULL);
  text =
      g_strjoin (" ", muster_desk_entry_get_title (entry), muster_desk_entry_get_received (entry),
                 muster_desk_entry_get_post (entry)->name, list_name, NULL);

  return muster_text_fold (text);
}

static gboolean
matches (gpointer entry, gpointer data)
{
  MusterDeskTable *self = data;

  if (entry == self->kept)
    return TRUE;
  if (!muster_desk_tally_admits (self->tally, entry))
    return FALSE;
  if (muster_text_is_empty (self->query))
    return TRUE;

  if (!g_hash_table_contains (self->texts, entry))
    g_hash_table_insert (self->texts, g_object_ref (entry), fold (entry));

  return muster_text_matches (g_hash_table_lookup (self->texts, entry), self->query);
}

static guint
count_rows (MusterDeskTable *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

static guint
find (GListModel *entries, MusterDeskEntry *wanted)
{
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterDeskEntry) entry = g_list_model_get_item (entries, i);

      if (entry == wanted)
        return i;
    }

  return GTK_INVALID_LIST_POSITION;
}

static void
select_row (MusterDeskTable *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  muster_row_list_scroll_to (self->rows, position);
}

static void
refilter (MusterDeskTable *self)
{
  g_free (self->query);
  self->query = muster_text_fold (gtk_editable_get_text (self->search));
  self->kept = NULL;
  if (self->selection == NULL)
    return;

  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  muster_row_list_scroll_to (self->rows, gtk_single_selection_get_selected (self->selection));
}

static void
stop_search (MusterDeskTable *self)
{
  gtk_editable_set_text (self->search, "");
  refilter (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->rows));
}

static void
finish_search (MusterDeskTable *self)
{
  refilter (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->rows));
}

static void
on_rows_changed (MusterDeskTable *self)
{
  gtk_stack_set_visible_child_name (self->pages, count_rows (self) > 0 ? "rows" : "none");
}

static void
on_selected (MusterDeskTable *self)
{
  g_signal_emit (self, selected_signal, 0);
}

static void
on_row_activated (MusterDeskTable *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, activated_signal, 0);
}

static void
on_width_changed (MusterDeskTable *self)
{
  muster_desk_headings_set_narrow (self->headings, muster_width_bin_get_narrow (self->width));
}

static GtkWidget *
make_row (gpointer width)
{
  GtkWidget *row = g_object_new (MUSTER_TYPE_DESK_ROW, NULL);

  g_object_bind_property (width, "narrow", row, "narrow", G_BINDING_SYNC_CREATE);

  return row;
}

static void
show_awaited (MusterDeskTable *self)
{
  g_auto (GStrv) awaited = muster_desk_dup_awaited (self->desk);
  guint n_awaited = g_strv_length (awaited);

  if (*muster_desk_get_expected (self->desk) == NULL)
    gtk_label_set_text (self->awaited, _ ("Players…"));
  else if (n_awaited == 0)
    gtk_label_set_text (self->awaited, _ ("All Have Sent"));
  else
    muster_label_printf (self->awaited, ngettext ("%u Yet to Send", "%u Yet to Send", n_awaited),
                         n_awaited);
}

static gboolean
muster_desk_table_grab_focus (GtkWidget *widget)
{
  MusterDeskTable *self = MUSTER_DESK_TABLE (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->rows)) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
muster_desk_table_dispose (GObject *object)
{
  MusterDeskTable *self = MUSTER_DESK_TABLE (object);

  if (self->selection != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->selection, self);
      gtk_single_selection_set_model (self->selection, NULL);
    }
  g_clear_object (&self->selection);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->query, g_free);
  g_clear_pointer (&self->texts, g_hash_table_unref);

  G_OBJECT_CLASS (muster_desk_table_parent_class)->dispose (object);
}

static void
muster_desk_table_class_init (MusterDeskTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_desk_table_dispose;
  muster_widget_class_set_first_focus (widget_class, muster_desk_table_grab_focus);

  selected_signal = g_signal_new ("selected", MUSTER_TYPE_DESK_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", MUSTER_TYPE_DESK_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_DESK_HEADINGS);
  g_type_ensure (MUSTER_TYPE_DESK_TALLY);
  g_type_ensure (MUSTER_TYPE_ROW_LIST);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "desk.remove", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "desk-table.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, width);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, search);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, awaited);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, tally);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, headings);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, pages);
  gtk_widget_class_bind_template_child (widget_class, MusterDeskTable, rows);
  gtk_widget_class_bind_template_callback (widget_class, finish_search);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
}

static void
muster_desk_table_init (MusterDeskTable *self)
{
  self->texts = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_inbox_catch_pastes (GTK_WIDGET (self->search), "desk.paste");
}

void
muster_desk_table_set_desk (MusterDeskTable *self, MusterDesk *desk)
{
  self->desk = g_object_ref (desk);
  self->sorted = G_LIST_MODEL (
      gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (desk)),
                               g_object_ref (muster_desk_headings_get_sorter (self->headings))));
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self, NULL));
  self->selection = gtk_single_selection_new (
      G_LIST_MODEL (gtk_filter_list_model_new (self->sorted, self->filter)));
  muster_row_list_bind (self->rows, self->selection, make_row,
                        (MusterRowShowFunc) muster_desk_row_set_entry, self->width);
  g_signal_connect_swapped (self->selection, "notify::selected-item", G_CALLBACK (on_selected),
                            self);
  g_signal_connect_swapped (self->selection, "items-changed", G_CALLBACK (on_rows_changed), self);
  on_selected (self);
}

void
muster_desk_table_refresh (MusterDeskTable *self)
{
  muster_desk_tally_count (self->tally, G_LIST_MODEL (self->desk));
  show_awaited (self);
  self->kept = muster_desk_table_get_selected (self);
  g_hash_table_remove_all (self->texts);
  muster_desk_headings_sort_again (self->headings);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

GListModel *
muster_desk_table_get_sorted (MusterDeskTable *self)
{
  return self->sorted;
}

MusterDeskEntry *
muster_desk_table_get_selected (MusterDeskTable *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

void
muster_desk_table_select (MusterDeskTable *self, MusterDeskEntry *entry)
{
  if (!matches (entry, self))
    {
      gtk_editable_set_text (self->search, "");
      muster_desk_tally_pick_all (self->tally);
      refilter (self);
    }
  select_row (self, find (G_LIST_MODEL (self->selection), entry));
}

void
muster_desk_table_step (MusterDeskTable *self, int step)
{
  guint position = gtk_single_selection_get_selected (self->selection) + step;

  if (position < count_rows (self))
    select_row (self, position);
}

gboolean
muster_desk_table_step_to_do (MusterDeskTable *self, int step)
{
  int n_entries = (int) g_list_model_get_n_items (self->sorted);
  int start = (int) find (self->sorted, muster_desk_table_get_selected (self));

  for (int i = 1; i <= n_entries; i++)
    {
      g_autoptr (MusterDeskEntry) entry =
          g_list_model_get_item (self->sorted, (start + i * step + 2 * n_entries) % n_entries);

      if (muster_pile_is_to_do (entry))
        {
          muster_desk_table_select (self, entry);
          return TRUE;
        }
    }

  return FALSE;
}

void
muster_desk_table_focus_search (MusterDeskTable *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void
muster_desk_table_open_by_one_click (MusterDeskTable *self, gboolean one_click)
{
  muster_row_list_activate_by_one_click (self->rows, one_click);
}
