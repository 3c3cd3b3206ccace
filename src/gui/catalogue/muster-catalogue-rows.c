#include "gui/catalogue/muster-catalogue-rows.h"

#include "gui/catalogue/muster-list-page.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-tooltip.h"
#include "storage/muster-scenario-json.h"

#include <glib/gi18n.h>

#define LIST_KEY "muster-list"
#define EVENTS_KEY "muster-is-events"

static char *
describe_scenario (const MusterList *list)
{
  g_autofree char *years = muster_list_format_years (list);
  /* Translators: two armies; “v” is short for “versus”. */
  g_autofree char *sides = g_strdup_printf (_ ("%s v %s"), muster_scenario_get_side_name (list, 0),
                                            muster_scenario_get_side_name (list, 1));

  return list->years.known ? g_strjoin (" · ", years, sides, NULL) : g_steal_pointer (&sides);
}

static gboolean
is_players_alone (const MusterList *list)
{
  return muster_list_is_own (list) && muster_scenario_get_original (list) == NULL;
}

MusterList *
muster_catalogue_row_get_list (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), LIST_KEY);
}

static void
add_row (GtkListBox *rows, MusterList *list, gboolean is_events)
{
  g_autofree char *caption = muster_list_is_scenario (list)
                                 ? describe_scenario (list)
                                 : muster_list_page_describe (list, FALSE);
  g_autofree char *check = muster_list_page_describe_check (list);
  g_autofree char *subtitle = g_strjoin ("\n", caption, check, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", list->name, "subtitle", subtitle, NULL);
  if (is_events || muster_list_is_own (list))
    {
      GtkWidget *badge = g_object_new (GTK_TYPE_LABEL, "label",
                                       is_events                 ? _ ("Event")
                                       : is_players_alone (list) ? _ ("Yours")
                                                                 : _ ("Edited"),
                                       "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (badge, "yours");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), badge);
    }
  if (muster_list_is_for_tournaments (list) && !muster_list_is_scenario (list))
    {
      GtkWidget *trophy = muster_glyph_icon_new ("trophy");

      muster_widget_explain (trophy, _ (muster_list_statuses[list->status].name));
      gtk_widget_add_css_class (trophy, "dim-label");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), trophy);
    }

  g_object_set_data_full (G_OBJECT (row), LIST_KEY, muster_list_ref (list),
                          (GDestroyNotify) muster_list_unref);
  g_object_set_data (G_OBJECT (row), EVENTS_KEY, GINT_TO_POINTER (is_events));
  gtk_list_box_append (rows, row);
}

void
muster_catalogue_rows_add (GtkListBox *rows, MusterList *list)
{
  add_row (rows, list, FALSE);
}

void
muster_catalogue_rows_add_events (GtkListBox *rows, const MusterEvent *event)
{
  for (guint i = 0; i < event->lists->len; i++)
    add_row (rows, event->lists->pdata[i], TRUE);
}

gboolean
muster_catalogue_row_is_events (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), EVENTS_KEY) != NULL;
}

gboolean
muster_catalogue_row_suits_event (GtkListBoxRow *row, const MusterEvent *event)
{
  const MusterList *list = muster_catalogue_row_get_list (row);

  return !muster_eligibility_rules_out (muster_event_judge_list (event, list)) &&
         (muster_catalogue_row_is_events (row) ||
          muster_event_lookup_list (event, list->id) == NULL);
}

int
muster_catalogue_rows_compare (GtkListBoxRow *a, GtkListBoxRow *b)
{
  const MusterList *first = muster_catalogue_row_get_list (a);
  const MusterList *second = muster_catalogue_row_get_list (b);
  int order = muster_catalogue_row_is_events (b) - muster_catalogue_row_is_events (a);

  if (order == 0)
    order = is_players_alone (second) - is_players_alone (first);
  if (order == 0)
    order = muster_list_is_scenario (first) - muster_list_is_scenario (second);
  if (order == 0 && muster_list_is_scenario (first))
    order = first->years.first - second->years.first;

  return order != 0 ? order : g_utf8_collate (first->name, second->name);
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
    if (!muster_list_is_own (muster_catalogue_row_get_list (row)) ||
        muster_catalogue_row_is_events (row))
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
