#include "config.h"

#include "gui/export/muster-army-checklist.h"

#include "core/muster-text.h"
#include "gui/battles/muster-army-picker.h"
#include "gui/library/muster-army-row.h"

struct _MusterArmyChecklist
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkListView *view;

  GListStore *entries;
  GtkFilterListModel *found;
  GHashTable *ticked; /* of MusterEntry */
  GHashTable *checks; /* the check button of each entry that has a row */
};

G_DEFINE_FINAL_TYPE (MusterArmyChecklist, muster_army_checklist, GTK_TYPE_POPOVER)

static guint changed_signal;

static void
tick (MusterArmyChecklist *self, guint position, gboolean is_ticked)
{
  g_autoptr (MusterEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->found), position);
  GtkCheckButton *check = g_hash_table_lookup (self->checks, entry);

  if (is_ticked)
    g_hash_table_add (self->ticked, entry);
  else
    g_hash_table_remove (self->ticked, entry);
  if (check != NULL)
    gtk_check_button_set_active (check, is_ticked);
}

static void
on_activate (MusterArmyChecklist *self, guint position)
{
  g_autoptr (MusterEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->found), position);

  tick (self, position, !g_hash_table_contains (self->ticked, entry));
  g_signal_emit (self, changed_signal, 0);
}

static void
tick_found (MusterArmyChecklist *self, gboolean is_ticked)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->found)); i++)
    tick (self, i, is_ticked);
  g_signal_emit (self, changed_signal, 0);
}

static void
tick_all (MusterArmyChecklist *self)
{
  tick_found (self, TRUE);
}

static void
tick_none (MusterArmyChecklist *self)
{
  g_hash_table_remove_all (self->ticked);
  tick_found (self, FALSE);
}

static void
on_search_changed (MusterArmyChecklist *self)
{
  g_autoptr (GtkCustomFilter) filter = gtk_custom_filter_new (
      muster_army_picker_matches, muster_text_fold (gtk_editable_get_text (self->search)), g_free);

  gtk_filter_list_model_set_filter (self->found, GTK_FILTER (filter));
}

static void
on_setup (G_GNUC_UNUSED MusterArmyChecklist *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (MUSTER_TYPE_ARMY_ROW, "hexpand", TRUE, NULL);

  /* The list's own activation ticks it, for pointer and keyboard alike. */
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_CHECK_BUTTON, "child", row, "can-target",
                                               FALSE, "focusable", FALSE, NULL));
}

static void
on_bind (MusterArmyChecklist *self, GtkListItem *item)
{
  GtkCheckButton *check = GTK_CHECK_BUTTON (gtk_list_item_get_child (item));
  MusterEntry *entry = gtk_list_item_get_item (item);

  muster_army_row_set_entry (MUSTER_ARMY_ROW (gtk_check_button_get_child (check)), entry);
  gtk_check_button_set_active (check, g_hash_table_contains (self->ticked, entry));
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  muster_entry_get_name (entry), -1);
  g_hash_table_insert (self->checks, entry, check);
}

static void
on_unbind (MusterArmyChecklist *self, GtkListItem *item)
{
  MusterEntry *entry = gtk_list_item_get_item (item);

  if (g_hash_table_lookup (self->checks, entry) == gtk_list_item_get_child (item))
    g_hash_table_remove (self->checks, entry);
}

/* The rows are made only if the player comes to look at them. */
static void
on_show (MusterArmyChecklist *self)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  if (gtk_list_view_get_model (self->view) != NULL)
    return;

  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->found)));
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
}

static void
muster_army_checklist_finalize (GObject *object)
{
  MusterArmyChecklist *self = MUSTER_ARMY_CHECKLIST (object);

  g_hash_table_unref (self->checks);
  g_hash_table_unref (self->ticked);
  g_object_unref (self->found);
  g_object_unref (self->entries);

  G_OBJECT_CLASS (muster_army_checklist_parent_class)->finalize (object);
}

static void
muster_army_checklist_class_init (MusterArmyChecklistClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_army_checklist_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_ARMY_CHECKLIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH "army-checklist.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChecklist, search);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyChecklist, view);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
  gtk_widget_class_bind_template_callback (widget_class, tick_all);
  gtk_widget_class_bind_template_callback (widget_class, tick_none);
}

static void
muster_army_checklist_init (MusterArmyChecklist *self)
{
  self->entries = g_list_store_new (MUSTER_TYPE_ENTRY);
  self->found = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (self->entries)), NULL);
  self->ticked = g_hash_table_new (NULL, NULL);
  self->checks = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
compare_names (gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
  return g_utf8_collate (muster_entry_get_name ((MusterEntry *) a),
                         muster_entry_get_name ((MusterEntry *) b));
}

void
muster_army_checklist_fill (MusterArmyChecklist *self,
                            MusterLibrary *library,
                            MusterEntry *own,
                            const char *const *paths)
{
  GListModel *all = muster_library_get_entries (library);

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (all, i);
      const MusterArmyData *army = muster_entry_get_data (entry);

      if (entry == own || army == NULL)
        continue;

      g_list_store_insert_sorted (self->entries, entry, compare_names, NULL);
      if (g_strv_contains (paths, muster_entry_get_path (entry)))
        g_hash_table_add (self->ticked, entry);
    }
}

gboolean
muster_army_checklist_is_empty (MusterArmyChecklist *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->entries)) == 0;
}

gboolean
muster_army_checklist_is_all_for (MusterArmyChecklist *self, const MusterGame *game)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      if (muster_entry_get_data (entry)->list->game != game)
        return FALSE;
    }

  return TRUE;
}

GPtrArray *
muster_army_checklist_list_ticked (MusterArmyChecklist *self)
{
  GPtrArray *ticked = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    {
      g_autoptr (MusterEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      if (g_hash_table_contains (self->ticked, entry))
        g_ptr_array_add (ticked, entry);
    }

  return ticked;
}
