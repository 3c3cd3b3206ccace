#include "gui/catalogue/muster-catalogue-rows.h"

#include "gui/catalogue/muster-list-page.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-style.h"

#include <glib/gi18n.h>

#define LIST_KEY "muster-list"

MusterList *
muster_catalogue_row_get_list (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), LIST_KEY);
}

void
muster_catalogue_rows_add (GtkListBox *rows, MusterList *list)
{
  g_autofree char *caption = muster_list_page_describe (list, FALSE);
  g_autofree char *check = muster_list_page_describe_check (list);
  g_autofree char *subtitle = g_strjoin ("\n", caption, check, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", list->name, "subtitle", subtitle, NULL);
  if (muster_list_is_own (list))
    {
      GtkWidget *badge =
          g_object_new (GTK_TYPE_LABEL, "label", _ ("Yours"), "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (badge, "yours");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), badge);
    }
  if (muster_list_is_for_tournaments (list))
    {
      GtkWidget *trophy = muster_glyph_icon_new ("trophy");

      muster_widget_explain (trophy, _ (muster_list_statuses[list->status].name));
      gtk_widget_add_css_class (trophy, "dim-label");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), trophy);
    }

  g_object_set_data_full (G_OBJECT (row), LIST_KEY, muster_list_ref (list),
                          (GDestroyNotify) muster_list_unref);
  gtk_list_box_append (rows, row);
}

GtkListBoxRow *
muster_catalogue_rows_find (GtkListBox *rows, const char *id)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (rows, i)) != NULL; i++)
    if (g_str_equal (muster_catalogue_row_get_list (row)->id, id))
      break;

  return row;
}

const MusterList *
muster_catalogue_rows_update_own (GtkListBox *rows, MusterOwnLists *lists)
{
  g_autoptr (GPtrArray) own = muster_own_lists_get_all (lists);
  GtkListBoxRow *row;
  guint index;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (rows, i)) != NULL;)
    if (!muster_list_is_own (muster_catalogue_row_get_list (row)))
      i++;
    else if (g_ptr_array_find (own, muster_catalogue_row_get_list (row), &index))
      {
        g_ptr_array_remove_index (own, index);
        i++;
      }
    else
      gtk_list_box_remove (rows, GTK_WIDGET (row));

  for (guint i = 0; i < own->len; i++)
    muster_catalogue_rows_add (rows, own->pdata[i]);

  return own->len == 1 ? own->pdata[0] : NULL;
}
