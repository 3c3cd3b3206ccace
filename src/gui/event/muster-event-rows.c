#include "gui/event/muster-event-rows.h"

#include "core/muster-event-words.h"
#include "core/muster-text.h"
#include "gui/widgets/muster-containers.h"
#include "gui/widgets/muster-glyph-icon.h"
#include "gui/widgets/muster-label.h"
#include "gui/widgets/muster-style.h"
#include "gui/widgets/muster-tooltip.h"
#include "storage/muster-event-armies.h"

#include <glib/gi18n.h>

#define TITLE_COLUMNS 3
#define TEXT_COLUMNS 5
#define LIST_NAME_CHARS 22

static GtkWidget *
new_plain_row (GtkWidget *child)
{
  gtk_widget_add_css_class (child, "event-term");

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", child, NULL);
}

static GtkWidget *
new_term_row (const MusterEventTerm *term)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6, NULL);
  GtkWidget *title = muster_paragraph_new (term->title, "dim-label");
  GtkWidget *text = muster_paragraph_new (term->text, NULL);

  g_object_set (title, "yalign", 0.0, "width-chars", 2 * TITLE_COLUMNS, NULL);
  g_object_set (text, "yalign", 0.0, "width-chars", 2 * TEXT_COLUMNS, NULL);
  gtk_grid_attach (grid, title, 0, 0, TITLE_COLUMNS, 1);
  gtk_grid_attach (grid, text, TITLE_COLUMNS, 0, TEXT_COLUMNS, 1);

  return new_plain_row (GTK_WIDGET (grid));
}

static GtkWidget *
new_army_row (const MusterEvent *event, MusterEntry *entry)
{
  const MusterArmyData *army = muster_entry_get_data (entry);
  MusterStanding standing = muster_entry_get_standing (entry);
  g_autofree char *name = muster_text_to_line (army->name);
  g_autoptr (GString) detail = g_string_new (army->list->name);
  GtkWidget *glyph = muster_glyph_icon_new (muster_standing_get_glyph (standing));
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  muster_text_join (detail, " · ", muster_army_data_is_locked (army) ? _ ("Submitted") : NULL);
  if (!muster_event_equal (event, army->event))
    muster_text_join (detail, " · ", _ ("By another version of the rules"));
  g_object_set (row, "title", name, "subtitle", detail->str, NULL);
  muster_widget_set_standing (glyph, standing);
  muster_widget_explain (glyph, _ (muster_standings[standing].name));
  adw_action_row_add_suffix (row, gtk_label_new (muster_entry_get_size (entry)));
  adw_action_row_add_suffix (row, glyph);

  return GTK_WIDGET (row);
}

static void
add_line (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *line = muster_line_new (text, css_class);

  gtk_inscription_set_nat_chars (GTK_INSCRIPTION (line), LIST_NAME_CHARS);
  gtk_box_append (GTK_BOX (box), line);
}

void
muster_event_rows_fill_terms (GtkListBox *box, const GArray *terms)
{
  muster_list_box_clear (box);
  for (guint i = 0; i < terms->len; i++)
    gtk_list_box_append (box, new_term_row (&g_array_index (terms, MusterEventTerm, i)));
}

void
muster_event_rows_fill_armies (GtkListBox *box, const MusterEvent *event, const GPtrArray *entries)
{
  muster_list_box_clear (box);
  for (guint i = 0; i < entries->len; i++)
    gtk_list_box_append (box, new_army_row (event, entries->pdata[i]));
  if (entries->len == 0)
    gtk_list_box_append (box, new_plain_row (muster_paragraph_new (
                                  _ ("You have built none for this event yet."), "dim-label")));
}

void
muster_event_rows_fill_lists (GtkFlowBox *box, const MusterEvent *event, const GPtrArray *lists)
{
  for (GtkFlowBoxChild *cell; (cell = gtk_flow_box_get_child_at_index (box, 0)) != NULL;)
    gtk_flow_box_remove (box, GTK_WIDGET (cell));

  for (guint i = 0; i < lists->len; i++)
    {
      const MusterList *list = lists->pdata[i];
      g_autofree char *caption = muster_event_caption_list (event, list);
      GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      add_line (cell, list->name, NULL);
      add_line (cell, caption, "detail");
      gtk_flow_box_append (box, cell);
      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (cell)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, list->name, -1);
    }
}
