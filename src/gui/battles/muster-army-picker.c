#include "gui/battles/muster-army-picker.h"

#include "core/muster-text.h"
#include "gui/library/muster-army-row.h"

static gboolean
can_fight (gpointer entry, gpointer game)
{
  const MusterArmyData *army = muster_entry_get_data (entry);

  return army != NULL &&
         (game != NULL ? army->list->game == game : !army->list->game->has_scenarios);
}

static char *
dup_name (MusterEntry *entry)
{
  return g_strdup (muster_entry_get_name (entry));
}

static void
on_setup (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MUSTER_TYPE_ARMY_ROW, "hexpand", TRUE, NULL));
}

static void
on_bind (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  muster_army_row_set_entry (MUSTER_ARMY_ROW (gtk_list_item_get_child (item)),
                             gtk_list_item_get_item (item));
}

static GtkExpression *
new_name_expression (void)
{
  return gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (dup_name), NULL,
                                      NULL);
}

GListModel *
muster_army_picker_new_model (MusterLibrary *library, const MusterGame *game)
{
  GtkFilterListModel *readable = gtk_filter_list_model_new (
      g_object_ref (muster_library_get_entries (library)),
      GTK_FILTER (gtk_custom_filter_new (can_fight, (gpointer) game, NULL)));

  return G_LIST_MODEL (gtk_sort_list_model_new (
      G_LIST_MODEL (readable), GTK_SORTER (gtk_string_sorter_new (new_name_expression ()))));
}

GtkListItemFactory *
muster_army_picker_new_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);

  return factory;
}

void
muster_army_picker_fill (GtkDropDown *picker, MusterLibrary *library, const MusterGame *game)
{
  g_autoptr (GtkListItemFactory) factory = muster_army_picker_new_factory ();
  g_autoptr (GListModel) model = muster_army_picker_new_model (library, game);
  GtkExpression *name = new_name_expression ();

  g_object_set (picker, "expression", name, "factory", factory, "enable-search", TRUE, "model",
                model, NULL);
  gtk_expression_unref (name);
}

void
muster_army_picker_pick (GtkDropDown *picker, MusterEntry *entry, gboolean wanted)
{
  GListModel *entries = gtk_drop_down_get_model (picker);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterEntry) candidate = g_list_model_get_item (entries, i);

      if ((candidate == entry) == wanted)
        {
          gtk_drop_down_set_selected (picker, i);
          return;
        }
    }
}

gboolean
muster_army_picker_matches (gpointer entry, gpointer folded_query)
{
  const MusterArmyData *army = muster_entry_get_data (entry);
  g_autofree char *text = g_strjoin (" ", army->name, army->list->name, army->player, NULL);
  g_autofree char *folded = muster_text_fold (text);

  return muster_text_matches (folded, folded_query);
}
